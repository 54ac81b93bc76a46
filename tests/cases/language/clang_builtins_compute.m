// The builtins that only clang has give its values and its types, at run time and as constants.
// oracle: clang-19
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
#include <stdint.h>
#include <tgmath.h>

#define SHOW(value) printf("%s = %s (%zu)\n", #value, @(value).stringValue.UTF8String, sizeof(value))

enum { FLIPPED = __builtin_bitreverse8(3), ROUNDED = __builtin_align_up(13, 8) };
static const unsigned turned = __builtin_rotateright32(FLIPPED, 7) + __builtin_clrsb(5);
typedef int Four __attribute__((vector_size(16)));

static int next(void)
{
    static int count;
    return ++count;
}

static void integers(uint64_t wide, uint16_t narrow, unsigned zero)
{
    SHOW(__builtin_bitreverse16(narrow));
    SHOW(__builtin_bitreverse64(wide));
    SHOW(__builtin_rotateleft8(narrow, 11));
    SHOW(__builtin_rotateleft16(narrow, zero));
    SHOW(__builtin_rotateright64(wide, 68));
    SHOW(__builtin_rotateleft32(next(), next()));
    SHOW(__builtin_clzs(narrow) * 100 + __builtin_ctzs(narrow));
    SHOW(__builtin_clzg(narrow) * 100 + __builtin_popcountg(wide));
    SHOW(__builtin_ctzg(zero, 32));
    SHOW(__builtin_align_down(narrow, 64));
    SHOW(__builtin_is_aligned(narrow, 4));
    SHOW(__builtin_elementwise_max(-3, (int)zero) + __builtin_elementwise_abs(-2.5));
    SHOW(__builtin_bswap16(narrow));
    SHOW(__builtin_llabs(-(long long)narrow));
    unsigned char carry = 0;
    unsigned long borrow = 0;
    SHOW(__builtin_addcb(200, 55, 1, &carry));
    SHOW(__builtin_subcl(zero, 1, 1, &borrow));
    printf("%d %lu\n", carry, borrow);
}

static void atomics(void)
{
    static long cells[4];
    _Atomic(long *) cursor;
    _Atomic double level = 1;
    _Atomic short small = 7;
    __c11_atomic_init(&cursor, cells);
    __c11_atomic_fetch_add(&cursor, 3, __ATOMIC_RELAXED);
    SHOW(__c11_atomic_load(&cursor, __ATOMIC_ACQUIRE) - cells);
    SHOW(__c11_atomic_fetch_sub(&level, 0.25, __ATOMIC_SEQ_CST));
    SHOW(__c11_atomic_exchange(&level, 3, __ATOMIC_SEQ_CST));
    SHOW(__c11_atomic_fetch_min(&small, -2, __ATOMIC_SEQ_CST));
    short expected = 0;
    SHOW(__c11_atomic_compare_exchange_strong(&small, &expected, 1, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED));
    SHOW(__c11_atomic_compare_exchange_strong(&small, &expected, 9, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED));
    SHOW(__c11_atomic_fetch_xor(&small, 1, __ATOMIC_SEQ_CST));
    __c11_atomic_thread_fence(__ATOMIC_SEQ_CST);
    SHOW(__atomic_max_fetch(&cells[0], 5, __ATOMIC_SEQ_CST));
    SHOW(__sync_swap(&cells[0], 6));
    SHOW(__sync_add_and_fetch(cells, 1));
}

int main(int count, char **words)
{
    printf("%d %d %u\n", FLIPPED, ROUNDED, turned);
    integers(0x0123456789abcdef, 0x1234, count - 1);
    atomics();
    _Alignas(32) char buffer[64];
    __builtin_memset_inline(buffer, 'x', 8);
    SHOW(__builtin_align_up(buffer + 1, 16) - buffer);
    SHOW(__builtin_bit_cast(uint32_t, 1.0f));
    SHOW(__builtin_floorf(2.5f));
    SHOW(__builtin_lround(2.5));
    SHOW(__builtin_iszero(0.0));
    SHOW(pow(2, 3.0f));
    SHOW(fmax(1.5f, 0.5f));
    SHOW(fabs(3.0f + 4.0f * I));
    SHOW(lround(ldexp(1.25f, 2)));
    Four four = {1, 2, 3, 4};
    SHOW(__builtin_shufflevector(four, four, 3, 0)[0]);
    SHOW(__builtin_LINE());
    printf("%s %s %u\n", @(__builtin_FILE_NAME()).UTF8String, __builtin_FUNCTION(), __builtin_COLUMN());
    __builtin_assume(count > 0);
    if (count > 99)
        __builtin_debugtrap();
}
