/* What clang's C has and gcc's lacks: its own builtins, padded atomic structs and extended vectors.
 */
#ifndef CODEGEN_C_BUILTIN_H
#define CODEGEN_C_BUILTIN_H

#include "codegen/state.h"

/* ---- c/builtin.c ---- */

/* NULL for a call that the C compiler takes as it is. */
Code *lower_builtin_call(Writer *writer, const Expression *call);
Code *lower_bit_cast(Writer *writer, const Expression *cast);

/* ---- c/atomic.c ---- */

/* The struct that holds a padded atomic's value and its padding. */
Code *padded_struct_name(Writer *writer, Record *record);
Code *padded_struct_definition(Writer *writer, Record *record);
/* The value within such a struct. */
Code *without_padding(Writer *writer, Code *padded);
/* An assignment to a padded atomic, or a conversion for initializing one. NULL for others. */
Code *lower_padded_store(Writer *writer, const Expression *expression);

/* ---- c/vector.c ---- */

/* NULL for an expression that gcc would take as it is. */
Code *lower_vector_operation(Writer *writer, const Expression *expression);

#endif
