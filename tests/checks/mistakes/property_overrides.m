// A property is held to those of the superclasses and the protocols.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
typedef NS_ENUM(NSInteger, Mode) { ModeA };
typedef void (^Blk)(void);

@protocol P2
@property (copy) NSString *a;
@property (readonly) NSString *b;
@property (nonatomic) int c;
@property (readonly) int d;
@property (readonly, copy) id z;
@property (readonly) id y;
@end

@protocol P3 <P2>
@property (retain) NSString *a; // warning: does not match the property inherited from
@property (copy) NSString *b; // warning: does not match the property inherited from
@end

@interface B : NSObject <P2>
@property (readonly) NSString *a; // warning: of property inherited from
@property (copy) NSString *b; // warning: does not match the property inherited from
@property int c; // warning: does not match the property inherited from
@property (setter=put:) int d;
@property (readonly) id z; // warning: does not match the property inherited from
@property (readonly, strong) id y;
@property (readonly) NSString *e;
@property (retain) NSString *f;
@property (getter=isG) BOOL g;
@property (retain) NSArray *h;
@property (retain) NSMutableArray *i;
@property NSInteger j;
@property (copy) Blk k;
@property (retain) id l;
@property (assign) id<NSObject> m;
@property char *n;
@property void *o;
@property (class) int p;
@property (retain) NSObject *q;
@property (readonly) id r;
@property (readonly) int s;
@property (copy) void (^t)(id);
@property (assign) id<NSCopying> u;
@end

@interface B2 : B
@property (copy) NSString *e;
@property (assign) NSString *f; // warning: does not match the property inherited from
@property BOOL g; // warning: does not match the property inherited from
@property (retain) NSMutableArray *h;
@property (retain) NSArray *i; // warning: is incompatible with type
@property Mode j;
@property (copy) id k;
@property (retain) NSString *l;
@property (assign) id<NSObject, NSCopying> m;
@property const char *n; // warning: is incompatible with type
@property int *o; // warning: is incompatible with type
@property (class) float p; // warning: is incompatible with type
@property (retain) id q;
@property (readonly) Blk r;
@property (setter=putS:) int s; // warning: does not match the property inherited from
@property (copy) void (^t)(NSString *);
@property (assign) id<NSObject> u; // warning: is incompatible with type
@property (readonly) NSString *description;
@end

@interface B (Cat) <P3>
@property (assign) NSString *b; // warning: does not match the property inherited from
@property float j;
@end

@interface Box<T> : NSObject
@property (retain) T item;
@property (retain) NSMutableArray<T> *items;
@end

@interface SBox : Box<NSString *>
@property (retain) NSString *item;
@property (retain) NSMutableArray<NSString *> *items; // warning: is incompatible with type
@end
