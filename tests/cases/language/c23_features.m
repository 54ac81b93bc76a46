// C23 works through C compilers that are older than it.
// oracle: clang-19
// flags: -std=gnu23 -fobjc-arc
#import <Foundation/Foundation.h>
#include <stdarg.h>
#include <stdckdint.h>
#include <stddef.h>

#define KIND(value) _Generic(value, bool: "bool", nullptr_t: "null", void *: "pointer", \
                             unsigned char: "byte", double: "double", long: "long", default: "other")

constexpr int limit = 1'000;
constexpr double half = limit / 2.0;
constexpr struct { int x, y; } origin = {3, 4};
static auto quarter = half / 2;
static thread_local alignas(32) int table[limit / 0b1'0100];
static_assert(alignof(long) == 8);
enum Small : unsigned char { FIRST [[maybe_unused]] = u8'a', SECOND };

[[nodiscard("why")]] static int second(int, int value) { return value; }
static int nothing() { return 5; }

static long total(...)
{
    va_list list;
    va_start(list);
    long sum = va_arg(list, int);
    sum += (long)va_arg(list, double);
    va_end(list);
    return sum;
}

static int first_extra(int, ...)
{
    va_list list;
    va_start(list);
    int value = va_arg(list, int);
    va_end(list);
    return value;
}

int main(int count, char **)
{
    printf("%s %s %s %s %s\n", KIND(true), KIND(nullptr), KIND(NULL), KIND(u8'a'), KIND(quarter));
    NSString *text = nullptr;
    void (^block)() = nullptr;
    nullptr_t none = nullptr;
    printf("%d %d %d %s\n", text == nullptr, !block, none == NULL, @true.stringValue.UTF8String);
    auto words = @[ @"a", @"b" ];
    const auto length = words.count;
    typeof_unqual(length) copy = length;
    copy++;
    constexpr long local = limit + origin.y;
    static long kept = local;
    printf("%lu %ld %g %zu %d\n", copy, ^{ return kept + local; }(), quarter, sizeof table, SECOND);
    int zero = {}, *pointer = {}, varying[count + 2] = {};
    struct { int a[2]; id object; } empty = {};
    printf("%d %d %d %d\n", zero, pointer == nullptr, varying[2], empty.a[1]);
    long (*indirect)(...) = total;
    printf("%d %d %ld %ld %d\n", second(1, 2), nothing(), total(1, 2.5), indirect(3, 4.5), first_extra(1, 6));
    printf("%d %d\n", __builtin_types_compatible_p(typeof(nothing), int(int)), ckd_add(&zero, INT_MAX, count));
    switch (count) {
    case 0:
        unreachable();
    case 1:
        int declared = 7;
        printf("%d\n", declared);
        [[fallthrough]];
    default:
    }
#if true
    puts("true");
#endif
}
