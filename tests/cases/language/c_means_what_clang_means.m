// Types, constants and names that gcc would give another meaning, or refuse.
// oracle: clang-19
// flags: -fobjc-arc -w
#import <Foundation/Foundation.h>
#include <complex.h>
#include <stdatomic.h>

typedef struct { char r, g, b; } Colour;
typedef struct { short part[3]; } Triple;
typedef _Atomic(Triple) SharedTriple;
static struct { char tag; _Atomic(Colour) colour; SharedTriple triples[2]; } shared;

static void atomics(void)
{
    printf("%zu %zu %zu\n", sizeof(_Atomic(Colour)), _Alignof(SharedTriple), sizeof shared);
    _Atomic(Colour) local = (Colour){1, 2, 3};
    Colour expected = shared.colour = local;
    printf("%d ", expected.b--);
    printf("%d", atomic_compare_exchange_strong(&shared.colour, &expected, ((Colour){7, 8, 9})));
    atomic_store(&shared.triples[1], ((Triple){{10, 11, 12}}));
    Triple old = atomic_exchange(&shared.triples[1], ((Triple){{13, 14, 15}}));
    Triple now = atomic_load(&shared.triples[1]);
    printf(" %d %d\n", old.part[2], now.part[2]);
    static int cells[4];
    _Atomic(int *) cursor = cells;
    _Atomic float level = 1;
    atomic_fetch_add(&cursor, 2);
    atomic_fetch_add(&level, 0.5f);
    printf("%td %g\n", cursor - cells, atomic_load(&level));
}

static const struct { int code; const char *name; double weights[2]; } rows[] = {
    {7, "seven", {0.5, 1.5}}, [2] = {.name = "nine", .code = 9}};
static NSString *const first = @"first";
static NSString *const second = first;
static const char *const name = rows[2].name;
static const double weight = rows[0].weights[1] * rows[2].code;
static char letters[] = {*rows[0].name, name[1], "xyz"[2], 0};
static const double complex point = {1, 2};
static _Atomic(Colour) grey = (Colour){9, 9, 9};
static char spaced[strlen("four")];

static void constants(void)
{
    const double scale = 2.5;
    static double scaled = scale * 2;
    printf("%s %s %g %s %zu %g\n", second.UTF8String, name, weight, letters, sizeof spaced, scaled);
    printf("%zu %d %x %s\n", sizeof(9223372036854775808), -1 < 9223372036854775808, 'abc', "\q");
    volatile float below = -1;
    Colour seen = grey;
    printf("%d %g %d\n", (BOOL)signbit(below), cimag(point), seen.g);
    enum : unsigned char { WRAPPED = -1 };
    union { int word; char bytes[]; } overlay = {0x41};
    printf("%d %c\n", WRAPPED, overlay.bytes[0]);
}

static NSString *names(id object, NSArray<NSString *> *_Nullable list, void (^block)(void), int row[3], ...)
{
    puts(__PRETTY_FUNCTION__);
    ^{ puts(__PRETTY_FUNCTION__); }();
    return nil;
}

#define SAME(left, right) __builtin_types_compatible_p(left, right)
__attribute__((overloadable)) static int pick(int value) { return 1; }
__attribute__((overloadable)) static int pick(double value) { return 2; }

int main(void)
{
    atomics();
    constants();
    names(nil, nil, nil, NULL);
    printf("%d%d%d%d%d%d\n", SAME(NSString *, NSMutableString *), SAME(NSMutableString *, NSString *),
           SAME(id, Class), SAME(id, void (^)(void)), SAME(id __strong *, NSString *__strong *),
           SAME(_Atomic int, int));
    int (*whole)(int) = pick;
    printf("%d %d %d\n", whole(0), ((int (*)(double))&pick)(0), (pick)(0.5));
}
