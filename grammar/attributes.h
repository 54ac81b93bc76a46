/* Reading attributes. parser_state.h has what the grammar itself calls. */
#ifndef GRAMMAR_ATTRIBUTES_H
#define GRAMMAR_ATTRIBUTES_H

#include "grammar/parser_state.h"

/* ---- attributes.c ---- */

/* Reads the name at the cursor, and its arguments if it has any. */
Attribute *attribute_read(Parser *parser);
/* Adds it to the list, unless it is unknown, refused or given the wrong number of arguments. */
void attribute_accept(Parser *parser, AttributeList *list, Attribute *attribute);

/* ---- attribute_qualifiers.c ---- */

/* Turns what the macros __weak, __block and so on expand to back into keywords. */
void tokens_fold_qualifiers(Tokens *tokens, Source *source);
/* Passes the next token if it is of the kind. */
bool parser_take(Parser *parser, int kind);

#endif
