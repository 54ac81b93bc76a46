#include <assert.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NOTHING(...)
#define TWICE(x) ((x) * 2)
#define IS_ONE(x) (x == 1)
#define RUN(x) do { x; } while (0)
#define CHECKED(p) (p ? 1 : 0)
#define FLAG 4

enum colour { RED, GREEN, BLUE };
enum shape { ROUND, SQUARE };
struct record { int small : 1; unsigned two : 2; char name[4]; int tail[1]; };
int work(int);
int careful(void) __attribute__((warn_unused_result));
extern int maybe(void) __attribute__((weak));

void unused(int x, int *p, volatile int *port)
{
    x;                    // warning: result unused
    x + 1;                // warning: result unused
    *p++;                 // warning: result unused
    x == 1;               // warning: equality comparison result unused
    (long)work(x);        // warning: result unused
    careful();            // warning: warn_unused_result
    strlen("a");          // warning: ignoring return value
    x = (x, 2);           // warning: result unused
    RUN(x + 1);           // warning: result unused
    for (x; x; x--) {}    // warning: result unused
    TWICE(x), (void)careful();
    TWICE(x);
    x && work(x);
    x ? work(x) : 0;
    x = ({ work(x); x; });
    assert(x && "text");
    if (0)
        x;
}

int precedence(int x, int y, bool flag)
{
    if (x = y)            // warning: assignment as a condition
        return x & y == 1; // warning: lower precedence
    if ((x == y))         // warning: extraneous parentheses
        return 1 << x + 1; // warning: lower precedence
    while ((x = y) || IS_ONE(x))
        x =-1;
    if (IS_ONE(x))
        x = !flag == y;
    x =+ 1;               // warning: compound assignment
    y = !x == 2 * y;      // warning: only applied to the left
    y = x + flag ? 1 : 2; // warning: lower precedence
    y = x | flag ? 1 : 2; // warning: lower precedence
    y = x && FLAG;        // warning: constant operand
    y = 2 ^ 8;            // warning: exclusive or
    return x & FLAG ? x || y && flag : 0;
}

void layout(int x)
{
    if (x);               // warning: empty body
    if (x) NOTHING(x);
    if (x)
        ;
    while (work(x));
    work(x);
    for (; x; x--);       // warning: empty body
        work(x);
    if (x)
        if (x > 1)
            work(1);
        else              // warning: dangling else
            work(2);
}

long arithmetic(int x, unsigned u, long big, double real, char *text)
{
    x = x / 0;            // warning: division by zero
    x %= 0;               // warning: remainder by zero
    x = x << 32;          // warning: width of type
    x = x >> -1;          // warning: is negative
    x = -1 << 2;          // warning: negative signed value
    x = 4 << 30;          // warning: requires more
    big = 1000000 * 1000000; // warning: overflow in expression
    puts("count: " + x);  // warning: does not append
    puts(text + 'c');     // warning: does not append
    x = abs(real);        // warning: absolute value
    x = abs(big);         // warning: absolute value
    x = abs(u);           // warning: has no effect
    x = x++;              // warning: multiple unsequenced
    text[x] = x++;        // warning: unsequenced modification and access
    printf("%d %d", x, x++); // warning: unsequenced modification and access
    x = work(x++), x = x++ && x, text[x++] = text[u++];
    real = real / 0 + (1 << 31) + fabs(real);
    return sizeof x > 4 ? x >> 32 : big >> 32;
}

void conversions(struct record *record, int x, void *any, enum colour colour)
{
    char c = 300;                 // warning: from 300 to 44
    c = 200;                      // warning: from 200 to -56
    unsigned char bytes[] = {0xFF, -1, 255};
    char more[] = {200, 0xFF};
    x = 2.5;                      // warning: changes the value 2.5
    x = x ? 1e3 : 2.0 * x;
    float real = 2147483647;      // warning: changes the value
    real = real / RAND_MAX;       // warning: changes the value
    x = 'ab' + 'code';            // warning: multi-character
    colour = SQUARE;              // warning: different enumeration type
    record->small = 1;            // warning: from 1 to -1
    record->two = 4;              // warning: from 4 to 0
    record->two = 3, record->small = -1, record->two = ~0;
    x = (int)any;                 // warning: smaller integer type
    any = (char *)x;              // warning: smaller integer type
    any = (void *)(intptr_t)x, any = (void *)1;
    char *end = '\0';             // warning: treated as a null pointer
}

int comparisons(char c, unsigned char u, int x, int *p, long *q, char *text, struct record *record)
{
    x = c == 300;                 // warning: always false
    x = u != -1;                  // warning: always true
    x = x < 0x100000000;          // warning: always true
    x = (x < 1) == 2;             // warning: always false
    x = 0 < x < u;                // warning: mathematical meaning
    x = p == p;                   // warning: self-comparison
    x = x == 0xFFFFFFFF || u >= 0 || u <= 255 || x == -1UL;
    x = RED == ROUND;             // warning: different enumeration types
    x = p == q;                   // warning: distinct pointer types
    x = p == 1;                   // warning: pointer and integer
    x = p < x;                    // warning: pointer and integer
    x = text == "yes";            // warning: string literal
    x = text == '\0';             // warning: null character
    x = record->name != NULL;     // warning: always true
    x = !work;                    // warning: always evaluate
    if (record->name)             // warning: always evaluate
        x = maybe && CHECKED(record->name);
    text = (char *)(x ? p : q);   // warning: pointer type mismatch
    text = x ? text : x;          // warning: pointer/integer
    return *(int *)NULL;          // warning: null pointer
}

__attribute__((nonnull)) int promised(int *p) { return !p; } // warning: nonnull parameter

size_t sizes(int values[8], int *p, struct record *record)
{
    int four[4];
    memset(p, 0, sizeof p);                // warning: different type
    memcpy(record, p, sizeof(struct record *)); // warning: different type
    memset(four, sizeof four, 0);          // warning: transpose
    memset(four, 0, sizeof four);
    memset(four, 0, 20);                   // warning: buffer has size 16
    *p = memcmp(p, four, *p != 0);         // warning: is a comparison
    free(four);                            // warning: non-heap
    four[4] = 0;                           // warning: past the end
    p = &four[5];                          // warning: past the end
    record->name[-1] = 0;                  // warning: before the beginning
    p = &four[4], record->tail[3] = sizeof four[9];
    *p = sizeof(p) / sizeof(p[0]);         // warning: size of the pointer
    *p = sizeof four / sizeof(short);      // warning: number of elements
    *p = sizeof(four + 1);                 // warning: pointer operation
    *p = sizeof(p++);                      // warning: side effects
    return sizeof values;                  // warning: array function parameter
}

void switches(enum colour colour, int x)
{
    switch (colour) { // warning: 'GREEN', 'BLUE' not handled
    case RED:
    case 7: // warning: not in enumerated type
        break;
    }
    switch (colour) {
    case SQUARE:
    default:
        break;
    }
    switch ((char)x) {
    case 300: // warning: does not fit
    case 3 ... 1: // warning: empty case range
        break;
    }
    switch (x > 1) { // warning: boolean value
    case 1:
        break;
    }
}

void formats(int x, long big, long long huge, size_t size, double real, float single, char *text)
{
    static const char kept[] = "%s";
    printf("%d %lx %lld %zu %hx %-5.2f %s %p %c %% %*d", x, big, huge, size, (short)x, single, text, text, x, 1, 2);
    printf("%d", big);            // warning: use '%ld'
    printf("%ld", huge);          // warning: use '%lld'
    fprintf(stderr, "%s", x);     // warning: use '%d'
    printf(kept, x);              // warning: use '%d'
    printf(x ? "%d" : "%f", x);   // warning: use '%d'
    printf(x ? "%d" : "none", x);
    snprintf(text, 4, "%d");      // warning: more '%' conversions
    printf("%2$d %1$s", text, text); // warning: use '%s'
    printf("%1$d %d", x, x);      // warning: cannot mix
    printf("%2$d", x, x);         // warning: not used
    printf("%@", text);           // warning: invalid conversion
    printf("100%");               // warning: incomplete
    printf("%05s", text);         // warning: flag '0'
    printf("", x);                // warning: is empty
    printf(text);                 // warning: not a string literal
    scanf("%d %lf %f %9s %[^]a] %*d %zu", &x, &real, &single, text, text, &size);
    scanf("%d", x);               // warning: has type 'int'
    sscanf(text, "%f", &real);    // warning: has type 'double *'
    size = strlen(NULL);          // warning: null passed
}
