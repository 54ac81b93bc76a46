#import "Dog.h"

@implementation Dog
- (NSString *)say:(const char *)sound times:(int)count
{
    NSString *line = [NSString stringWithFormat:@"%@ says %s", self.name, sound];
    if (count > 1)
        return [NSString stringWithFormat:@"%@ again", line];
    return line;
}
@end
