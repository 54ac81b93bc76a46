// oracle: gcc and clang, compiling this file as C
#include <alloca.h>
#include <stdarg.h>
#include <stdio.h>

static int calls;
static int next(void) { return ++calls; }
static int corner(int rows, int columns, int table[*][*]);
static int corner(int rows, int columns, int table[rows][columns]) { return table[rows - 1][columns - 1] + sizeof *table; }
static int effect(int count, char text[count++]) { return count + !text; }

struct Pair { double real; long whole; };
static double total(int count, ...)
{
    va_list list, again;
    va_start(list, count);
    va_copy(again, list);
    double sum = va_arg(again, struct Pair).whole;
    while (count--)
        sum += va_arg(list, struct Pair).real;
    sum += va_arg(list, long double) + va_arg(list, int (*)(void))();
    va_end(again);
    va_end(list);
    return sum;
}

int main(void)
{
    int size = 3;
    typedef int Row[size++];
    Row first, second[2];
    printf("%d %zu %zu\n", size, sizeof first, sizeof second);
    int table[size][size + 1], (*row)[size + 1] = table;
    size = 100;
    row[3][4] = 7;
    printf("%d %td %zu\n", corner(4, 5, table), (char *)(row + 1) - (char *)row, sizeof table);
    size_t once = sizeof(char[next()]), unevaluated = sizeof(next());
    printf("%zu %zu %d\n", once, unevaluated, calls);
    __typeof__(char[next() + 1]) one;
    __typeof__(one) two;
    printf("%zu %zu %d\n", sizeof one, sizeof two, calls);
    char (*cast)[size] = (char (*)[next() + 97])alloca(100);
    __auto_type same = row;
    printf("%zu %d %zu %d\n", sizeof *cast, calls, sizeof *same, effect(1, *cast));
    int index = 0;
    (void)sizeof table[index++];
    printf("%d %d\n", index, ({ int inner[index + 1]; (int)sizeof inner; }));
    printf("%g\n", total(2, (struct Pair){.5, 10}, (struct Pair){.25, 0}, 1.L, next));
}
