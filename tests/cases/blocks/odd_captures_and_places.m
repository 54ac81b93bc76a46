// flags: -fobjc-arc
#import <objc/NSObject.h>
#include <stdarg.h>
#include <stdio.h>

typedef struct { const int fixed; long values[4]; } Large;
typedef enum Mode : unsigned char { OFF, ON } Mode;

static int (^const factorial)(int) = ^(int n) { return n < 2 ? 1 : n * factorial(n - 1); };

@interface Maker : NSObject
- (Large)large;
- (long double)precise;
- (_Complex double)wave;
@end

@implementation Maker {
    unsigned flag : 1;
    int small : 3;
    Mode mode : 2;
}
- (Large)large { return (Large){1, {2, 3, 4, 5}}; }
- (long double)precise { return 2.5L; }
- (_Complex double)wave { return 1.0; }
- (int)bits
{
    void (^set)(void) = ^{ self->flag = 1; self->small = -2; self->mode = ON; };
    set();
    return flag - 2 < 0 && small + mode + [self precise] == 1.5;
}
@end

static int countdown(int n)
{
    return n == 0 ? 0 : ^{ return countdown(n - 1) + 1; }();
}

int main(void)
{
    Maker *maker = [Maker new];
    Maker *none = nil;
    const Large large = maker.large;
    __block Large shared = [maker large];
    long double precise = [maker precise];
    char letter = 'x';
    int table[3] = {0};
    Large (^get)(void) = ^{
        shared.values[0] += (long)(precise * 2) + (long)sizeof table;
        return letter == 'x' ? large : shared;
    };
    printf("%ld %ld %d\n", get().values[3], shared.values[0], factorial(5));
    printf("%ld %Lg %g %d\n", none.large.values[0], [none precise], __real__[none wave], [maker bits]);

    int (^sum)(int, ...) = ^(int count, ...) {
        va_list rest;
        va_start(rest, count);
        int total = 0;
        while (count-- > 0)
            total += va_arg(rest, int);
        va_end(rest);
        return total;
    };
    int (^(^adder)(int))(int) = ^(int first) { return ^(int second) { return first + second; }; };
    printf("%d %d %d\n", sum(3, 1, 2, 3), adder(4)(5), countdown(3));

    id blocks[2];
    for (int index = 0; index < 2; index++)
        blocks[index] = ^{ return index * 10; };
    printf("%d %d\n", ((int (^)(void))blocks[0])(), ((int (^)(void))blocks[1])());
    return 0;
}
