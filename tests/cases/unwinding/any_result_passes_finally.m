// A result of any type waits while @finally runs, and nested jumps go on where they were going.
// flags: -fobjc-arc -fobjc-arc-exceptions
// oracle: clang
#import <Foundation/Foundation.h>
#include <complex.h>

typedef struct { const int fixed; long rest[6]; } Large;
typedef struct { NSString *strong; __weak id weak; } Owning;
typedef int Vector __attribute__((vector_size(16)));
static int finished;

#define RETURNING(type, name, value)                                                               \
    static type name(void)                                                                         \
    {                                                                                              \
        @try {                                                                                     \
            @try {                                                                                 \
                @throw @"first";                                                                   \
            } @catch (NSString *thrown) {                                                          \
                return value;                                                                      \
            } @finally {                                                                           \
                finished++;                                                                        \
            }                                                                                      \
        } @finally {                                                                               \
            finished++;                                                                            \
        }                                                                                          \
    }

typedef int (^Block)(void);
RETURNING(void, nothing, (void)puts("void"))
RETURNING(_Bool, truth, 256)
RETURNING(long double, wide, 1.5L)
RETURNING(double _Complex, pair, 1 + 2 * I)
RETURNING(__int128, huge, (__int128)3 << 100)
RETURNING(Vector, vector, ((Vector){1, 2, 3, 4}))
RETURNING(Large, large, ((Large){7, {[5] = 8}}))
RETURNING(Owning, owning, ((Owning){[thrown uppercaseString], NSObject.class}))
RETURNING(NSString *, object, [thrown stringByAppendingString:@" object"])
RETURNING(Block, block, ^{ return (int)thrown.length; })

/* Nothing after these can be reached, and the C compiler must know it. */
static int endless(int count)
{
    @try {
        while (1) {
            if (++count > 3)
                return count;
        }
    } @catch (id thrown) {
        switch (count) {
        case 1:
            return 1;
        default:
            abort();
        }
    }
}

static void jumps(void)
{
    for (int i = 0; i < 5; i++) {
        switch (i) {
        default:
            @try {
                @try {
                    if (i == 0)
                        continue;
                    if (i == 1)
                        break;
                    if (i == 2)
                        goto next;
                    @throw @"last";
                } @finally {
                    printf("inner%d ", i);
                }
            } @catch (id thrown) {
                goto out;
            } @finally {
                printf("outer%d ", i);
            }
        }
        printf("broke ");
    next:
        printf("next ");
    }
out:
    puts("out");
}

int main(void)
{
    @autoreleasepool {
        nothing();
        printf("%d %Lg %g %d %d\n", truth(), wide(), cimag(pair()), (int)(huge() >> 100), vector()[3]);
        Large got = large();
        Owning owned = owning();
        printf("%d %ld %s %d\n", got.fixed, got.rest[5], owned.strong.UTF8String,
               owned.weak == NSObject.class);
        printf("%s %d\n", object().UTF8String, block()());
        printf("%d %d\n", finished, endless(0));
        jumps();
    }
}
