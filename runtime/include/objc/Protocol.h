/* The class of the objects that @protocol() gives. objc/runtime.h has the functions on them. */
#ifndef _OBJC_PROTOCOL_H_
#define _OBJC_PROTOCOL_H_

#include <objc/NSObject.h>

#ifdef __OBJC__
@interface Protocol : NSObject
@end
#endif

#endif
