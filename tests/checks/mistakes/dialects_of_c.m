// Extensions and old forms of C that clang accepts with a warning.
#import <Foundation/Foundation.h>

const const int twice = 1;                  // warning: duplicate 'const' declaration specifier
struct { int lost; };                       // warning: does not declare anything
typedef struct Named { int part; };         // warning: typedef requires a name
void hides(struct Inner *inner);            // warning: will not be visible outside
extern int given = 1;                       // warning: 'extern' variable has an initializer
int folded[twice];                          // warning: folded to constant array
int older[] = {[1] 2};                      // warning: 'missing =' extension
const char *escape = "\y";                  // warning: unknown escape sequence
unsigned long huge = 9223372036854775808;   // warning: interpreting as unsigned
float tiny = 1e-99f;                        // warning: too small for type 'float'
enum { TOP = 2147483647, OVER };            // warning: overflow in enumeration value
struct Tail { int count, items[]; };
struct Outer { struct Tail tail; int more; }; // warning: variable sized type
_Static_assert(1);                          // warning: with no message is a C23 extension
void ignores(int) {}                        // warning: omitting the parameter name
int old(value) int value; { return value; } // warning: definition without a prototype
void main(void) {}                          // warning: return type of 'main' is not 'int'

inline int counts(id object, void (^block)(), va_list list)
{
    static int count;                       // warning: static local variable in inline function
    __auto_type same = object;              // warning: deduced as 'id'
    block(same);                            // warning: passing arguments to a function without a prototype
    __builtin_assume(count++);              // warning: assumption is ignored
    return __builtin_va_arg(list, char);    // warning: promotable type 'char'
}

@interface Old : NSObject
- (void)sum:(int)left, int right;           // warning: C-style parameters
- (void)move:(int)to:(int)speed;            // warning: used as the name of the previous parameter
- (<NSObject>)owner;                        // warning: protocol has no object type specified
@end

void falls(int count)
{
    switch (count) {
    case 1:
        [[fallthrough]];                        // error: does not directly precede
        break;
    case 2:
        break;
    }
}
