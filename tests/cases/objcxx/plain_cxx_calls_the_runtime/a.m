// A plain C++ file uses the runtime's headers, and a link of objects alone gets the C++ library.
// oracle: language-rules
#import <Foundation/Foundation.h>

@interface Greeter : NSObject
@end

@implementation Greeter
- (const char *)greeting { return "hello"; }
@end
