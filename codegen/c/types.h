/* How the C spells types and attributes. */
#ifndef CODEGEN_C_TYPES_H
#define CODEGEN_C_TYPES_H

#include "codegen/state.h"

/* ---- c/type.c, c/record.c, c/attribute.c ---- */

Code *declare_as(Writer *writer, Type *type, Code *declarator);
Code *spell(Writer *writer, Type *type);
/* Without qualifiers, and fit for a cast or a temporary anywhere. */
Type *plain_type(Writer *writer, Type *type);
Code *zero_of(Writer *writer, Type *type);
/* The head of a function that takes the leading parameters, and then those of its type. */
Code *function_head(Writer *writer, Type *function, const char *name, Code *leading);
/* The name under which a function receives the parameter. */
const char *parameter_name(Writer *writer, Symbol *parameter);
Code *lower_record(Writer *writer, Record *record);
Code *lower_enumerator(Writer *writer, Symbol *enumerator);
/* Those that mean something to cc, with a space before them. */
Code *lower_attributes(Writer *writer, AttributeList attributes);
Code *lower_method_attributes(Writer *writer, AttributeList attributes);
/* Those that say how a function's code is compiled. */
Code *lower_compiling_attributes(Writer *writer, AttributeList attributes);

#endif
