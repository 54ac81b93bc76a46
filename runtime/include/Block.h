/* Moving blocks to the heap and counting references to them. */
#ifndef _Block_H_
#define _Block_H_

#include <objc/objc-api.h>

/* Copies a stack block to the heap, retains a heap block, and returns a global one as it is. */
OBJC_EXPORT void *_Block_copy(const void *block);
OBJC_EXPORT void _Block_release(const void *block);
/* The block's type encoding, or NULL if it has none. */
OBJC_EXPORT const char *_Block_signature(void *block);

/* The compiler's copy and dispose helpers call these for each captured object. */
OBJC_EXPORT void _Block_object_assign(void *to, const void *object, int field);
OBJC_EXPORT void _Block_object_dispose(const void *object, int field);

/* The classes __NSGlobalBlock__, __NSStackBlock__ and __NSMallocBlock__. */
OBJC_EXPORT void *_NSConcreteGlobalBlock[32];
OBJC_EXPORT void *_NSConcreteStackBlock[32];
OBJC_EXPORT void *_NSConcreteMallocBlock[32];

#define Block_copy(...) ((__typeof__(__VA_ARGS__))_Block_copy((const void *)(__VA_ARGS__)))
#define Block_release(...) _Block_release((const void *)(__VA_ARGS__))

#endif
