// Types, statics and enumerators move to file scope, and generated code names types and self from
// wherever it lands. None of that may change what a name means.
#import <objc/NSObject.h>
#include <stdio.h>

typedef long Count;
struct Point { int x; };
enum { RED = 1 };
static int total = 100;

@interface Box : NSObject {
    Count count;
    int total;
}
- (Count)default:(int)value for:(int)other;
- (int):(int)first :(int)second;
- (int)a$b;
- (int)a:(int)b;
@end

@interface Box (a)
- (int)b;
@end

@implementation Box
- (Count)default:(int)value for:(int)other
{
    int Count = value;
    int id = other;
    int Box = 2;
    count = Count + id + Box;
    {
        int self = 5;
        total = self;
    }
    return count + total;
}
- (int):(int)first :(int)second { return first - second; }
- (int)a$b { return 1; }
- (int)a:(int)b { return b; }
@end

@implementation Box (a)
- (int)b { return 3; }
@end

static void first(void)
{
    struct Point { double x, y; } point = {1.5, 2.5};
    typedef char Count;
    enum { RED = 7, GREEN };
    static int total = 1;
    int (^sum)(void) = ^{ return (int)(point.x + point.y) + RED + GREEN + (int)sizeof(Count) + total++; };
    printf("%d %d\n", sum(), sum());
}

static void second(void)
{
    int Shade = 4;
    {
        typedef short Shade;
        struct Point { char x; };
        enum { GREEN = 9 };
        Shade shade = GREEN;
        printf("%zu %zu %d\n", sizeof(Shade), sizeof(struct Point), shade);
    }
    printf("%d %d %d %zu\n", Shade, RED, total, sizeof(struct Point));
}

// A program's own idea of a runtime function must not clash with the generated code's.
extern void *objc_retain(void *object);
extern int objc_autoreleasePoolPop(long token);

int main(void)
{
    Box *box = [Box new];
    printf("%ld %d\n", [box default:1 for:2], [box :5 :3]);
    printf("%d %d %d\n", [box a$b], [box a:2], [box b]);
    first();
    second();
    objc_retain(box);
    printf("%lu\n", (unsigned long)[box retainCount]);
    return 0;
}
