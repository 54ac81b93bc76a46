/* Source pasted from web pages, and what in it would trip the C preprocessor. */
#ifndef DRIVER_PASTED_H
#define DRIVER_PASTED_H

#include "driver/files.h"

/* False, after a message, for a file that is in UTF-16 or UTF-32. */
bool pasted_check_encoding(const char *path, Contents source);

/* Turns Unicode spaces between tokens into plain ones and empties a "#pragma mark" that holds a
 * quote. Every line keeps its number. True if that changed anything. */
bool pasted_clean(Contents *source);

/* For a directive whose first non-ASCII character stands for an ASCII one, a message that says so.
 * Otherwise NULL. */
const char *pasted_explain_directive(const char *line);

#endif
