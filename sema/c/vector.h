/* clang's extended vectors, which the attribute ext_vector_type makes. */
#ifndef SEMA_C_VECTOR_H
#define SEMA_C_VECTOR_H

#include "sema/state.h"

enum { MOST_LANES = 16 };

/* The elements that a name such as xyz or hi picks from a vector. count is 0 if it is no such name.
 */
typedef struct {
    unsigned count;
    unsigned char lanes[MOST_LANES];
} Swizzle;

Swizzle swizzle_named(Name name, long length);
/* Whether it is v.name, for a name that picks several elements. */
bool is_swizzle(const Expression *expression);

Type *extended_vector(Checker *checker, Type *element, const Attribute *attribute);
/* For v.name, once v is checked. */
void check_swizzle(Checker *checker, Expression *member);
/* A number converts to an extended vector by filling it, and one of gcc's vectors to another of its
 * size by keeping its bits. Any other value comes back as it is. */
Expression *fill_vector(Checker *checker, Expression *value, Type *target);
/* For an operator or a compound assignment that is checked, and may have such an operand. */
void settle_vector_operands(Checker *checker, Expression *operation);
/* gcc takes a vector literal for a constant only if it has the qualifiers of its variable. */
void qualify_vector_constant(Expression *initializer, Type *variable);

#endif
