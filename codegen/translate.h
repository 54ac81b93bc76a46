/* The compiler proper: preprocessed Objective-C in, C out. */
#ifndef CODEGEN_TRANSLATE_H
#define CODEGEN_TRANSLATE_H

#include <stdio.h>

#include "grammar/options.h"

/* Translates the output of "cc -E", line markers included; text[length] is NUL. Messages go to
 * stderr. After any error it returns false and has written nothing. The C includes <isacc/abi.h>
 * and no other header. */
bool translate(const CompileOptions *options, const char *text, size_t length, FILE *output);

/* Whether the C that translate() wrote has a category or a +load method. Then its place in the link
 * decides which method wins, or runs first. */
bool translation_needs_link_order(const char *c);

#endif
