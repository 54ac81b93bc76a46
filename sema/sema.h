/* Semantic analysis: gives every name its meaning and every expression its type. */
#ifndef SEMA_SEMA_H
#define SEMA_SEMA_H

#include "sema/model.h"

/* Annotates the tree in place. The unit is fit for codegen only if no error was reported. */
Unit *check_unit(Source *source, DeclarationList declarations);

#endif
