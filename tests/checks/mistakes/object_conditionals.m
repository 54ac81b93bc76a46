// The type of ?: on objects.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
typedef void (^Blk)(void);
@protocol P <NSObject> @end
@protocol Q <P> @end
@protocol R @end
@interface A : NSObject <P> @end
@interface B : A <R> @end
@interface C : A <R, Q> @end
@class Fw;

void h(int k, B *b, C *c, A *a, NSString *s, id<P> p, id<R> r, id<Q> q, id i, Class cl, Blk blk, NSArray<NSString *> *as, NSMutableArray<NSString *> *ms, NSArray<NSNumber *> *an, NSArray *au, __kindof A *ka, NSNumber *n, Fw *fw, void (^ib)(int)) {
    int *x;
    id<R> rr = k ? b : c;
    id<Q> qq = k ? b : c; // warning: incompatible pointer types initializing
    b = k ? b : c; // warning: incompatible pointer types assigning to
    b = k ? b : a; // warning: incompatible pointer types assigning to
    b = k ? ka : c;
    s = k ? s : n; // warning: incompatible pointer types assigning to
    id<NSCopying> nc = k ? s : n;
    (void)(k ? p : r); // warning: incompatible operand types
    q = k ? p : q; // warning: incompatible pointer types assigning to
    (void)(k ? s : p); // warning: incompatible operand types
    b = k ? b : r; // warning: incompatible pointer types assigning to
    b = k ? r : b; // warning: incompatible pointer types assigning to
    (void)(k ? cl : s); // warning: incompatible operand types
    (void)(k ? cl : p); // warning: incompatible operand types
    (void)(k ? cl : i);
    (void)(k ? as : an); // warning: incompatible operand types
    n = (k ? as : ms)[0]; // warning: incompatible pointer types assigning to
    n = (k ? as : au)[0];
    (void)(k ? blk : i); // error: incompatible operand types
    (void)(k ? blk : s); // error: incompatible operand types
    (void)(k ? blk : ib); // warning: incompatible operand types
    (void)(k ? fw : s); // warning: incompatible operand types
    s = s ?: [NSNull null]; // warning: incompatible pointer types assigning to
    i = s ?: [NSNull null];
}
