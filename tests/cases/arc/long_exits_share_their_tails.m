// flags: -fobjc-arc
// Exits with many clean-ups share their tails; each must still release exactly what is in scope.
#import <objc/NSObject.h>
#include <stdio.h>

static int living;

@interface Thing : NSObject
@end

@implementation Thing
- (instancetype)init { living++; return [super init]; }
- (void)dealloc { living--; }
@end

#define STEP(n) id thing##n = [Thing new]; \
    if (stop == n) return thing##n; \
    if (stop == -n) break;
#define FIVE_STEPS(n) STEP(n##1) STEP(n##2) STEP(n##3) STEP(n##4) STEP(n##5)

static id climb(int stop)
{
    do {
        FIVE_STEPS(1) FIVE_STEPS(2) FIVE_STEPS(3) FIVE_STEPS(4)
        if (stop == 0)
            return nil;
    } while (0);
    return [NSObject class];
}

int main(void)
{
    const int stops[] = {11, 33, 34, 45, 0, -34, -45, 99};
    for (int index = 0; index < 8; index++) {
        @autoreleasepool {
            id result = climb(stops[index]);
            printf("%d/%d ", living, result != nil);
        }
    }
    printf("%d\n", living);
    return 0;
}
