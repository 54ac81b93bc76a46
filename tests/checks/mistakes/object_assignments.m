// Which object pointers convert to which.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
@protocol P <NSObject> @end
@protocol Q <P> @end
@protocol R @end
@interface A : NSObject <P> @end
@interface B : A <R> @end
@interface C : A <R, Q> @end
@class Fw;

void f(id i, Class c, id<P> p, id<Q> q, id<R> r, A *a, B *b, C *cc, NSObject *o, NSObject<R> *or, __kindof A *ka, Class<P> cp, Class<R> cr, Fw *fw, __kindof id<P> kp, id<NSObject> no, id<NSCopying> nc, NSString *s) {
    p = c; // warning: incompatible pointer types assigning to
    c = p; // warning: incompatible pointer types assigning to
    no = c; // warning: incompatible pointer types assigning to
    nc = c; // warning: incompatible pointer types assigning to
    cp = c;
    cp = cr; // warning: incompatible pointer types assigning to
    c = cr;
    o = c; // warning: incompatible pointer types assigning to
    c = o; // warning: incompatible pointer types assigning to
    p = cp; // warning: incompatible pointer types assigning to
    q = p; // warning: incompatible pointer types assigning to
    p = q;
    r = a; // warning: incompatible pointer types assigning to
    r = b;
    a = p;
    a = q;
    b = p; // warning: incompatible pointer types assigning to
    o = no;
    o = r; // warning: incompatible pointer types assigning to
    o = p;
    or = r; // warning: incompatible pointer types assigning to
    or = b;
    or = a; // warning: incompatible pointer types assigning to
    b = ka;
    cc = ka;
    s = ka; // warning: incompatible pointer types assigning to
    ka = o; // warning: incompatible pointer types assigning to
    r = ka;
    p = fw; // warning: incompatible pointer types assigning to
    fw = p; // warning: incompatible pointer types assigning to
    fw = o; // warning: incompatible pointer types assigning to
    o = fw; // warning: incompatible pointer types assigning to
    q = kp;
    b = kp;
    s = kp;
    s = nc; // warning: incompatible pointer types assigning to
    nc = o; // warning: incompatible pointer types assigning to
    (void)(p == q);
    (void)(b == cc); // warning: comparison of distinct pointer types
    (void)(c == o); // warning: comparison of distinct pointer types
}
