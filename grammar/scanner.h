/* What lexer.l does with the text that it matches. */
#ifndef GRAMMAR_SCANNER_H
#define GRAMMAR_SCANNER_H

#include "grammar/tokens.h"

/* Takes the place of a character that has been reported. */
#define SCANNER_REJECTED '\001'

typedef struct {
    Source *source;
    Tokens *tokens;
    SourceLine line;           /* The line being scanned. */
    const SourceLine *lasting; /* Its copy in the arena, once a location needs one. */
    unsigned pack;
    struct SavedPack *saved_packs;
} Scanner;

Location scanner_location(Scanner *scanner, const char *text, size_t length);
void scanner_add(Scanner *scanner, const char *text, size_t length, int kind, unsigned value);
void scanner_add_name(Scanner *scanner, const char *text, size_t length, Name name);
void scanner_add_word(Scanner *scanner, const char *text, size_t length);
void scanner_newline(Scanner *scanner, const char *next);
/* Reports text that is no token, and adds one that no rule of the grammar takes. */
void scanner_reject(Scanner *scanner, const char *text, size_t length, const char *message);

/* Takes a run of word characters, some beyond ASCII. If spaces or punctuation hide among them, it
 * overwrites those with ASCII and returns false, and the run must be scanned again. */
bool scanner_add_extended_word(Scanner *scanner, char *text, size_t length);

/* text is a line from its '#' on, and ends with a NUL. */
void scanner_directive(Scanner *scanner, const char *text, size_t length);
void scanner_pragma(Scanner *scanner, Location where, const char *text);

#endif
