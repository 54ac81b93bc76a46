/* What the files that work out constants share. A budget bounds the number of const variables that
 * one question may read, since each may name the one before many times. */
#ifndef SEMA_C_CONSTANT_H
#define SEMA_C_CONSTANT_H

#include "sema/state.h"

enum { MOST_VARIABLES = 10000 };

/* ---- constant.c ---- */

bool constant_integer_within(const Expression *expression, int64_t *value, int *budget);

/* ---- constant_object.c: each gives NULL where it does not know ---- */

/* The initializer of a constant object, or of such an element or member. */
const Expression *constant_initial_value(const Expression *lvalue, int *budget);
/* The list or the string that an array is, or that a constant pointer starts at. */
const Expression *constant_elements(const Expression *base, int *budget);
const Expression *constant_element(const Expression *list, long position);
/* Replaces whatever the expression reads from constant objects with its value. */
void fold_readings(Checker *checker, Expression *expression);
/* Replaces a constant struct by its list, so the reading must be a whole initializer. */
void fold_struct_reading(Expression *reading);

/* ---- constant_call.c ---- */

/* For the builtins on integers, and for strlen and strcmp. The bits may need cutting to size. */
bool constant_call(const Expression *call, uint64_t *bits, int *budget);

#endif
