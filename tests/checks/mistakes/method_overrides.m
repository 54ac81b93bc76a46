// Overrides in subclasses, categories and protocols.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
typedef void (^Blk)(void);

@interface B : NSObject
- (nonnull id)r:(nullable id)x;
- (nullable id)s:(nonnull id)x;
- (instancetype)q;
- (id)n;
- (id)copyW;
- (void)p:(NS_NOESCAPE Blk)b;
- (void)take:(id)x;
- (void)own;
- (void)old __attribute__((deprecated));
- (void)differs:(int)x;
+ (void)load;
@property (nonnull, retain) id prop;
@property (nonnull, retain) id prop2;
- (nonnull id)meth;
@end

@interface B2 : B
- (nullable id)r:(nonnull id)x; // warning: conflicting nullability specifier on return
- (nonnull id)s:(nullable id)x;
- (NSString *)q; // warning: method is expected to return an instance of
- (id)n NS_RETURNS_RETAINED; // error: overriding method has mismatched
- (id)copyW NS_RETURNS_RETAINED;
- (void)p:(Blk)b; // warning: parameter of overriding method should be
- (void)take:(int)x;
@property (nullable, retain) id prop;
- (nullable id)prop2; // warning: conflicting nullability specifier on return
@property (nullable, readonly) id meth; // warning: conflicting nullability specifier on return
+ (NSString *)alloc; // warning: method is expected to return an instance of
- (int)init; // warning: method is expected to return an instance of
- (int)dealloc; // error: dealloc return type must be correctly
@end

@interface B (C)
- (nullable id)r:(nonnull id)x;
@end

@implementation B (C)
- (id)r:(id)x { return x; } // warning: category is implementing a method which will
- (void)own {} // warning: category is implementing a method which will
- (void)old {}
- (void)differs:(float)x {}
- (id)prop { return self; }
+ (void)load {}
- (void)dealloc {}
- (NSString *)description { return 0; }
@end

@protocol R
- (instancetype)make;
@end

@protocol R2 <R>
- (NSString *)make;
@end

@protocol R3 <R>
- (int)make; // warning: method is expected to return an instance of
@end

@interface B3 : B @end
@implementation B3
- (B2 *)q { return 0; } // warning: method is expected to return an instance of
+ (B2 *)new { return 0; } // warning: method is expected to return an instance of
@end
NS_ASSUME_NONNULL_BEGIN
@interface B4 : NSObject
- (id)a:(id)x;
- (nullable id)b:(NSError **)x;
- (instancetype)initX;
@property (weak) id w;
@property (null_resettable, nonatomic, retain) id nr;
@property (nullable, nonatomic, retain) id nu;
@end
NS_ASSUME_NONNULL_END
NS_ASSUME_NONNULL_BEGIN
@implementation B4
- (nullable id)a:(id)x { return 0; } // error: conflicts with existing specifier
- (id)b:(NSError **)x { return self; } // error: conflicts with existing specifier
- (nullable instancetype)initX { return 0; } // error: conflicts with existing specifier
- (void)setNr:(nullable id)x {}
- (void)setNu:(id)x {} // error: conflicts with existing specifier
- (id)nu { return self; } // error: conflicts with existing specifier
- (nullable id)w { return self; } // warning: cannot pair a synthesized accessor with a
@end
NS_ASSUME_NONNULL_END
