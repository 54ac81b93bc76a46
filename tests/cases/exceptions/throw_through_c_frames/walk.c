#include <stdio.h>

void walk(int depth, void (*visit)(int))
{
    if (depth == 5)
        return;
    visit(depth);
    walk(depth + 1, visit);
    printf("leaving %d\n", depth);
}
