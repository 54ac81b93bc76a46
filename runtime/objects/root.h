/* What NSObject needs from the runtime beyond its public functions. Neither takes a lock. */
#ifndef RUNTIME_OBJECTS_ROOT_H
#define RUNTIME_OBJECTS_ROOT_H

#include <objc/objc.h>

/* Whether cls is ancestor or descends from it. */
__attribute__((visibility("hidden"))) BOOL class_inherits_from(Class cls, Class ancestor);
__attribute__((visibility("hidden"), noreturn)) void
abort_on_unrecognized_selector(id receiver, SEL selector, const char *remark);

#endif
