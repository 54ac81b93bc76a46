/* What the two root classes share of forwarding. */
#import "base/internal.h"

/* nil if neither the class nor its protocols have the method. */
NSMethodSignature *signature_in_class(Class cls, SEL selector);
NORETURN void raise_unrecognized(id receiver, SEL selector);
