// oracle: gcc and clang, compiling this file as C
#include <setjmp.h>
#include <stdio.h>

static void copy(char *to, const char *from, int count)
{
    int rounds = (count + 2) / 3;
    switch (count % 3) {
    case 0: do { *to++ = *from++; __attribute__((fallthrough));
    case 2:      *to++ = *from++; __attribute__((fallthrough));
    case 1:      *to++ = *from++;
            } while (--rounds > 0);
    }
}

static int interpret(const char *program)
{
    static void *const steps[] = {&&stop, &&add, &&twice};
    static const int offsets[] = {&&stop - &&stop, &&add - &&stop};
    int value = 0;
    goto *(&&stop + offsets[1]);
add:   value++;    goto *steps[*program++ - '0'];
twice: value *= 2; goto *steps[*program++ - '0'];
stop:  return value;
}

#define FIND(text, wanted)                                                                         \
    ({ __label__ found; int index = 0;                                                             \
       for (; text[index]; index++) if (text[index] == wanted) goto found;                         \
       index = -1; found: index; })

static const char *kind(int character)
{
    switch (character) {
        int unreached;
    default: return "other";
    case '0' ... '9': unreached = 1; if (!unreached) case '_': return "mark"; return "digit";
    }
}

static void say(int *value) { printf("end %d, ", *value); }
static jmp_buf landing;
static _Noreturn void leap(void) { longjmp(landing, 4); }
__attribute__((constructor)) static void before(void) { puts("before"); }
__attribute__((destructor)) static void after(void) { puts("after"); }

static int cleans(void)
{
    __attribute__((cleanup(say))) int outer = 1;
    for (int round __attribute__((cleanup(say))) = 5; round < 9; round++) {
        int inner __attribute__((cleanup(say))) = round * 10;
        if (round == 5)
            continue;
        outer += ({ if (round == 7) goto out; round; });
    }
out:
    return outer++;
}

int main(void)
{
    char text[8] = "";
    copy(text, "abcdefg", 5);
    printf("%s %d %d\n", text, interpret("2120"), FIND(text, 'c') + FIND(text, 'z'));
    printf("%s %s %s\n", kind('4'), kind('_'), kind('?'));
    printf("%d\n", cleans());
    if (text[0]) { if (text[7]) puts("wrong"); } else puts("wrong");
    volatile int tries = 0;
    switch (setjmp(landing)) {
    case 0: tries++; leap();
    case 4: printf("landed %d %s\n", tries, __func__);
    }
    int total = 0;
    for (struct { int index; double half; } loop = {0, .5}; loop.index < 4; loop.index++)
        total += loop.index * loop.half;
    do total++; while (0);
    goto middle;
    while (total < 9) { total += 2; middle: total++; }
    printf("%d\n", total);
}
