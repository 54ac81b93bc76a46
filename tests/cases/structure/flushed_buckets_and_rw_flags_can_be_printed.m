// oracle: design
// Articles print each bucket's key as a selector, and rw's flags as a number.
#import <isacc/structure.h>
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

@interface Lamp : NSObject
@end
@implementation Lamp
- (void)on {}
@end

static void print_keys(Class cls)
{
    const cache_t *cache = &((struct objc_class *)cls)->cache;
    for (unsigned i = 0; i <= cache->_mask; i++)
        if (cache->_buckets[i]._key)
            printf("%u %s\n", cache->_occupied, sel_getName(cache->_buckets[i]._key));
}

int main(void)
{
    Class cls = objc_getClass("Lamp");
    Lamp *lamp = class_createInstance(cls, 0);
    [lamp on];
    print_keys(cls);
    method_exchangeImplementations(class_getInstanceMethod(cls, @selector(on)),
                                   class_getInstanceMethod(cls, @selector(on)));
    print_keys(cls);
    [lamp on];
    print_keys(cls);
    printf("%#x %#x\n", isacc_class_rw(cls)->flags, isacc_class_rw(object_getClass(cls))->flags);
    object_dispose(lamp);
}
