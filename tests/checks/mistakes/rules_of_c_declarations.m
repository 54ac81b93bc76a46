// What clang refuses in a declaration, even one that nothing names.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>

void takes(NSString *text);
void takes(NSArray *list);                  // error: conflicting types for 'takes'
extern NSString *const constant;
NSString *constant;                         // error: with a different type
typedef int Row[];
typedef int Row[3];                         // error: typedef redefinition with different types
void nothing;                               // error: incomplete type 'void'
register int fast;                          // error: illegal storage class
inline int number;                          // error: 'inline' can only appear on functions
void named(void value);                     // error: may not have 'void' type
int unnamed(...);                           // error: requires a named parameter
_Atomic(int[2]) pair;                       // error: _Atomic cannot be applied to array type
int _Nonnull plain;                         // error: cannot be applied to non-pointer type
int *_Nonnull _Nullable both;               // error: conflicts with existing specifier
enum Byte : unsigned char { PAST = 256 }; // error: not representable in the underlying type
enum Wide : long;
enum Wide : int;                            // error: different underlying type
enum Wide { UNFIXED };                      // error: previously declared with fixed
struct Early { int items[]; int count; };   // error: is not at the end
struct Empty { int bits : 0; };             // error: has zero width
int main(float count, char **words);        // error: first parameter of 'main'

@interface Reader : NSObject
- (void)read:(nullable NSError **)error;    // error: multi-level pointer
@end

_BitInt(7) narrow;                              // error: '_BitInt' is not supported (not clang: gcc 12 has no such type)
