/* From a token of preprocessed text back to its place in the file that the user wrote. */
#ifndef GRAMMAR_EXCERPT_H
#define GRAMMAR_EXCERPT_H

#include "grammar/source.h"

typedef struct {
    unsigned number;  /* Later than the token's line, within a macro call of several lines. */
    const char *line; /* The preprocessed line, if the file cannot be read. */
    const char *line_end;
    const char *start; /* Of the token, or of the macro that made it. */
    const char *end;
} Excerpt;

/* files caches what was read, by path. */
Excerpt excerpt_find(Source *source, Table *files, Location where);

#endif
