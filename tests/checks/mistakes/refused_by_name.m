// flags: -fobjc-arc -Wno-initializer-overrides
#import <Foundation/Foundation.h>

typedef int __attribute__((aligned(8))) Spacious;
struct Bits { Spacious few : 3; }; // error: the type of a bit-field (not clang: gcc's layout differs)
enum __attribute__((aligned(8))) Wide { Only }; // error: on an enum (not clang: gcc's layout differs)

typedef struct { NSRange range; int last; } Span;
typedef union { id object; long number; } Either;

void overrides(NSRange usual)
{
    static Span fixed = {.range = (NSRange){1, 2}, .range.length = 3}; // error: assign it afterwards (not clang: gcc would lose the rest)
    NSRange row[3] = {[0 ... 2] = usual, [0].length = 3}; // error: assign it afterwards (not clang: the range shares one value)
    Span two[2] = {[0] = {.range = usual}, [0].range.length = 3}; // error: assign it afterwards (not clang: gcc would lose the rest)
    (void)^{ __attribute__((musttail)) return 1; }; // error: musttail
    Span loose = {.range = usual, .range.length = 3, 4}; // error: needs a designator (not clang: the override leaves the list)
}

void unions(Either *from, Either *to)
{
    to->object = from->object;
    Either local; // error: which member of a union
    *to = *from; // error: which member of a union
}
