// +load runs for all classes, then all categories, in link order with superclasses first, before
// any C constructor. oracle: objc4-source
#include <stdio.h>

__attribute__((constructor)) static void earliestConstructor(void)
{
    printf("C constructor\n");
}

int main(void)
{
    printf("main\n");
    return 0;
}
