// flags: -fobjc-arc
#import <Foundation/Foundation.h>

void fill(NSError **error);
void readAll(const id *objects);
static NSError *shared;

void casts(id object, void *raw, long number, CFTypeRef reference)
{
    raw = object;                              // error: bridged cast
    object = raw;                              // error: bridged cast
    raw = (void *)object;                      // error: bridged cast
    object = (id)number;                       // error: disallowed with ARC
    char *bytes = (char *)object;              // error: disallowed with ARC
    object = (__bridge_retained id)raw;        // error: __bridge_retained
    raw = (__bridge_transfer void *)object;    // error: __bridge_transfer
    object = (__bridge NSString *)object;      // error: incompatible types casting
    number = (long)object + (object == raw) + (bytes != NULL);
    object = (__bridge id)raw;
    object = (__bridge_transfer id)reference;
    reference = (__bridge_retained CFTypeRef)object;
    object = (id)0;
    object = NULL;
}

void pointers(void *raw)
{
    id strong = nil;
    __weak id weak = nil;
    id *bare = NULL;                           // error: no explicit ownership
    __weak id *mixed = &strong;                // error: changes retain/release
    __strong id *owned = raw;                  // error: disallowed with ARC
    owned = (__strong id *)raw;
    raw = owned;
    readAll(&strong);
    readAll(&weak);                            // error: changes retain/release
    NSError *local = nil;
    fill(&local);
    fill(raw ? &local : NULL);
    fill(&shared);                             // error: non-local object
}

void stores(void)
{
    __weak id weak = [NSObject new];           // warning: released after assignment
    __unsafe_unretained id unsafe = nil;
    unsafe = [[NSObject alloc] init];          // warning: released after assignment
    weak = @[ unsafe ];                        // warning: released after assignment
    __weak int number = 0;                     // warning: only applies to
}
