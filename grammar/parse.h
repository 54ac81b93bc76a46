/* From preprocessed text to the tree. */
#ifndef GRAMMAR_PARSE_H
#define GRAMMAR_PARSE_H

#include "grammar/tree.h"

/* text[length] is NUL, and text outlives the tree. After a syntax error, what the parser skipped
 * is missing from the tree, but every node that is there is whole. */
DeclarationList parse(Source *source, const char *text, size_t length);

#endif
