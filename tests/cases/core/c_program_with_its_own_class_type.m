// A C program that models the runtime may define id, Class and SEL for itself.
#include <stdio.h>
#include <tgmath.h>

typedef struct objc_class *Class;
typedef const char *SEL;
struct objc_class {
    Class superclass;
    SEL name;
};
typedef struct objc_object {
    Class isa;
} *id;

int main(void)
{
    struct objc_class root = {NULL, "Root"}, leaf = {&root, "Leaf"};
    id object = &(struct objc_object){&leaf};
    for (Class class = object->isa; class != NULL; class = class->superclass)
        puts(class->name);
    printf("%zu %g\n", sizeof sqrt(4.0f), pow(2, sqrt(9.0)));
    return 0;
}
