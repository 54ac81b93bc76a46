/* A file's tokens, all scanned before parsing begins, so that the parser may look ahead as far as
 * it likes, and may mend them and start again after an error. */
#ifndef GRAMMAR_TOKENS_H
#define GRAMMAR_TOKENS_H

#include "grammar/tree.h"

typedef enum { MEANING_NONE, MEANING_VALUE, MEANING_TYPE } Meaning;

/* One for each distinct word. */
typedef struct Identifier {
    Name name;
    int kind; /* IDENTIFIER, or a keyword's token. */
    unsigned value;

    /* What the parser has seen of it; see names.c. */
    Meaning meaning;
    bool is_local;
    bool is_type_parameter;
    bool is_later_type; /* A typedef further on in this @implementation declares it. */
    bool is_protocol;
    bool is_ivar;            /* Of any class. */
    bool was_skipped;        /* Its declaration may have been lost to a syntax error. */
    bool is_presumed_type;   /* It was skipped, and then used as a type. */
    const char *tag_keyword; /* Of a struct, union or enum with this name. */
    struct ClassNames *class_names;
} Identifier;

typedef struct {
    Location location;
    Identifier *identifier; /* Of a name or a keyword. */
    int kind;
    unsigned value; /* A keyword's flag, an Operator, or the #pragma pack in force at a '{'. */
} Token;

typedef struct {
    const Token *first;
    const Token *last;
} TokenRange;

/* The tokens lie between two of kind YYEOF, so that each has a neighbour on both sides. */
typedef struct {
    Arena arena; /* For all that the tree does not point to. */
    Token *items;
    unsigned count;
    unsigned capacity;
    Table identifiers;
    DeclarationList pragmas; /* Kept apart, because they may stand between any two tokens. */
} Tokens;

void tokens_scan(Tokens *tokens, Source *source, const char *text, size_t length);
/* After this, adding one token does not move the others. */
void tokens_reserve(Tokens *tokens);
void tokens_insert(Tokens *tokens, unsigned index, Token token);
void tokens_remove(Tokens *tokens, unsigned index, unsigned count);

Identifier *tokens_identifier(Tokens *tokens, Name name);
void keywords_define(Tokens *tokens, Source *source);
/* The keyword that the name makes after an '@', or NULL. */
const Token *keyword_after_at(const char *name);
const char *keyword_after_at_suggestion(Source *source, const char *name);

/* The ')' that closes an opening one, or the last token of the file. */
const Token *token_closing(const Token *open);
/* The reverse. */
const Token *token_opening(const Token *close);
bool token_starts_line(const Token *token);
Location token_end(const Token *token);
Word token_word(const Token *token);
char *token_text(Arena *arena, const Token *token);

#endif
