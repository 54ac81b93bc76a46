// The two chains. isa says where a lookup starts, and superclass says where it goes next.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

@interface Person : NSObject
@end

@implementation Person
@end

@interface Student : Person
@end

@implementation Student
@end

@implementation NSObject (Greeting)
- (void)greet
{
    printf("-greet answered %s\n", object_isClass(self) ? "a class" : "an instance");
}
@end

static void print_step(Class cls)
{
    printf(" -> %s%s", class_isMetaClass(cls) ? "meta " : "", class_getName(cls));
}

// Every isa chain ends at the root metaclass, which is its own class.
static void print_isa_chain(id object)
{
    for (; object_getClass(object) != object; object = object_getClass(object))
        print_step(object_getClass(object));
    printf(" -> itself\n");
}

static void print_superclass_chain(Class cls)
{
    while ((cls = class_getSuperclass(cls)))
        print_step(cls);
    printf(" -> nil\n");
}

int main(void)
{
    Student *student = [Student new];
    printf("isa:        a student");
    print_isa_chain(student);
    printf("superclass: Student");
    print_superclass_chain([Student class]);
    printf("superclass: meta Student");
    print_superclass_chain(object_getClass([Student class]));

    // The metaclasses' chain ends in the root class, so its instance methods serve classes too.
    [student greet];
    [Student greet];
    [student release];
    return 0;
}
