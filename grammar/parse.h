/* From preprocessed text to the tree. */
#ifndef GRAMMAR_PARSE_H
#define GRAMMAR_PARSE_H

#include "grammar/tree.h"

/* How deep the tree may be, counting expressions, statements and types together. */
enum { NESTING_LIMIT = 10000 };

/* text[length] is NUL, and text outlives the tree. After a syntax error the tree holds only what
 * can be checked without a cascade of further errors, and every node that is there is whole. */
DeclarationList parse(Source *source, const char *text, size_t length);

#endif
