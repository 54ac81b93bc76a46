// oracle: gcc and clang, compiling this file as C
// Each size is used as a case label or an array's length, which isacc must work out for itself.
#include <stdalign.h>
#include <stddef.h>
#include <stdio.h>

#define SHOW(type)                                                                                 \
    do {                                                                                           \
        enum { SIZE = sizeof(type), ALIGNMENT = alignof(type) };                                   \
        printf(#type " %d %d %d\n", SIZE, ALIGNMENT,                                               \
               _Generic((char (*)[SIZE][ALIGNMENT])0,                                              \
                        char (*)[sizeof(type)][alignof(type)]: 1, default: 0));                    \
    } while (0)

struct Bits { char a : 3; int : 0; unsigned b : 30, c : 5; long d : 40; _Bool e : 1; };
struct __attribute__((packed)) Packed { char a; int b; short c : 9; };
struct Member { char a; long b __attribute__((packed)); alignas(32) char c; };
struct Trailing { char a; } __attribute__((aligned));
#pragma pack(push, 2)
struct Two { char a; double b; struct { char c; long d; } inner; };
#pragma pack(pop)
_Pragma("pack(1)") struct One { char a; long b; }; _Pragma("pack()")
typedef int Loose __attribute__((aligned(1)));
struct Loosened { char a; Loose b; };
typedef int Byte __attribute__((mode(QI)));
typedef float Four __attribute__((vector_size(16)));
enum __attribute__((packed)) Small { SMALL = 200 };
enum Large { LARGE = 1L << 40 };
union Mixed { char a[9]; int b : 3; long double c; };
struct Atomic { char a; _Atomic struct { char b[8]; } c; };

int main(void)
{
    SHOW(struct Bits); SHOW(struct Packed); SHOW(struct Member); SHOW(struct Trailing);
    SHOW(struct Two); SHOW(struct One); SHOW(struct Loosened); SHOW(Byte); SHOW(Four);
    SHOW(enum Small); SHOW(enum Large); SHOW(union Mixed); SHOW(struct Atomic);
    SHOW(max_align_t); SHOW(__int128); SHOW(long double _Complex); SHOW(__builtin_va_list);
    struct Bits bits = {-1, 1, 31, -2, 7};
    bits.c++;
    static alignas(64) char buffer[3];
    printf("%d %d %ld %d %d %zu %zu\n", bits.a, bits.b - 2 < 0, (long)bits.d, bits.e, bits.c,
           (size_t)buffer % 64, __alignof__(buffer));
}
