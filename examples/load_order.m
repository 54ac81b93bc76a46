// +load is called as the program loads: superclasses, then subclasses, then categories.
// +initialize is a message, sent before a class's first, so it is inherited like any other.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

@interface Person : NSObject
@end

@interface Student : Person
@end

// The source has these in the opposite order to the one in which they load.
@implementation Person (Manners)
+ (void)load { puts("+[Person(Manners) load]"); }
@end

@implementation Student
+ (void)load { puts("+[Student load]"); }
@end

@implementation Person
+ (void)load { puts("+[Person load]"); }
+ (void)initialize { printf("+[Person initialize], for %s\n", class_getName(self)); }
@end

__attribute__((constructor)) static void before_main(void)
{
    puts("a C constructor");
}

int main(void)
{
    puts("main");
    [Student class];
    puts("a second message initializes nothing");
    [Student class];
    return 0;
}
