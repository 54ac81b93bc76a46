// The body of a @try is compiled as a function of its own, and nothing may show that.
// oracle: clang
#import <Foundation/Foundation.h>
#include <alloca.h>

static void raise_it(void) { @throw @"thrown"; }

static void variable_lengths(int rows, int columns)
{
    typedef long Row[columns];
    int grid[rows][columns];
    int (*second)[columns] = grid + 1;
    char mixed[2][rows];
    rows = columns = 100;
    @try {
        @try {
            Row row;
            printf("%zu %zu %zu %zu %zu\n", sizeof grid, sizeof grid[0], sizeof *second, sizeof row,
                   sizeof mixed[1]);
            (*second)[2] = 12;
            second++;
            raise_it();
        } @finally {
            grid[0][0] = (int)sizeof(Row);
        }
    } @catch (id thrown) {
        printf("%d %d %td\n", grid[1][2], grid[0][0], second - grid);
    }
}

static void scribble(void)
{
    volatile char junk[4096];
    for (size_t i = 0; i < sizeof junk; i++)
        junk[i] = '#';
}

static void stack_memory(void)
{
    char *texts[3];
    for (int i = 0; i < 3; i++) {
        @try {
            texts[i] = alloca(32 + i);
            snprintf(texts[i], 32, "text%d", i);
        } @finally {
            scribble();
        }
    }
    printf("%s %s %s %d\n", texts[0], texts[1], texts[2], (int)((uintptr_t)texts[1] % 16));
}

static double add_up(int count, ...)
{
    double sum = 0;
    va_list outer;
    @try {
        va_list inner;
        va_start(inner, count);
        va_start(outer, count);
        for (int i = 0; i < count; i++)
            sum += va_arg(inner, double);
        va_end(inner);
    } @finally {
        sum += va_arg(outer, double) * 100;
        va_end(outer);
    }
    return sum;
}

static int statics_and_names(void)
{
    static int calls;
    static const char *const name = __func__;
    extern int defined_later;
    int helper(int);
    enum { LOCAL = 40 };
    struct point { int x; } point = {1};
    void *caller = __builtin_return_address(0);
    @try {
        static int *const address = &calls;
        ++*address;
        point.x += helper(LOCAL) + defined_later;
        printf("%s %s %s %d\n", __func__, name, __builtin_FUNCTION(),
               caller == __builtin_return_address(0));
    } @finally {
        calls *= 10;
    }
    return calls + point.x;
}

int defined_later = 2;
int helper(int number) { return number * 2; }

static void labels(void)
{
    @try {
        __label__ done;
        static void *const steps[] = {&&first, &&second, &&done};
        int next = 0;
        goto *steps[next++];
    first:
        printf("first ");
        goto *steps[next++];
    second:
        printf("second ");
        goto *steps[next];
    done:;
    } @finally {
        puts("finally");
    }
}

static void blocks(void)
{
    __block int shared = 1;
    int copied = 2;
    void (^kept)(void);
    @try {
        kept = ^{
            @try {
                shared += copied;
                raise_it();
            } @catch (id thrown) {
                shared *= 10;
            }
        };
        [[kept copy] autorelease];
        shared++;
        raise_it();
    } @catch (id thrown) {
        scribble();
        kept();
    }
    printf("%d\n", shared);
}

@interface Base : NSObject
@end

@implementation Base
- (int)number { return 1; }
@end

@interface Derived : Base {
    int extra;
}
@end

@implementation Derived
- (instancetype)init
{
    @try {
        self = [super init];
        extra = 5;
        raise_it();
    } @catch (id thrown) {
        extra++;
    }
    return self;
}

- (int)number
{
    @try {
        printf("%s %s\n", sel_getName(_cmd), __func__);
        return [super number] + extra;
    } @finally {
        extra = 0;
    }
}
@end

#define swallow try {} @finally {}
#define swallow_too try {} @catch (...) {}

int main(void)
{
    @autoreleasepool {
        @swallow @swallow_too
        variable_lengths(3, 5);
        stack_memory();
        printf("%g\n", add_up(3, 1.0, 2.0, 3.0));
        printf("%d\n", statics_and_names());
        labels();
        blocks();
        printf("%d\n", [[[Derived new] autorelease] number]);
    }
}
