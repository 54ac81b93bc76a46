// Lists of type parameters, and their repetitions.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>

@interface G1<T, T> : NSObject @end // error: redeclaration of type parameter
@interface G2<T : int> : NSObject @end // error: is not an Objective-C pointer type
@interface G3<T : NSString> : NSObject @end // error: in type bound
@interface G4<__covariant T : NSString *, U : id<NSCopying>> : NSObject @end
@interface G4<T> (A) @end // error: has too few type parameters (expected 2,
@interface G4<__contravariant T, U> (B) @end // error: conflicts with previous type parameter
@interface G4<T : NSNumber *, U> (C) @end // error: conflicts with previous bound
@interface G4<T, __covariant U> (D) @end // error: conflicts with previous type parameter
@interface G4<X, Y> (E) @end
@interface NSObject<T> (F) @end // error: cannot have type parameters
@class G4<A, B>; // error: missing type bound for type parameter
@class G5<T>;
@interface G5 : NSObject @end // error: previously declared with type parameters
@class NSString<T>; // error: cannot have type parameters
@class G6<T>;
@interface G6<__covariant T> : NSObject @end
@class G7<__covariant T>;
@interface G7<T> : NSObject @end // error: conflicts with previous type parameter
@interface G8<T : id _Nonnull> : NSObject @end // error: cannot explicitly specify nullability
@implementation G6<T> @end // error: expected a type
