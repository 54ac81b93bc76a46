/* Whether a warning is shown: the -W flags, and the diagnostic pragmas before its place. */
#ifndef GRAMMAR_WARNINGS_H
#define GRAMMAR_WARNINGS_H

#include "grammar/source.h"
#include "support/list.h"

typedef enum { WARNING_IGNORED, WARNING_SHOWN, WARNING_AS_ERROR } WarningLevel;

/* Starts as {0}. Pragmas must be added in the order of the text. */
typedef struct {
    ListOf(struct WarningRegion) regions;
} WarningPragmas;

WarningPragmas *diagnostics_pragmas(Source *source);

void warnings_set(Source *source, Location where, const char *flag, WarningLevel level);
void warnings_push(Source *source, Location where);
void warnings_pop(Source *source, Location where);

WarningLevel warning_level(Source *source, Location where, const char *flag);

#endif
