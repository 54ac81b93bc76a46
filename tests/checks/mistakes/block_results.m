// A block may give a narrower result; all else in its type must match.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
typedef NS_ENUM(NSInteger, Mode) { ModeA };
typedef void (^Blk)(void);
@protocol P <NSObject> @end
@protocol R @end
@interface A : NSObject <P> @end
@interface B : A <R> @end

void b2(id o, id<NSCopying> nc, NSObject *no, Blk blk) {
    A *(^r)(void) = ^B *{ return 0; };
    r = ^NSObject *{ return 0; }; // error: incompatible block pointer types assigning
    r = ^id { return 0; };
    r = ^id<P> { return 0; };
    r = ^__kindof NSObject *{ return 0; };
    id (^i)(void) = ^Blk { return 0; }; // error: incompatible block pointer types
    i = ^{ return @"x"; };
    i = ^{ return nil; }; // error: incompatible block pointer types assigning
    id<P> (^p)(void) = ^NSString *{ return 0; }; // error: incompatible block pointer types
    p = ^B *{ return 0; };
    BOOL (^t)(void) = ^{ return 1 == 2; }; // error: incompatible block pointer types
    t = ^{ return YES; };
    void (^m)(Mode) = ^(NSInteger x) {};
    m = ^(NSUInteger x) {}; // error: incompatible block pointer types assigning
    void (^e)(NSError **) = ^(id *x) {};
    e = ^(NSError *__strong *x) {}; // error: incompatible block pointer types assigning
    e = ^(NSString **x) {}; // error: incompatible block pointer types assigning
    void (^np)() = ^(int x) {};
    np = ^(BOOL x) {}; // error: incompatible block pointer types assigning
    np = ^(id x, double y) {};
    void (^cs)(const char *) = ^(char *x) {}; // error: incompatible block pointer types
    void (^nb)(void (^)(A *)) = ^(void (^x)(B *)) {}; // error: incompatible block pointer types
    nb = ^(void (^x)(NSObject *)) {};
    blk = nc; // error: incompatible types assigning to
    blk = no; // error: incompatible types assigning to
    no = blk;
    void (^u)(id __unsafe_unretained *) = ^(id *x) {}; // error: incompatible block pointer types
}
