/* The first step: the C compiler's preprocessor, made to accept Objective-C. */
#ifndef DRIVER_PREPROCESS_H
#define DRIVER_PREPROCESS_H

#include "driver/invocation.h"

typedef struct {
    Contents text;
    Contents dependencies; /* With -MD. */
    const char *messages;  /* The preprocessor's, which are yet to be shown; or NULL. */
} Preprocessed;

/* The flags are passed on. With -MD, dependency_flags must send the rules to dependency_path. */
bool preprocess(Invocation *invocation, const Input *input, Words warning_flags,
                Words dependency_flags, const char *dependency_path, Preprocessed *result);

#endif
