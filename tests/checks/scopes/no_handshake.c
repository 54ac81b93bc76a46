/* Preloaded, this sends every returned object through the pool. Which ones skip it is a compiler's
 * own choice; without that choice, two compilers must agree on how many objects are alive. */
#include <objc/objc-internal.h>

id objc_retainAutoreleasedReturnValue(id object)
{
    return objc_retain(object);
}

id objc_unsafeClaimAutoreleasedReturnValue(id object)
{
    return object;
}
