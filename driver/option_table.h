/* What becomes of clang's and gcc's options that need no reading of their own. */
#ifndef DRIVER_OPTION_TABLE_H
#define DRIVER_OPTION_TABLE_H

#include <stdbool.h>

typedef enum {
    OPTION_IGNORED,
    OPTION_IGNORED_BY_GCC, /* It goes to clang, and no program needs it of gcc. */
    OPTION_NEEDS_CLANG,    /* It goes to clang, and is an error with gcc. */
    OPTION_FOR_PREPROCESSOR,
    OPTION_NOT_FOR_OBJECTIVE_C, /* It goes to the C compiler, and is an error for a .m file. */
    OPTION_REFUSED,
} OptionTreatment;

typedef struct {
    OptionTreatment treatment;
    const char *patterns; /* As for string_matches(). */
    bool takes_argument;  /* As the next word. */
} OptionRow;

/* The first row that has the option, or NULL. */
const OptionRow *option_table_find(const char *option);

#endif
