// The compiler writes class_ro_t. Realizing a class puts a class_rw_t in front of it, and whatever
// is added later goes there. Lazy realization, which is Apple's way, lets us watch:
// env: ISACC_LAZY_REALIZE=YES
#import <isacc/structure.h>
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

@interface Dog : NSObject
@end

@implementation Dog
- (void)bark {}
@end

@implementation Dog (Tricks)
- (void)sit {}
@end

// Asking for the class by name, or sending it a message, would realize it.
extern struct objc_class dog_class __asm__("OBJC_CLASS_$_Dog");

static void print_list(const method_list_t *list)
{
    printf(" [");
    for (unsigned i = 0; i < list->count; i++)
        printf("%s%s", i ? " " : "", list->entries[i].name);
    printf("]");
}

static void show(const char *moment)
{
    Class cls = (Class)&dog_class;
    printf("%-22s ro:", moment);
    print_list(isacc_class_ro(cls)->baseMethodList);
    const class_rw_t *rw = isacc_class_rw(cls);
    printf("   rw:%s", rw ? "" : " none yet");
    for (unsigned i = 0; rw && i < isacc_list_count(rw->methods); i++)
        print_list(isacc_list_at(rw->methods, i));
    printf("\n");
}

static void roll(id self, SEL _cmd)
{
    printf("%s: %s\n", object_getClassName(self), sel_getName(_cmd));
}

int main(void)
{
    show("before any message");
    [Dog class];
    show("after the first");
    class_addMethod([Dog class], sel_registerName("roll"), (IMP)roll, "v16@0:8");
    show("after class_addMethod");
    return 0;
}
