#import "Dog.h"

@implementation Dog (Loud)
- (NSString *)manner
{
    return @"loudly";
}
@end
