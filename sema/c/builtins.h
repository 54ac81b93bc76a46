/* What sema and codegen both know of the builtin functions. */
#ifndef SEMA_C_BUILTINS_H
#define SEMA_C_BUILTINS_H

#include "sema/type.h"

typedef enum { BUILTIN_PASSED, BUILTIN_PURE, BUILTIN_LOWERED } BuiltinTreatment;

/* One line of builtins.def. */
typedef struct {
    const char *name;
    const char *signature;
    BuiltinTreatment treatment;
} Builtin;

/* NULL if there is none. */
const Builtin *builtin_find(const char *name);
/* Without __builtin_, __atomic_ and the like. NULL if the name has no such prefix. */
const char *builtin_stem(const char *name);
/* The builtin that a checked call names, or NULL. What the C compiler's own headers do with vectors
 * is left to it. */
const Builtin *builtin_called(const Expression *call);
/* The value of a builtin that computes with integers, if it has one for these. width is the number
 * of bits in the first. */
bool builtin_compute(const char *stem, const uint64_t arguments[2], int width, uint64_t *result);

#endif
