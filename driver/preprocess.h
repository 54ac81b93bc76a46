/* The first step: the C compiler's preprocessor, made to accept Objective-C. */
#ifndef DRIVER_PREPROCESS_H
#define DRIVER_PREPROCESS_H

#include "driver/invocation.h"

typedef struct {
    Contents text;
    Contents dependencies; /* With -MD. */
    bool is_by_clang;
} Preprocessed;

/* dependency_flags are passed on; with -MD they must send the rules to dependency_path. */
bool preprocess(Invocation *invocation, const Input *input, Words dependency_flags,
                const char *dependency_path, Preprocessed *result);

/* Whether the line markers are clang's. */
bool preprocessed_by_clang(const char *text);

#endif
