// flags: -fobjc-arc
#import <Foundation/Foundation.h>

@interface Keeper : NSObject
@property (copy) void (^work)(void);
@end

@implementation Keeper
- (void)keep { self.work = ^{ [super description]; }; }
@end
