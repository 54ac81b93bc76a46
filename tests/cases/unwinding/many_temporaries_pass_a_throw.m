// An expression with many temporaries releases each once, whether it ends, throws or is left.
// flags: -fobjc-arc -fobjc-arc-exceptions
#import <Foundation/Foundation.h>
static int alive;
@interface Item : NSObject
@end
@implementation Item
- (instancetype)init { alive++; return [super init]; }
- (void)dealloc { alive--; }
@end
static int made, failing;
static Item *next(void) __attribute__((ns_returns_retained))
{
    if (++made == failing)
        @throw @"failure";
    return [Item new];
}
static void take(Item *first, ...) { printf("%d in the call, ", alive); }
static void call(BOOL leaves)
{
    take(next(), next(), next(), next(), next(), failing == 9 ? nil : next(), next(),
         ({ if (leaves) return; 0; }), next());
    take(next(), next(), next(), next(), next(), next());
}
int main(void)
{
    for (failing = 0; failing <= 15; failing += 3) {
        made = 0;
        @try { call(failing == 15); } @catch (id exception) { printf("caught, "); }
        printf("%d left\n", alive);
    }
}
