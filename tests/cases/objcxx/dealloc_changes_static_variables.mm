// What dealloc stores in a static variable is seen after the release or the pool that ran it. clang 14 alone optimizes the load away.
// flags: -fobjc-arc -O2
// oracle: clang-19
#import <Foundation/Foundation.h>

static int freed;

@interface Spark : NSObject
@end

@implementation Spark
- (void)dealloc { freed++; }
@end

int main()
{
    @autoreleasepool {
        CFAutorelease(CFBridgingRetain([Spark new]));
        freed = 0;
    }
    printf("by the pool %d\n", freed);

    __attribute__((objc_precise_lifetime)) Spark *spark = [Spark new];
    freed = 0;
    spark = nil;
    printf("by a release %d\n", freed);
}
