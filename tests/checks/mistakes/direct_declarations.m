// A direct method has one declaration and one definition.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>

@protocol DP
- (void)req;
- (void)bad __attribute__((objc_direct)); // error: attribute cannot be applied to methods
@property (direct) int dp; // error: attribute cannot be applied to properties
@end

@interface D : NSObject
- (void)d1 __attribute__((objc_direct));
+ (void)c1 __attribute__((objc_direct));
- (void)plain;
- (void)d2 __attribute__((objc_direct));
@property (direct) int p1;
@property (direct) int p2;
@property (direct, readonly) int p3;
@property (readonly) int p4;
- (id)init __attribute__((objc_direct)); // error: methods that override superclass methods
@end

@interface D ()
@property (direct) int p3;
@property (direct) int p4;
@end

@interface D (Cat)
- (void)d1; // error: method declaration conflicts with previous
- (void)catd __attribute__((objc_direct));
@end

@implementation D // warning: method definition for
@dynamic p2; // error: direct property cannot be @dynamic
- (void)d1 {}
+ (void)c1 { [self c1]; }
- (void)plain __attribute__((objc_direct)) {} // error: direct method implementation was previously
- (void)catd {} // error: direct method was declared in a category but
@end

@implementation D (Cat) // warning: method definition for
@end
