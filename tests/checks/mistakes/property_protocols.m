// Properties that protocols and categories declare, and who must provide them.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>

@protocol Q1
@property (readonly) id a;
@property (copy) id b; // error: was selected for synthesis, but its
@property (readonly) int c; // warning: was selected for synthesis, but its type
@property (readonly) int d;
@property (getter=isE) int e; // error: was selected for synthesis, but its
@property (atomic) int f; // error: was selected for synthesis, but its
@property (readonly) NSString *g; // warning: was selected for synthesis, but its type
@property int un;
@optional
@property int opt;
@end

@protocol Q2
@property (retain) id a;
@property (retain) id b;
@property (readonly) float c;
@property float d; // error: was selected for synthesis, but its type
@property int e;
@property (nonatomic) int f;
@property (readonly) NSMutableString *g;
@end

@interface E : NSObject <Q1, Q2>
@end

@implementation E // warning: is not synthesized
@synthesize a, b, c, d, e, f, g;
@end

@interface E (X) <Q1>
@property int x;
@property int y;
@property (class) int z;
@end

@implementation E (X) // warning: to be defined - use @dynamic or provide a
@dynamic y;
@dynamic un;
@end

@implementation E (Y)
@dynamic x; // error: is not declared in this category of
@end

@interface E2 : E
@property int opt; // warning: a superclass provides it
@property int x;
@end

@implementation E2
@end

NS_REQUIRES_PROPERTY_DEFINITIONS @interface F : NSObject
@property int a;
@end

@implementation F // warning: to be defined - use @dynamic or provide a
@end

@interface F2 : F <Q1>
@property int b2;
@end

@implementation F2 // warning: to be defined - use @dynamic or provide a
@end

NS_PROTOCOL_REQUIRES_EXPLICIT_IMPLEMENTATION @protocol Ex
- (void)run;
@property (readonly) int size;
@end

@interface G : NSObject
- (void)run;
@property (readonly) int size;
@end

@interface G2 : G <Ex> @end
@implementation G2 // warning: not implemented
- (int)size { return 0; }
@end

@interface G3 : G2 <Ex> @end
@implementation G3 @end // warning: to be defined - use @dynamic or provide a
NS_AUTOMATED_REFCOUNT_WEAK_UNAVAILABLE @interface NW : NSObject @end
@interface NW2 : NW @end
@interface H : NSObject {
 __weak NW2 *iv; // error: is incompatible with __weak references
}
@property (weak) NW2 *w; // error: synthesizing __weak instance variable of
@end

@implementation H @end
