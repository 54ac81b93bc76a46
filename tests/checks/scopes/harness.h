/* What the programs of random_scopes.py call. Every object registers its birth and its death. */
#import <objc/NSObject.h>
#import <objc/objc-sync.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_OBJECTS = 1 << 20 };

static char is_alive[MOST_OBJECTS];
static int born;
static int living;
static unsigned coins;
static id lock;

static void require(int holds, const char *claim)
{
    if (!holds) {
        printf("BROKEN: %s\n", claim);
        exit(1);
    }
}

@interface Thing : NSObject {
  @public
    int number;
}
@property (strong) Thing *kept;
@end

@implementation Thing
- (instancetype)init
{
    self = [super init];
    number = born++;
    is_alive[number] = 1;
    living++;
    return self;
}

- (void)dealloc
{
    require(is_alive[number], "an object dies once");
    is_alive[number] = 0;
    living--;
}

+ (instancetype)thing
{
    return [[self alloc] init];
}

- (Thing *)with:(Thing *)other
{
    return other ? other : self;
}

/* Two elements, in one batch. */
- (unsigned long)countByEnumeratingWithState:(void *)opaque
                                     objects:(__unsafe_unretained id *)buffer
                                       count:(unsigned long)count
{
    unsigned long *state = opaque;
    if (state[0]++ > 0)
        return 0;
    buffer[0] = buffer[1] = self;
    state[1] = (unsigned long)buffer;
    state[2] = (unsigned long)&state[3];
    return 2;
}
@end

@interface Rare : Thing
@end

@implementation Rare
@end

typedef struct {
    Thing *first;
    int padding;
    Thing *second;
} Pair;

static inline int coin(void)
{
    coins = coins * 1103515245U + 12345U;
    return (coins >> 16) % 3 == 0;
}

static inline void use(Thing *thing)
{
    require(!thing || is_alive[thing->number], "an object in use is alive");
}

static inline void fill(Thing **result)
{
    *result = [Thing new];
}

static inline Pair pair_of(Thing *first, Thing *second)
{
    return (Pair){first, 0, second};
}

static inline void note(int value)
{
    printf(" %d", value);
}

static inline void note_cleanup(int *value)
{
    note(*value);
}

static void run(Thing *(*program)(void), unsigned seed)
{
    coins = seed;
    lock = [NSObject new];
    @autoreleasepool {
        @try {
            use(program());
        } @catch (Thing *thrown) {
            use(thrown);
            printf(" thrown");
        }
    }
    require(living == 0, "no object is left over");
    require(objc_sync_exit(lock) != 0, "the lock is free");
    printf("\n");
}
