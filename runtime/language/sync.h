/* What starting and forking need from @synchronized. */
#ifndef RUNTIME_LANGUAGE_SYNC_H
#define RUNTIME_LANGUAGE_SYNC_H

#include "runtime/base/lock.h"

void sync_start(void);
void sync_for_each_lock(void (*action)(struct lock *));
/* Lets go of what the threads that stayed in the parent were holding. */
void sync_did_fork(void);

#endif
