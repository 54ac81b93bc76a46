/* What the programs of random_scopes.py call. Every object registers its birth and its death. */
#import <objc/NSObject.h>
#import <objc/objc-sync.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_OBJECTS = 1 << 20 };

static char is_alive[MOST_OBJECTS];
static int born;
static int living;
static unsigned coins;
static id lock;
static int is_exiting;
int living_cxx_errors;

/* frames.cpp. Each notes value: in a destructor, or in a handler. */
typedef void cxx_frame(int value, void (*function)(void *), void *argument);
cxx_frame destroy_in_cxx, catch_error_in_cxx, catch_all_in_cxx;
void throw_cxx(void);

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

/* A thread that is ending makes no more jumps. */
static inline int coin(void)
{
    if (is_exiting)
        return 0;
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

void note(int value)
{
    printf(" %d/%d", value, living);
}

static inline void note_cleanup(int *value)
{
    note(*value);
}

static inline void exit_thread(void)
{
    is_exiting = 1;
    pthread_exit(NULL);
}

static inline void call_block(void *block)
{
    use(((__bridge Thing * (^)(void)) block)());
}

static inline void call_in_cxx(cxx_frame *frame, int value, Thing * (^block)(void))
{
    frame(value, call_block, (__bridge void *)block);
}

/* It counts in *cell, which nothing reads until it has ended in one way or another. */
typedef Thing *program(int *cell);
static int last_cell;

static void *run_in_thread(void *function)
{
    @autoreleasepool {
        @try {
            use(((program *)function)(&last_cell));
        } @catch (Thing *thrown) {
            use(thrown);
            printf(" thrown");
        } @catch (...) {
            if (is_exiting)
                @throw;
            printf(" C++");
        } @finally {
            printf(" cell:%d", last_cell);
        }
    }
    return NULL;
}

static void run(program *function, unsigned seed)
{
    coins = seed;
    last_cell = is_exiting = living = 0;
    lock = [NSObject new];
    pthread_t thread;
    pthread_create(&thread, NULL, run_in_thread, (void *)function);
    pthread_join(thread, NULL);
    require(living_cxx_errors == 0, "no C++ exception is left over");
    @synchronized(lock) { /* This would wait for ever if the thread had kept the lock. */
        printf(" %s/%d\n", is_exiting ? "exited" : "ended", living);
    }
    fflush(stdout);
}
