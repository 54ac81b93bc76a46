#import <objc/NSObject.h>

@class Cat                                     // error: expected ';' after @class
enum Size { SMALL LARGE };                     // error: missing ',' between enumerators
int for = 1;                                   // error: expected identifier or '('
int 2nd;                                       // error: expected identifier or '('
static NSObjct *object;                        // error: did you mean 'NSObject'?
struct Point { int x; }                        // error: expected ';' after struct
int last;

@interface Dog : NSObject
- (void)bark;
@implementation Dog                            // error: missing '@end'
- (void)bark { }}                              // error: extraneous closing brace
@end

- (void)stray {}                               // error: missing context for method declaration
int nested(void) { int inner(void) { return 1; } } // error: nested functions are not supported
<<<<<<< HEAD                                   // error: version control conflict marker
