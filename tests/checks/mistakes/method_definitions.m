// A definition is held to its declaration, and a declaration to its repetition.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
typedef NS_ENUM(NSInteger, Mode) { ModeA };
typedef void (^Blk)(void);

@protocol P
- (oneway void)a:(in id)x;
- (void)b:(int)x;
- (void)c NS_REQUIRES_SUPER; // warning: attribute cannot be applied to methods in
@optional
- (void)opt;
@end

@interface A : NSObject <P>
- (void)d:(id)x;
- (void)d:(NSString *)x; // error: duplicate declaration of method
- (void)e:(int)x;
- (void)e:(int)y;
- (int)f;
- (unsigned)f; // error: duplicate declaration of method
- (void)g:(int)x with:(int)x;
- (void)h:(Mode)m;
- (void)i:(Blk)b;
- (void)j:(void (^)(NSString *))b;
- (void)k:(id)x, ...;
- (id)newL;
- (int)newM;
- (id)n;
- (id)o:(id)x;
- (void)p:(NS_NOESCAPE Blk)b;
- (instancetype)q;
- (nonnull id)r:(nullable id)x;
- (nullable id)s:(nonnull id)x;
- (NSString *)initT; // error: init methods must return a type related to
- (Class)initU; // error: init methods must return a type related to
- (id)v NS_RETURNS_RETAINED;
- (id)copyW;
- (const char *)x;
- (void)y:(NSError **)e;
- (void)z:(NSArray<NSString *> *)a;
- (void)ext;
- (void)arr:(int[4])a;
- (void)dealloc NS_REQUIRES_SUPER; // warning: attribute cannot be applied to dealloc
- (int)fam __attribute__((objc_method_family(init))); // error: init methods must return an object pointer
- (id)fam2 __attribute__((objc_method_family(bogus))); // warning: attribute argument not supported
@property (nonnull, retain) id prop;
@property int num;
@end

@interface A ()
- (int)ext; // error: duplicate declaration of method
- (float)num; // error: duplicate declaration of method
@end

@implementation A // warning: method definition for
- (void)a:(id)x {} // warning: conflicting distributed object modifiers on
- (void)b:(long)x {} // warning: conflicting parameter types in
- (void)c {}
- (void)d:(NSNumber *)x {}
- (void)e:(const int)x {}
- (int)f { return 0; }
- (void)g:(int)x with:(int)y {}
- (void)h:(NSInteger)m {} // warning: conflicting parameter types in
- (void)i:(id)b {} // warning: conflicting parameter types in
- (void)j:(void (^)(id))b {} // warning: conflicting parameter types in
- (void)k:(id)x {} // warning: conflicting variadic declaration of method
- (int)newL { return 0; } // error: was declared in a method family, but its
- (id)newM { return 0; } // error: is in a method family, but its declaration
- (id)n NS_RETURNS_RETAINED { return 0; } // error: overriding method has mismatched
- (id)o:(id) NS_RELEASES_ARGUMENT x { return 0; } // error: overriding method has mismatched ns_consumed
- (void)p:(Blk)b {} // warning: parameter of overriding method should be
- (NSString *)q { return 0; } // warning: method is expected to return an instance of
- (nullable id)r:(nonnull id)x { return x; } // error: conflicts with existing specifier
- (id)s:(id)x { return 0; }
- (id)v { return 0; }
- (id)copyW NS_RETURNS_NOT_RETAINED { return 0; } // error: overriding method has mismatched
- (char *)x { return 0; } // warning: conflicting return type in implementation of
- (void)y:(NSError * __strong *)e {} // warning: conflicting parameter types in
- (void)z:(NSArray<NSNumber *> *)a {}
- (void)arr:(int *)a {}
- (void)setProp:(nullable id)p {} // error: conflicts with existing specifier
- (id)prop { return self; }
- (void)dup:(int)x with:(int)x {} // warning: redefinition of method parameter
@end
