// A class is an object too. Its class, the metaclass, holds the class methods.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>

@interface Dog : NSObject
- (void)bark;
+ (Dog *)puppy;
@end

@implementation Dog
- (void)bark
{
    puts("Woof!");
}

+ (Dog *)puppy
{
    return [[self alloc] init];
}
@end

// Prints what an object's isa leads to, and the methods that are kept there.
static void follow_isa(const char *label, id object)
{
    Class isa = object_getClass(object);
    printf("%s has its methods in the %s %s:", label,
           class_isMetaClass(isa) ? "metaclass" : "class", class_getName(isa));
    unsigned count;
    Method *methods = class_copyMethodList(isa, &count);
    for (unsigned i = 0; i < count; i++)
        printf(" %s", sel_getName(method_getName(methods[i])));
    printf("\n");
    free(methods);
}

int main(void)
{
    // Both sends work alike: follow the receiver's isa, and look there for the selector.
    Dog *rex = [Dog puppy];
    [rex bark];

    follow_isa("The instance rex", rex);
    follow_isa("The class Dog", [Dog class]);

    // Sent to a class, -class gives the class itself. Only object_getClass reads the isa.
    printf("[Dog class] is a metaclass: %s\n", class_isMetaClass([Dog class]) ? "yes" : "no");
    [rex release];
    return 0;
}
