/* The families of names, which say who owns a result. */
#ifndef SEMA_OBJC_FAMILY_H
#define SEMA_OBJC_FAMILY_H

#include "sema/model.h"

/* A family's name is the first word in camel case, after any underscores. */
Family family_named(const char *text);

#endif
