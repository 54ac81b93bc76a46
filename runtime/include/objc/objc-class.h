/* An older name for the same two headers. */
#include <objc/objc-runtime.h>
