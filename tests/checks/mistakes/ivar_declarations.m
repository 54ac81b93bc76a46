// Instance variables.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>

@interface I0 : NSObject { int a; @private int p; } @end
@interface I1 : I0 { int a; // error: duplicate instance variable
    int p; // error: duplicate instance variable
    int b;
    int b; // error: duplicate instance variable
    void v; // error: field has incomplete type
    struct Inc inc; // error: field has incomplete type
    NSObject obj; // error: interface type cannot be statically
    int f(void); // error: field has incomplete type
    static int s; // error: type name does not allow storage class to be
    float bf : 2; // error: a bit-field of type
    int neg : -1; // error: cannot have width -1
    int flex[]; // error: must be the last ivar
    int after;
} @end
@interface I2 : NSObject { int n; int flex[]; } @end
@interface I3 : I2 { int more; } @end // warning: lies over the open-ended ivar
@interface I4 : NSObject { int n; } @end
@interface I4 () { int n; // error: duplicate instance variable
    char tail[]; } @end // warning: subclasses, which cannot see it
@interface I5 : NSObject { char tail[]; } // error: must be the last ivar
@property int x;
@end

@implementation I5 @end
@implementation NoIface : NSObject @end // warning: cannot find interface declaration for
@protocol Cy1; @protocol Cy2 <Cy1> @end
@protocol Cy1 <Cy2> @end // error: protocol has circular dependency
@protocol Self <Self> @end // error: protocol has circular dependency
@implementation I0 (Undeclared) @end
@interface I6 : NSObject <NSObject, NSObject> @end
