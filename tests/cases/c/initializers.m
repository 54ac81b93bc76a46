// oracle: gcc and clang, compiling this file as C
#include <stddef.h>
#include <stdio.h>
#include <uchar.h>
#include <wchar.h>

#define COUNT(array) (int)(sizeof(array) / sizeof *(array))
struct Point { int x, y; };
struct Shape { char name[4]; struct Point corners[2]; union { int whole; struct { short low, high; }; }; };
struct Flexible { int count; int values[]; };
union Either { char small; double large; };
struct Empty {};

static int sparse[] = {[5] = 1, 2, [2] = 3, [8 ... 10] = 4};
static struct Shape elided[] = {"ab", 1, 2, 3, 4, 5, "cd", {6}, .0 > 1};
static struct Shape deep[] = {[1].corners[1].x = 7, 8, 9, [2].high = 3};
static char words[][4] = {"one", {"two"}, {'s', 'i', 'x'}, "four"};
static struct Flexible flexible = {2, {8, 9}};
static int *inside = &elided[0].corners[1].y, *literal = (int[]){4, 5, 6} + 1;
static const char *tail = "abcdef" + 2, *other = &"xyz"[1];
static long distance = (char *)&((struct Shape *)0)->high - (char *)0;
static union Either either = {.large = 1.5};
static struct Point copied = (struct Point){3, 4};
static void *itself = &itself;
static wchar_t wide[] = L"é" "\U0001F600";
static char16_t utf16[] = u"\U0001F600a";
static char32_t utf32[] = U"\U0001F600a";
static char escapes[] = u8"\u00e9" "\x41" "B\101\0\e\?" "??" "/";
static const int limit = 3;
static int folded = limit * 2, braced = {5};
static double mixed[] = {1 / 2, 1 / 2., 0x1.8p1, 1e-1f > 0.1, 0b101, 017, 'ab' & 0xff};

int main(void)
{
    printf("%d %d %d %d\n", COUNT(sparse), sparse[6], sparse[9], COUNT(elided));
    printf("%d %d %d %d\n", COUNT(deep), deep[1].corners[1].y, deep[1].whole, deep[2].high);
    printf("%d %.4s %d %d %d\n", COUNT(words), words[3], flexible.values[1], *inside, *literal);
    printf("%s %s %ld %g %d %d\n", tail, other, distance, either.large, copied.y, itself == &itself);
    printf("%d %d %d %d %x\n", COUNT(wide), COUNT(utf16), COUNT(utf32), COUNT(escapes), utf16[1]);
    printf("%d %d %zu\n", folded, braced, sizeof(struct Empty));
    for (int index = 0; index < COUNT(mixed); index++)
        printf("%g ", mixed[index]);

    struct Point point = {.y = 2}, pair[] = {point, 5, 6, point};
    struct Shape shape = {.corners = {point, [1].y = 4}, .low = 1, 2};
    int none[3] = {}, zero[0];
    printf("\n%d %d %d %d %zu\n", COUNT(pair), pair[1].y, shape.high, none[2], sizeof zero);
    int *lasting = (int[]){1, 2, 3};
    (struct Point){1, 2}.x = 5;
    printf("%d %zu %g\n", lasting[2], sizeof (char[]){"hello"}, ((union Either)2.5).large);
    printf("%zu %zu\n", offsetof(struct Shape, corners[1].y), offsetof(struct Shape, corners[point.y]));
}
