// Attributes in every place that takes them, and other syntax that is rare but legal.
// oracle: clang-19
// flags: -w
#import <Foundation/Foundation.h>

struct [[gnu::packed]] Packed { char tag; int value [[maybe_unused]]; };
[[gnu::aligned(64), maybe_unused]] static int aligned;
static int row [[gnu::aligned(32)]] [3] = {[1] 5, [2] 6};
[[]] [[noreturn]] __attribute__((cold)) static void fail([[maybe_unused]] int code) { abort(); }
static int twice [[gnu::const]] (int value) { return 2 * value; }
__private_extern__ int hidden = 4;

@interface Shape : NSObject
- (int)enum:(int)kind with:(int)first, int second, ...;
- (Class)kind [[deprecated("old")]];
@end

@implementation Shape
- (int)enum:(int)kind with:(int)first, int second, ...
{
    Later later = {kind + first};
    Doubler doubler = ^(Count count) { return (int)count * 2; };
    return doubler(later.sum + second) + (Count)sizeof(Later);
}
- (Class)kind { return [[self class] superclass]; }
typedef struct Unused { int sum; } Later, *LaterPointer;
typedef unsigned Count;
typedef int (^Doubler)(Count count);
@end

static long count_down(long left, long total)
{
    if (left == 0)
        return total;
    [[clang::musttail]] return count_down(left - 1, total + 2);
}

int main(int count, char **words)
{
    Shape *shape = [[Shape new] autorelease];
    printf("%zu %d %d %d\n", sizeof(struct Packed), (int)((uintptr_t)&aligned % 64), row[2], hidden);
    [[maybe_unused]] int spare;
    if (count == 1)
        [[clang::likely]] printf("%d\n", [shape enum:1 with:2, twice(3)]);
    else [[clang::unlikely]] {
        fail(1);
    }
    { }
    [[clang::nomerge]] [[shape kind] self];
    __attribute__((nomerge)) puts(sel_getName(@selector(enum:int:)));
    switch (count) {
    [[clang::likely]] case 1:
        [[fallthrough]];
    [[maybe_unused]] again:
    default:
        break;
    }
    printf("%ld\n", count_down(5000000, 0));
}
