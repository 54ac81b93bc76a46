// A block may take wider parameters than its type says.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
typedef void (^Blk)(void);
@protocol P <NSObject> @end
@protocol Q <P> @end
@protocol R @end
@interface A : NSObject <P> @end
@interface B : A <R> @end

void b1(void) {
    void (^a)(A *) = ^(B *x) {}; // error: incompatible block pointer types
    a = ^(NSObject *x) {};
    a = ^(id x) {};
    a = ^(id<P> x) {};
    a = ^(id<R> x) {}; // error: incompatible block pointer types assigning
    a = ^(__kindof B *x) {}; // error: incompatible block pointer types assigning
    a = ^(Class x) {};
    a = ^(A<R> *x) {};
    a = ^(Blk x) {}; // error: incompatible block pointer types assigning
    void (^k)(__kindof A *) = ^(B *x) {};
    k = ^(NSString *x) {}; // error: incompatible block pointer types assigning
    void (^p)(id<P>) = ^(A *x) {};
    p = ^(id<NSObject> x) {};
    p = ^(NSString *x) {}; // error: incompatible block pointer types assigning
    p = ^(NSObject *x) {};
    void (^i)(id) = ^(Blk x) {};
    i = ^(Class x) {};
    i = ^(void *x) {}; // error: incompatible block pointer types assigning
    void (^bl)(Blk) = ^(id x) {};
    void (^c)(Class) = ^(A *x) {}; // error: incompatible block pointer types
    c = ^(id<P> x) {};
    c = ^(Class<P> x) {}; // error: incompatible block pointer types assigning
    void (^g)(NSArray<NSString *> *) = ^(NSArray<NSNumber *> *x) {};
}
