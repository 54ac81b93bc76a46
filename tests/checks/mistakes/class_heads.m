// Superclasses, forward declarations and the attributes of classes.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>

@class Fwd;
@protocol FP;
@protocol FP2 <FP> @end
@interface C : Fwd @end // error: cannot find interface declaration for
@interface C1 : C1 @end // error: cannot find interface declaration for
@interface C2 : NSObject <FP> @end // warning: cannot find protocol definition for
@interface C3 : NSObject <FP2> @end // warning: cannot find protocol definition for
@interface C3 (X) <FP> @end // warning: cannot find protocol definition for
@interface Fwd (X) @end // error: cannot find interface declaration for
typedef NSObject TD;
@class TD; // warning: of a typedef name of an object type is
typedef int TI;
@class TI; // error: redefinition of
@interface C4 : TI @end // error: cannot find interface declaration for
@interface C5 : NSObject
int variable; // error: cannot declare variable inside @interface or
static int svar; // error: cannot declare variable inside @interface or
extern int evar;
static const int k = 3; // error: cannot declare variable inside @interface or
int function(void);
typedef int Inner;
@end

__attribute__((objc_root_class)) @interface C6 : NSObject @end // error: objc_root_class attribute may only be
@implementation C6 @end
__attribute__((objc_subclassing_restricted)) @interface C7 : NSObject @end
@interface C8 : C7 @end // error: which was declared with
__attribute__((objc_subclassing_restricted)) @interface C9 : C7 @end
@implementation C9 @end // error: which was declared with
__attribute__((objc_runtime_visible)) @interface V : NSObject @end
@interface V2 : V @end
@implementation V2 @end // error: that is only visible via the Objective-C
@implementation V (X) @end // error: that is only visible via the Objective-C
@compatibility_alias Al Nope; // warning: cannot find interface declaration for
@compatibility_alias C5 NSObject; // error: redefinition of
@interface TD @end // error: duplicate interface definition for class
