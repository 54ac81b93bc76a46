/* The older name for these two headers together. */
#include <objc/message.h>
#include <objc/runtime.h>
