/* The one place where specifiers may say instancetype. */
#ifndef SEMA_C_SPECIFIER_H
#define SEMA_C_SPECIFIER_H

#include "sema/checker.h"

/* As resolve_type_name, for the result of a method. */
Type *resolve_result_type_name(Checker *checker, TypeName *type_name);

#endif
