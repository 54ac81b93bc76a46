// A set whose member throws from -hash gives back the members that it already holds.
// oracle: design
#import <Foundation/Foundation.h>

@interface Unhashable : NSObject
@end
@implementation Unhashable
- (NSUInteger)hash { @throw @"no hash"; }
@end

int main(void)
{
    id member = [NSObject new];
    for (int is_mutable = 0; is_mutable < 2; is_mutable++) {
        @autoreleasepool {
            @try {
                [is_mutable ? [NSMutableSet class] : [NSSet class]
                    setWithObjects:member, [[Unhashable new] autorelease], nil];
            } @catch (NSString *text) {
                puts(text.UTF8String);
            }
        }
        printf("%lu\n", [member retainCount]);
    }
    [member release];
}
