#include <objc/runtime.h>
#include <stdio.h>

void callFromC(id object, const char *name)
{
    Class cls = object_getClass(object);
    SEL selector = sel_registerName(name);
    printf("C calls %s on a %s\n", name, class_getName(cls));
    ((void (*)(id, SEL))class_getMethodImplementation(cls, selector))(object, selector);
}
