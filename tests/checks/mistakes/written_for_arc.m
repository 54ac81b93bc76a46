#import <Foundation/Foundation.h>

@interface Person : NSObject
@property (nonatomic, strong) NSString *name; // warning: -fobjc-arc (not clang: the warning is our own)
@property (nonatomic, strong) NSString *town;
@end
@implementation Person
- (void)settle { self.name = self.town = @"Bath"; }
@end
