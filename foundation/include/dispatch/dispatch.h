/* The one part of Grand Central Dispatch that is here: running something exactly once. */
#pragma once

#include <objc/objc-api.h>
#include <stdint.h>

ISACC_BEGIN_DECLARATIONS

/* Must have static storage and start as zero. */
typedef intptr_t dispatch_once_t;
typedef void (*dispatch_function_t)(void *);

void dispatch_once_f(dispatch_once_t *predicate, void *context, dispatch_function_t function);

#ifdef __BLOCKS__
typedef void (^dispatch_block_t)(void);
void dispatch_once(dispatch_once_t *predicate, dispatch_block_t block);
#endif

ISACC_END_DECLARATIONS
