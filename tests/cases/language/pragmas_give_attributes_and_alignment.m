// Pragmas give attributes to the kinds of declaration that they name, and set alignment, with macros expanded where they stand.
// flags: -fobjc-arc
// oracle: clang-19
#import <Foundation/Foundation.h>
#define PRAGMA(text) _Pragma(#text)
#define OVERLOADED __attribute__((overloadable))
#define KINDS any(function)

PRAGMA(clang attribute Outer.push(OVERLOADED, apply_to = KINDS))
static const char *kind(int value) { return "int"; }
#pragma clang attribute Inner.push
#pragma clang attribute(__attribute__((objc_runtime_name("Renamed"))), apply_to = objc_interface)
static const char *kind(double value) { return "double"; }
static int untouched;
#pragma clang attribute Outer.pop
@interface Named : NSObject
@end
#pragma clang attribute Inner.pop
@implementation Named
@end

static void finish(int *value) { printf("finish %d\n", *value); }
#pragma clang attribute push(__attribute__((constructor(200))), apply_to = function)
static void early(void) { untouched = 7; }
#pragma clang attribute pop

#pragma clang attribute push(__attribute__((objc_method_family(none))), apply_to = objc_method(is_instance))
@interface Maker : NSObject
- (int)initCount;
@end
#pragma clang attribute pop
@implementation Maker
- (int)initCount { return 3; }
@end

PRAGMA(clang arc_cf_code_audited begin)
static CFStringRef GetName(void) { return CFSTR("audited"); }
PRAGMA(clang arc_cf_code_audited end)
#pragma clang arc_cf_code_audited begin
static CFStringRef GetOther(void) { return CFSTR("too"); }
#pragma clang arc_cf_code_audited end

#define SHAPE { char kind; long length; }
#define WIDTH 2
#pragma pack(push, outer, WIDTH)
struct two SHAPE;
#undef WIDTH
#define WIDTH 4
PRAGMA(pack(WIDTH))
struct four SHAPE;
#pragma options align=packed
struct one SHAPE;
#pragma align=natural
struct eight SHAPE;
#pragma align=reset
#pragma options align=reset
struct four_again SHAPE;
#pragma pack(pop, outer)
struct plain SHAPE;

int main(int count, char **arguments)
{
#pragma STDC FP_CONTRACT OFF
#pragma unused(count, arguments)
    printf("%s %s %d %d\n", kind(1), kind(1.0), untouched, [[Maker new] initCount]);
    printf("%s\n", NSStringFromClass([Named class]).UTF8String);
    printf("%s %s\n", [(NSString *)GetName() UTF8String], [(NSString *)GetOther() UTF8String]);
    printf("%zu %zu %zu %zu %zu %zu\n", sizeof(struct two), sizeof(struct four), sizeof(struct one),
           sizeof(struct eight), sizeof(struct four_again), sizeof(struct plain));
#pragma clang attribute push(__attribute__((cleanup(finish))), apply_to = variable(is_local))
    int first = 1, second = 2;
    static int never = 3;
#pragma clang attribute pop
#pragma clang loop unroll(full)
    for (int index = 0; index < never; index++)
        first += second;
    puts("#pragma clang arc_cf_code_audited begin, __has_c_attribute(gnu::hot)");
}
