#import <Foundation/Foundation.h>

@interface Dog : NSObject
@property(copy) NSString *name;
- (NSString *)say:(const char *)sound times:(int)count;
@end

@interface Dog (Loud)
- (NSString *)manner;
@end
