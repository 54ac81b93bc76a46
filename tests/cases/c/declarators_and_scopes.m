// oracle: gcc and clang, compiling this file as C
#include <stdio.h>

typedef int T;
typedef T Row[3], *Pointer, Function(T);
static Function twice;
static int twice(int value) { return 2 * value; }
static int (*pick(int which))(int) { return which ? twice : 0; }
static int (*rows(void))[3] { static Row table[2] = {{1, 2, 3}, {4, 5, 6}}; return table; }
static int (*const (*chooser)[1])(int) = &(int (*const[1])(int)){twice};
static int apply(int function(T), int T) { return function(T); }
static int sum(int count, const int values[static const 1]) { return count ? values[0] + values[count - 1] : 0; }
static int old_style(a, b, c) char a; float c; int *b; { return a + *b + (int)c; }
int tentative, tentative;
int completed[];
int completed[4];
extern int later[];
long unsigned static const int long shuffled = 7;
struct Node;
static int visit(struct Node *);
struct Node { struct Node *next; struct Inner { enum { RED = 4, GREEN } color; } inner; T T; };
static int visit(struct Node *node) { return node ? node->T + visit(node->next) : 0; }
static inline int early(void);
extern inline int shared(void) { return 11; }

static void shadows(void)
{
    T T = sizeof(T);
    { typedef char T; T c[5]; printf("%zu ", sizeof c); }
    { enum { T = 9, U = T + 1 }; printf("%d ", U); }
    for (int T = 0; T < 1; T++)
        ;
    goto T;
T:  printf("%d\n", T);
    struct Node { char only; } local = {1};
    { struct Node; struct Outer { struct Node *link; } outer; struct Node { long wide[2]; };
      printf("%zu %zu\n", sizeof local, sizeof *outer.link); }
    if (sizeof(enum { HIDDEN = 3 }))
        printf("%d\n", HIDDEN);
    int tentative = 5;
    { extern int tentative; printf("%d ", tentative); }
    { int puts(const char *); puts(tentative == 5 ? "local" : "global"); }
}

static int objective_words(int id, int self)
{
    int super = 1, in = 2, out = 3, SEL = 4, Class = 5, nil = 6, YES = 7, _cmd = 8, instancetype = 9;
    int oneway = 1, bycopy = 1, Protocol = 1, IMP = 1, BOOL = 1, nonnull = 1, isa = 1;
    return id + self + super + in + out + SEL + Class + nil + YES + _cmd + instancetype + oneway +
           bycopy + Protocol + IMP + BOOL + nonnull + isa;
}

int main(int argc, char *argv<::>)
<%
    struct Node second = {0, {GREEN}, 2}, first = {&second, {RED}, 1};
    struct Inner inner = second.inner;
    int three = 3;
    printf("%d %d %d %d\n", pick(1)(4), rows()[1][2], (**chooser)(5), apply(twice, 6));
    printf("%d %d %d %d\n", sum(3, rows()[0]), old_style(1, &three, 2.5), visit(&first), inner.color);
    printf("%zu %d %llu %d %d\n", sizeof completed, later[1], shuffled, early(), shared());
    printf("%d %d %d\n", 1[rows()][0], (***twice)(1), argv[argc] == NULL);
    shadows();
    printf("%d\n", objective_words(10, 20));
%>

int later[] = {1, 2};
static inline int early(void) { return 10; }
