// The members of a generic class, seen through its arguments.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
typedef void (^Blk)(void);

@interface Box<T> : NSObject
@property (retain) T item;
- (void)put:(T)x;
- (void)each:(void (^)(T))b;
- (instancetype)initWith:(T)x;
+ (instancetype)with:(T)x;
+ (Box<T> *)box:(T)x;
+ (T)pick:(NSArray<T> *)a;
@property (class, retain) T cls;
@end

@interface SBox : Box<NSString *> @end
@implementation SBox
@synthesize item = _mine;
- (void)put:(NSString *)x { NSNumber *n = _mine;
    n = self.item; // warning: incompatible pointer types assigning to
    n = super.item; // warning: incompatible pointer types assigning to
    [super put:n]; // warning: incompatible pointer types passing
}
- (void)each:(void (^)(NSString *))b {} // warning: conflicting parameter types in
@end

@interface Box<U> (Cat)
- (U)other;
@end

@interface Pub<T> : NSObject { @public T v; NSArray<T> *vs; } @end
typedef Box<NSString *> StrBox;
@interface TB : StrBox @end
void f(Pub<NSString *> *p, TB *t, Box<Blk> *bb, NSDictionary<NSString *, NSArray<NSNumber *> *> *d, NSMutableDictionary<NSString *, NSString *> *md, NSSet<NSString *> *set) {
    NSNumber *n = p->v; // warning: incompatible pointer types initializing
    n = p->vs[0]; // warning: incompatible pointer types assigning to
    n = t.item; // warning: incompatible pointer types assigning to
    n = [t other]; // warning: incompatible pointer types assigning to
    n = [Box<NSString *> pick:0]; // warning: incompatible pointer types assigning to
    n = [Box<NSString *> with:@"x"].item; // warning: incompatible pointer types assigning to
    n = [Box<NSString *> box:@"x"].item; // warning: incompatible pointer types assigning to
    n = [Box box:@"x"].item;
    n = [SBox pick:0]; // warning: incompatible pointer types assigning to
    n = SBox.cls; // warning: incompatible pointer types assigning to
    n = [[StrBox alloc] initWith:n].item; // warning: incompatible pointer types passing
    bb.item();
    NSString *s = d[@"a"][0]; // warning: incompatible pointer types initializing
    s = d[n].firstObject; // warning: incompatible pointer types passing
    md[n] = s; // warning: incompatible pointer types passing
    md[s] = n; // warning: incompatible pointer types assigning to
    n = md.allKeys[0]; // warning: incompatible pointer types assigning to
    n = [set anyObject]; // warning: incompatible pointer types assigning to
    n = [[set objectEnumerator] nextObject]; // warning: incompatible pointer types assigning to
    for (NSNumber *e in set) {}
    NSArray<NSNumber *> *ns = set.allObjects; // warning: incompatible pointer types initializing
    NSMutableArray<NSString *> *ms = [NSMutableArray<NSNumber *> new]; // warning: incompatible pointer types initializing
    NSMutableDictionary<NSString *, id> *any = md; // warning: incompatible pointer types initializing
    NSDictionary<NSString *, id> *any2 = md;
    NSDictionary<id<NSCopying>, NSObject *> *any3 = md;
}
