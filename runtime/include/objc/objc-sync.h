/* The recursive lock that @synchronized takes, one for each address. */
#ifndef _OBJC_SYNC_H_
#define _OBJC_SYNC_H_

#include <objc/objc.h>

enum { OBJC_SYNC_SUCCESS = 0, OBJC_SYNC_NOT_OWNING_THREAD_ERROR = -1 };

OBJC_EXPORT int objc_sync_enter(id object);
OBJC_EXPORT int objc_sync_exit(id object);

#endif
