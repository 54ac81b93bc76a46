/* What the files that read pragmas share, and what sema may ask of them. */
#ifndef GRAMMAR_PRAGMAS_H
#define GRAMMAR_PRAGMAS_H

#include "grammar/scanner.h"

/* ---- pragmas.c ---- */

/* Moves past a word or a sign, and the space after it, if that comes next. */
bool pragma_take(const char **text, const char *wanted);
/* Moves past any word, and gives it; "" if none comes next. */
const char *pragma_take_word(Scanner *scanner, const char **text);
/* Reports what is still open at the end of the file. */
void scanner_end_pragmas(Scanner *scanner);

/* ---- pack_pragmas.c: text is what follows the pragma's name ---- */

void pragma_pack(Scanner *scanner, Location where, const char *text);
void pragma_align(Scanner *scanner, Location where, const char *text);
void pack_pragmas_end(Scanner *scanner);

/* ---- attribute_pragmas.c ---- */

void pragma_attribute(Scanner *scanner, Location where, const char *text);
void pragma_audit(Scanner *scanner, Location where, const char *text);
void make_name_weak(Source *source, Location where, const char *name);
void attribute_pragmas_end(Source *source);

/* An attribute that a pragma gives to declarations. */
typedef struct GivenAttribute {
    Attribute *attribute;
    unsigned subjects;
    const struct PragmaGroup *group;
    const struct GivenAttribute *next;
} GivenAttribute;

/* Those in force at the location, the latest first. */
const GivenAttribute *attributes_given_at(const Source *source, Location where);
/* The attribute "weak", if a "#pragma weak" anywhere in the file has the name; else NULL. */
Attribute *weakness_given_to(const Source *source, Name name);

#endif
