// Variance, and the substitution of type arguments.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
typedef void (^Blk)(void);
@protocol P <NSObject> @end
@protocol R @end
@interface A : NSObject <P> @end
@interface B : A <R> @end
@interface Inv<T> : NSObject @property (retain) T item; - (Inv<T> *)same; - (void)each:(void (^)(T))b; - (T<R>)rr; - (__kindof T)kk; - (void)out:(T *)p; @end
@interface Con<__contravariant T> : NSObject @end
@interface Bd<T : A *> : NSObject @property (retain) T item; - (void)put:(T)x; - (void)each:(void (^)(T))b; @end
@interface SInv : Inv<NSString *> @end
@interface GInv<U> : Inv<NSArray<U> *> @end

void g(Inv<NSString *> *is, Inv<NSMutableString *> *im, Inv *iu, Inv<id> *ii, Con<NSString *> *cs, Con<NSMutableString *> *cm, SInv *si, GInv<NSString *> *gi, GInv *gu, NSArray<NSString *> *as, NSMutableArray<NSMutableString *> *mm, NSMutableArray<NSString *> *ms, NSArray<id> *ai, Bd *bu, Bd<B *> *bb, Inv<__kindof NSString *> *ik, NSArray<Blk> *ab) {
    is = im; // warning: incompatible pointer types assigning to
    im = is; // warning: incompatible pointer types assigning to
    is = iu; iu = is;
    is = ii; // warning: incompatible pointer types assigning to
    ii = is; // warning: incompatible pointer types assigning to
    cs = cm; // warning: incompatible pointer types assigning to
    cm = cs;
    is = si;
    im = si; // warning: incompatible pointer types assigning to
    is = gi; // warning: incompatible pointer types assigning to
    is = gu;
    as = mm;
    ms = mm; // warning: incompatible pointer types assigning to
    ai = as; as = ai;
    is = ik; ik = is;
    ai = ab;
    as = ab; // warning: incompatible pointer types assigning to
    is = [iu same];
    im = [is same]; // warning: incompatible pointer types assigning to
    NSNumber *n = is.item; // warning: incompatible pointer types initializing
    n = si.item; // warning: incompatible pointer types assigning to
    n = gi.item; // warning: incompatible pointer types assigning to
    n = gi.item[0]; // warning: incompatible pointer types assigning to
    n = gu.item;
    B *b = bu.item;
    n = bu.item; // warning: incompatible pointer types assigning to
    [bu put:n]; // warning: incompatible pointer types passing
    [bb put:(A *)b]; // warning: incompatible pointer types passing
    [bu put:(NSObject *)b]; // warning: incompatible pointer types passing
    [is each:^(NSNumber *x) {}]; // error: incompatible block pointer types passing
    [is each:^(NSMutableString *x) {}]; // error: incompatible block pointer types passing
    [is each:^(NSObject *x) {}];
    [iu each:^(NSNumber *x) {}];
    [bu each:^(B *x) {}]; // error: incompatible block pointer types passing
    id<R> r = [is rr];
    NSMutableString *m = [is kk];
    m = is.item; // warning: incompatible pointer types assigning to
    [ms addObject:n]; // warning: incompatible pointer types passing
    [ms addObjectsFromArray:mm];
    [mm addObjectsFromArray:as]; // warning: incompatible pointer types passing
    is = [[Inv<NSNumber *> alloc] init]; // warning: incompatible pointer types assigning to
    ms = [NSMutableArray array];
    ms = [NSMutableArray arrayWithArray:ai];
    ms = [as mutableCopy];
    [as enumerateObjectsUsingBlock:^(NSMutableString *s, NSUInteger i, BOOL *stop) {}]; // error: incompatible block pointer types passing
    [as enumerateObjectsUsingBlock:^(id s, NSUInteger i, BOOL *stop) {}];
    [as enumerateObjectsUsingBlock:^(id s, NSInteger i, BOOL *stop) {}]; // error: incompatible block pointer types passing
    [as sortedArrayUsingComparator:^(NSString *a, NSString *b) { return NSOrderedSame; }];
    [as sortedArrayUsingComparator:^(NSString *a, NSString *b) { return [a compare:b]; }];
    [as sortedArrayUsingComparator:^(NSString *a, NSString *b) { return 1; }]; // error: incompatible block pointer types passing
    [as sortedArrayUsingComparator:^NSInteger(NSString *a, NSString *b) { return 1; }];
    [as sortedArrayUsingComparator:^(NSString *a, NSString *b) { if (a) return NSOrderedAscending; return NSOrderedSame; }];
}
