/* Members and elements. */
#ifndef CODEGEN_C_LVALUE_H
#define CODEGEN_C_LVALUE_H

#include "codegen/state.h"

Code *lower_member(Writer *writer, const Expression *member);
Code *lower_index(Writer *writer, const Expression *index);

#endif
