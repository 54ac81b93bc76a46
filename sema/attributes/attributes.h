/* Sema's work on attributes, whose table is grammar/attributes.def. */
#ifndef SEMA_ATTRIBUTES_ATTRIBUTES_H
#define SEMA_ATTRIBUTES_ATTRIBUTES_H

#include "sema/state.h"

/* ---- placement.c: these change the tree, and may be repeated ---- */

/* Adds the attributes that pragmas give, and reports and removes those that do not belong. This
 * reaches into tags and containers, but not into parameter lists or bodies. */
void settle_attributes(Checker *checker, const Declaration *declaration);
void settle_parameter_attributes(Checker *checker, const Declaration *parameter);

/* ---- meaning.c ---- */

/* Keeps from the C those attributes that clang takes on such a subject and gcc does not. */
void withhold_unsuitable(AttributeList attributes, unsigned subject);
/* For a function that names itself, which gcc must not be forced to inline. */
void note_recursion(const Symbol *function);
/* Does what depends on the kind of declaration, which subject gives as a set of Subject. */
void follow_placed_attributes(Checker *checker, unsigned subject, const Specifiers *specifiers,
                              Declarator *declarator);
/* "#pragma unused(a, b)". */
void follow_unused_pragma(Checker *checker, const Declaration *pragma);

/* ---- signature.c ---- */

/* function is the type of a function or a method. */
void check_function_attributes(Checker *checker, AttributeList attributes, Type *function);
void check_parameter_attributes(Checker *checker, AttributeList attributes, Type *type);

/* ---- types.c ---- */

/* What mode and vector_size make of the type of the specifiers. */
Type *apply_base_attributes(Checker *checker, Type *base, AttributeList attributes);
/* The qualifiers that objc_ownership states. */
unsigned ownership_attributes(Checker *checker, AttributeList attributes);
/* What the others make of the whole type declared. */
Type *apply_declared_attributes(Checker *checker, Type *type, AttributeList attributes);
/* In the C, a pointer with the attribute NSObject is an id. This is the checked value as something
 * that can be dereferenced. */
Expression *as_c_pointer(Checker *checker, Expression *value);

#endif
