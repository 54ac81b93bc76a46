#import <Foundation/Foundation.h>

@class Later;
@protocol Drawable
- (void)draw;
@end

@interface Shape : NSObject {
    int sides;
    int sides;                                 // error: duplicate instance variable
  @private
    int secret;
}
- (int)area;
- (double)area;                                // error: duplicate declaration
@end

@interface Shape : NSObject                    // error: duplicate interface
@end
@interface Circle : Shap                       // error: did you mean 'Shape'?
@end
@interface Square : Later                      // error: superclass of 'Square'
@end
@interface Oval : Shape <Drawble>              // error: did you mean 'Drawable'?
@end
@interface Unheard (Extra)                     // error: cannot find interface declaration
@end

@interface Star : Shape
@end
@implementation Star
- (int)points
{
    secret = 1;                                // error: 'secret' is private
    return side;                               // error: did you mean 'sides'?
}
- (int)points                                  // error: duplicate declaration
{
    return 0;
}
@end
@implementation Star                           // error: reimplementation
@end
@interface Star ()                             // error: after class implementation
@end

@interface Root                                // warning: without specifying a base class
@end
@implementation Root
- (void)run
{
    [super run];                               // error: root class
}
@end

void outside(Shape *shape)
{
    shape->sides = 3;                          // error: 'sides' is protected
    shape->corners = 3;                        // error: does not have a member named
    shape.secret = 3;                          // error: '->'
    (void)sizeof(Shape);                       // error: class_getInstanceSize
    (void)@protocol(Missing);                  // error: cannot find protocol
    shape++;                                   // error: invalid argument type 'Shape *'
}
