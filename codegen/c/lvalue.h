/* Members and elements. */
#ifndef CODEGEN_C_LVALUE_H
#define CODEGEN_C_LVALUE_H

#include "codegen/state.h"

Code *lower_member(Writer *writer, const Expression *member);
Code *lower_index(Writer *writer, const Expression *index);
/* Evaluates the lvalue's operands in steps, so that nothing later can change which place it is. */
Code *pin_lvalue(Writer *writer, Code *steps, const Expression *lvalue);
/* Whether it is all or part of a __block variable, which moves when a block is copied. */
bool is_in_byref(const Expression *lvalue);
/* gcc computes with such a one in the field's own width, and clang in its declared type. */
bool is_wide_bit_field(const Expression *expression);

#endif
