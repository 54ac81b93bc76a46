// flags: -fobjc-arc
#import <Foundation/Foundation.h>

int owned(void) NS_RETURNS_RETAINED; // warning: where the result is an Objective-C object
void nothing(void) __attribute__((warn_unused_result)); // warning: where the result is a value
void consumes(__attribute__((ns_consumed)) int a); // warning: where the parameter is an Objective-C
void stays(__attribute__((noescape)) int a); // warning: where the parameter is a pointer
void far_format(const char *, ...) __attribute__((format(printf, 2, 3))); // error: parameter 2 is out
void far_first(const char *, ...) __attribute__((format(printf, 1, 3))); // error: parameter 3 is out
void no_string(int, ...) __attribute__((format(printf, 1, 2))); // error: not a string type
void fixed(const char *, int) __attribute__((format(printf, 1, 2))); // warning: GCC requires
void far_nonnull(char *) __attribute__((nonnull(1, 2))); // error: parameter 2 is out of bounds
void int_nonnull(int) __attribute__((nonnull(1))); // warning: only applies to pointer arguments
void ended(id) __attribute__((sentinel)); // warning: only supported for variadic functions
int precise __attribute__((objc_precise_lifetime)); // error: only applies to retainable types

@interface Methods : NSObject
- (int)count NS_RETURNS_INNER_POINTER; // warning: where the result is a non-retainable pointer
- (void)log:(NSString *)format, ... NS_FORMAT_FUNCTION(2, 3); // error: parameter 2 is out
@end
