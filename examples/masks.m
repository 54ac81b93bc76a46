// Two words hold a pointer with flags packed around it: an object's isa, and a class's bits.
#import <isacc/structure.h>
#import <objc/NSObject.h>
#include <stdio.h>

@interface Dog : NSObject
@end

@implementation Dog
@end

int main(void)
{
    Dog *rex = [[[Dog new] retain] retain];
    isa_t isa = *(isa_t *)rex;
    printf("isa is the class:             %s\n", isa.cls == [Dog class] ? "yes" : "no");
    Class cls = (Class)(isa.bits & ISA_MASK);
    printf("isa & ISA_MASK is the class:  %s\n", cls == [Dog class] ? "yes" : "no");
    printf("extra_rc after two retains:   %d\n", (int)isa.extra_rc);

    uintptr_t bits = ((struct objc_class *)cls)->bits.bits;
    class_rw_t *rw = (class_rw_t *)(bits & FAST_DATA_MASK);
    printf("bits & FAST_DATA_MASK is the class_rw_t of %s\n", rw->ro->name);
    printf("FAST_HAS_DEFAULT_RR, below the mask: %d\n", (bits & FAST_HAS_DEFAULT_RR) != 0);

    for (int count = 3; count > 0; count--)
        [rex release];
    return 0;
}
