#import "Dog.h"

@interface Pack : NSObject
- (void)add:(NSString *)name;
- (void)bark;
@end
