// An extension continues a readonly property of its class, or of a protocol.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
typedef NS_ENUM(NSInteger, Mode) { ModeA };
typedef void (^Blk)(void);

@protocol P1
@property (readonly) id ro;
@property (readonly) id ro2;
@property (retain) id rw;
@property (readonly, copy) NSString *name;
@property (readonly, nonatomic) int n;
@end

@interface A : NSObject <P1>
@property (readonly, retain) id a;
@property (readonly, strong) id b;
@property (readonly) id c;
@property (readonly, getter=isD) BOOL d;
@property (readonly, nonatomic) int e;
@property (readonly, atomic) int f;
@property (readonly) NSArray *g;
@property (readonly) NSMutableArray *h;
@property (readonly) id i;
@property (readonly) NSString *j;
@property (readonly) NSInteger k;
@property (readonly) Blk l;
@property (readonly, assign) id m;
@property (readonly) NSArray<NSString *> *o;
@property (readonly) id<NSCopying> q;
@property (readonly) NSString *r;
@property (readonly) char *s;
@property (readonly) id t;
@property (readonly) Class u;
@property (readonly) NSMutableArray<NSString *> *v;
@property (readonly) const int w;
@property (readonly) NSObject<NSCopying> *x;
@end

@interface A ()
@property (readonly) id ro; // error: illegal redeclaration of property
@property (retain) id rw; // error: illegal redeclaration of property
@property (retain) NSString *name; // warning: property attribute in class extension does
@property int n;
@property (strong) id a; // warning: property attribute in class extension does
@property (retain) id b; // warning: property attribute in class extension does
@property (weak) id c; // warning: primary property declaration is implicitly
@property (getter=hasD) BOOL d; // warning: getter name mismatch between property
@property (atomic) int e; // warning: does not match the property inherited from
@property (nonatomic) int f; // warning: does not match the property inherited from
@property (copy) NSMutableArray *g;
@property (copy) NSArray *h; // error: in class extension does not match property
@property (copy) NSString *i;
@property (copy) id j;
@property Mode k; // error: in class extension does not match property
@property (copy) void (^l)(void);
@property (unsafe_unretained) id m;
@property (copy) NSArray<NSNumber *> *o; // error: in class extension does not match property
@property (copy) NSString *q;
@property (copy) id<NSCopying> r; // error: in class extension does not match property
@property const char *s; // error: in class extension does not match property
@property (copy) Blk t; // error: in class extension does not match property
@property (assign) Class<NSObject> u;
@property (retain) NSMutableArray<id> *v; // error: in class extension does not match property
@property int w; // error: in class extension does not match property
@property (retain) NSObject *x; // error: in class extension does not match property
@property id fresh;
@property (readonly) int twice;
@end

@interface A ()
@property int twice; // error: has a previous declaration
@end
