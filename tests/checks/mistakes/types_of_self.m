// flags: -fobjc-arc
#import <Foundation/Foundation.h>

instancetype function(void); // error: 'instancetype' can only be the result

@interface Base : NSObject
@property (direct) int size;
+ (NSArray<instancetype> *)all; // error: 'instancetype' can only be the result
- (nullable instancetype)twin;
- (void)take:(__block int)count; // error: cannot be __block
@end

@interface Thing : Base
@end

@implementation Thing
- (instancetype)init
{
    __typeof__(self) other = self;
    other = nil;
    return (instancetype)self; // error: 'instancetype' can only be the result
}
- (int)run
{
    __block __typeof__(self) kept = self;
    kept = nil; // error: const
    __typeof__(*self) *plain = self;
    plain = nil;
    super.size = 1;    // error: messaging super with a direct method
    return super.size; // error: messaging super with a direct method
}
@end
