// A category replaces nothing. Its list goes in front of the class's own, and the first match wins.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>

@interface Person : NSObject
@end

@implementation Person
- (void)run { puts("Person walks briskly"); }
@end

@interface Student : Person
@end

@implementation Student
- (void)run { puts("Student runs to class"); }
@end

@implementation Student (Sport)
- (void)run { puts("Student (Sport) sprints"); }
@end

@implementation Student (Lazy)
- (void)run { puts("Student (Lazy) takes the bus"); }
@end

int main(void)
{
    Student *student = [Student new];
    printf("The category loaded last wins: ");
    [student run];

    puts("The others are still there, in search order:");
    unsigned count;
    Method *methods = class_copyMethodList([Student class], &count);
    for (unsigned i = 0; i < count; i++) {
        void (*run)(id, SEL) = (void (*)(id, SEL))method_getImplementation(methods[i]);
        printf("  %u. ", i + 1);
        run(student, @selector(run));
    }
    free(methods);
    [student release];
    return 0;
}
