// A block's function stands outside its parent, yet sees all that the parent declared.
#import <objc/NSObject.h>
#include <stdio.h>

static int level = 1;
int later(void);

static int (^countdown(void))(int)
{
    static int calls;
    static int *counter = &calls;
    static int (^step)(int) = ^(int left) {
        ++*counter;
        return left > 0 ? step(left - 1) : *counter;
    };
    return step;
}

int main(void)
{
    const int length = 3;
    enum { FIRST = length + 1, SECOND };
    typedef struct {
        char bytes[length];
    } Small;
    long unseen[5];
    int level = 2;
    {
        extern int level;
        extern int defined_last;
        printf("%d\n", level + defined_last + ^{ return level + defined_last + later(); }());
    }
    ^(int choice) {
        static int start = length * 2;
        switch (choice) {
        case length:
            printf("%d %d %zu %zu %d\n", level, SECOND, sizeof(Small), sizeof unseen, start);
        }
        printf("%s\n", __func__);
    }(3);
    printf("%d\n", countdown()(4));
    return 0;
}

int defined_last = 10;

int later(void)
{
    return 100;
}
