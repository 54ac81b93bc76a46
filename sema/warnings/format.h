/* One call's format, as format.c finds it and specifiers.c reads it. */
#ifndef SEMA_WARNINGS_FORMAT_H
#define SEMA_WARNINGS_FORMAT_H

#include "sema/warnings/topics.h"

typedef struct {
    Checker *checker;
    Location where;
    ExpressionList arguments; /* Those that the format describes. */
    bool has_arguments;       /* False where they come in a va_list. */
    bool is_scanning;
    bool is_of_scanf; /* Of the library's own functions. */
    bool has_objects;
    bool is_unread;    /* Reading stopped short, so that unused arguments are no news. */
    long least_length; /* Of what it prints. */
    Table used;        /* The arguments that any of its possible strings uses. */
} Format;

void format_read(Format *format, const Characters *characters);

#endif
