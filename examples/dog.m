#import <Foundation/Foundation.h>

@interface Dog : NSObject { int _age; }
@end

@implementation Dog
+ (Dog *)puppy { return [[self new] autorelease]; }
- (void)bark { puts("woof"); }
@end

@implementation Dog (Loud)
- (void)bark { puts("WOOF"); }
@end

int main(void) { @autoreleasepool { [[Dog puppy] bark]; } }
