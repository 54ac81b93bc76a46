// Sema resolves _Generic and sizes arrays itself, so its types must be C's.
#pragma clang diagnostic ignored "-Wunevaluated-expression"
#pragma clang diagnostic ignored "-Wgnu-folding-constant"
#include <complex.h>
#include <math.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

#define HAS_TYPE(expression, type) _Static_assert(_Generic(expression, type: 1, default: 0), #expression)
#define COUNTS(array, count) _Static_assert(sizeof array / sizeof *array == count, #array)

struct pair {
    int first, second;
};
struct nest {
    char name[4];
    union {
        struct pair pair;
        double real;
    };
    unsigned narrow : 3, : 2, wide : 32;
};
enum unsigned_values { ONE = 1 };
enum large_values { LARGE = 1L << 40 };
typedef int vector __attribute__((vector_size(16)));

static struct pair flat[] = {1, 2, 3, 4, 5};
static struct pair scattered[] = {[4].second = 1, 2, 3, [1] = {0}};
static struct nest nests[] = {"abc", 1, 2, 3, 4, "def", [2].pair.second = 1, 2, 3, "ghi"};
static int ranges[] = {[2 ... 6] = 1, 2};
static char braced[] = {"text"};
static char words[][3] = {"ab", "cd", 'e'};
static wchar_t wide[] = L"wide";
static vector vectors[] = {{1, 2, 3, 4}, (vector){0}};
COUNTS(flat, 3);
COUNTS(scattered, 6);
COUNTS(nests, 4);
COUNTS(ranges, 8);
COUNTS(braced, 5);
COUNTS(words, 3);
COUNTS(wide, 5);
COUNTS(vectors, 2);
_Static_assert(offsetof(struct nest, pair.second) == 12 && sizeof(struct nest) == 24, "layout");

static _Alignas(32) char aligned;
_Static_assert(__alignof__(aligned) == 32, "alignment");
_Static_assert(__builtin_bswap16(0x1234) == 0x3412 && __builtin_ffs(8) == 4, "bits");
_Static_assert(__builtin_strlen("ab\0c") == 2, "length");

enum { DISTANCE = (char *)&((struct pair *)0)->second - (char *)0, PRESENT = !!"text" };
_Static_assert(DISTANCE == 4 && PRESENT, "addresses");

#pragma clang diagnostic ignored "-Wvisibility"
int own_tags(struct inner { short value; } *inner, enum { LOW, HIGH } level)
{
    struct inner copy = *inner;
    HAS_TYPE(copy.value, short);
    return level == HIGH;
}

void types(struct nest nest, const struct nest *fixed, short small, uint64_t big, float real,
           _Atomic int atom, const char *text, void *raw, vector lanes, va_list list)
{
    HAS_TYPE(2147483648, long);
    HAS_TYPE(0x80000000, unsigned);
    HAS_TYPE(0xE, int);
    HAS_TYPE(1ull, unsigned long long);
    HAS_TYPE(0x1p3f, float);
    HAS_TYPE(1e3L, long double);
    HAS_TYPE('a', int);
    HAS_TYPE(u'a', unsigned short);
    HAS_TYPE(real * I, float complex);
    HAS_TYPE(small + small, int);
    HAS_TYPE(small++, short);
    HAS_TYPE(small += big, short);
    HAS_TYPE(small << big, int);
    HAS_TYPE(big + 1LL, unsigned long long);
    HAS_TYPE(1u + 1L, long);
    HAS_TYPE(real + big, float);
    HAS_TYPE(-nest.narrow, int);
    HAS_TYPE(nest.wide + 0, unsigned);
    HAS_TYPE(&fixed->pair.first, const int *);
    HAS_TYPE(fixed->name, const char *);
    HAS_TYPE(text - text, long);
    HAS_TYPE(small ? text : raw, const void *);
    HAS_TYPE(small ? NULL : text, const char *);
    HAS_TYPE(small ? small : real, float);
    HAS_TYPE((small, nest.name), char *);
    HAS_TYPE(1[text], char);
    HAS_TYPE(lanes[0], int);
    HAS_TYPE(ONE, int);
    HAS_TYPE((enum unsigned_values)ONE + 0, unsigned);
    HAS_TYPE(LARGE, unsigned long);
    HAS_TYPE(atom + 1, int);
    HAS_TYPE(atomic_load(&atom), int);
    HAS_TYPE(va_arg(list, double), double);
    HAS_TYPE(INFINITY, float);
    HAS_TYPE(isnan(real), int);
    HAS_TYPE(({ small; }), short);
    HAS_TYPE(__builtin_choose_expr(sizeof small == 2, real, text), float);
}
