// Type arguments and their bounds.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
typedef void (^Blk)(void);

@interface G4<__covariant T : NSString *, U : id<NSCopying>> : NSObject @end
G4<NSMutableString *, NSString *> *a1;
G4<id, NSString *> *a2; // error: does not satisfy the bound
G4<NSString *, id> *a3; // error: does not satisfy the bound
G4<NSString *, NSObject *> *a4; // error: does not satisfy the bound
G4<NSString *, Blk> *a5;
G4<Blk, Blk> *a6; // error: does not satisfy the bound
G4<__kindof NSObject *, id<NSCopying>> *a7;
NSArray<NSString *_Nonnull> *a8; // error: cannot explicitly specify nullability
NSArray<const id> *a9; // error: cannot be qualified
NSArray<__weak id> *b1; // error: cannot be qualified
NSArray<__strong NSString *> *b2; // error: cannot be qualified
NSArray<NSObject> *b3; // warning: already conforms to the protocols listed;
NSArray<NSString> *b4; // error: must be a pointer (requires a
NSString<NSString *> *b5; // error: type arguments cannot be applied to
typedef NSArray<NSString *> Strs;
Strs<NSString *> *b6; // error: type arguments cannot be applied to
@class Fw;
Fw<NSString *> *b7; // error: type arguments cannot be applied to
NSArray<Class> *b8;
NSDictionary<NSString *, NSCopying> *b9; // error: too few type arguments for class
id<NSString *> c1; // error: type arguments cannot be applied to
@interface Sub : G4<NSNumber *, NSString *> @end // error: does not satisfy the bound
@interface Sub2 : NSObject<NSString *> @end // error: expected the name of a protocol
@interface Sub3 : NSArray<id, id> @end // error: too many type arguments for class
NSArray<const NSString *> *c2;
NSArray<NSString *><NSCopying> *c3;
@interface Sub4 : Strs @end
@interface Sub5<T> : G4<T, T> @end // error: does not satisfy the bound
