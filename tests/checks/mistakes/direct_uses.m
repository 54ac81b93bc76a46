// A direct method is neither overridden nor reached by its selector.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>

@protocol DP
- (void)req;
@end

__attribute__((objc_direct_members)) @interface D : NSObject <DP>
- (void)d1;
+ (void)c1;
- (void)req; // error: methods that implement protocol requirements
- (void)gone NS_UNAVAILABLE;
@property int p;
- (void)both;
@end

@interface Other : NSObject - (void)both; @end
@interface E : D
- (void)d1; // error: cannot override a method that is declared
@end

@interface F : D @end
__attribute__((objc_direct_members)) @implementation F
- (void)mine { [super d1]; // error: messaging super with a direct method
    (void)@selector(d1); // warning: @selector expression formed with potentially
    (void)@selector(both); // warning: @selector expression formed with potentially
    (void)@selector(gone);
    (void)@selector(mine); // error: @selector expression formed with direct
}
- (NSString *)description { return 0; }
- (void)setP:(int)p {} // error: cannot override a method that is declared
+ (void)cm { [super c1]; // error: messaging super with a direct method
    [D c1];
    [[self class] c1]; } // error: messaging a Class with a method that is
@end

__attribute__((objc_non_runtime_protocol)) @protocol NR @end
void u(id i, Class c, D *d, id<DP> p) {
    [i d1]; // error: messaging unqualified id with a method that
    [c c1]; // error: messaging a Class with a method that is
    [i both]; // error: messaging unqualified id with a method that
    (void)@selector(both);
    (void)@protocol(NR); // error: cannot use a protocol declared
}
