/* As in clang, __block and the ownership qualifiers are macros for attributes. The grammar takes
 * them as keywords, which can say which pointer of a declarator they belong to. */
#include <string.h>

#include "grammar/attribute_table.h"
#include "grammar/attributes.h"
#include "grammar/parser.tab.h"

/* __attribute__ ( ( name ( argument ) ) ) */
enum { SPELLING_LENGTH = 9, NAME_INDEX = 3, ARGUMENT_INDEX = 5 };

static const struct {
    const char *argument;
    const char *keyword;
    Qualifier qualifier;
} ownerships[] = {
    {"strong", "__strong", QUALIFIER_STRONG},
    {"weak", "__weak", QUALIFIER_WEAK},
    {"none", "__unsafe_unretained", QUALIFIER_UNSAFE_UNRETAINED},
    {"autoreleasing", "__autoreleasing", QUALIFIER_AUTORELEASING},
};

enum { OWNERSHIP_COUNT = sizeof ownerships / sizeof *ownerships };

static size_t ownership_index(const char *argument)
{
    size_t index = 0;
    while (index < OWNERSHIP_COUNT && strcmp(ownerships[index].argument, argument) != 0)
        index++;
    return index;
}

unsigned ownership_named(const char *argument)
{
    size_t index = ownership_index(argument);
    return index < OWNERSHIP_COUNT ? ownerships[index].qualifier : 0;
}

/* The keyword that the tokens from first on spell out, or NULL. */
static const char *keyword_spelled_at(const Token *first)
{
    static const int kinds[SPELLING_LENGTH] = {ATTRIBUTE_KEYWORD, '(', '(', IDENTIFIER, '(',
                                               IDENTIFIER,        ')', ')', ')'};
    for (size_t index = 0; index < SPELLING_LENGTH; index++) {
        if (first[index].kind != kinds[index])
            return NULL;
    }
    Name name = first[NAME_INDEX].identifier->name;
    Name argument = first[ARGUMENT_INDEX].identifier->name;
    if (strcmp(name, "__blocks__") == 0 && strcmp(argument, "byref") == 0)
        return "__block";
    size_t index =
        strcmp(name, "objc_ownership") == 0 ? ownership_index(argument) : OWNERSHIP_COUNT;
    return index < OWNERSHIP_COUNT ? ownerships[index].keyword : NULL;
}

static bool ends_method_type(const Token *close)
{
    const Token *open = token_opening(close);
    return open->kind == '(' &&
           (open[-1].kind == ':' || open[-1].kind == '-' || open[-1].kind == '+');
}

/* No keyword fits in "id object __weak;", "void (__weak ^block)()" or "take:(id) __strong object",
 * and there sema reads the attribute. In a kernel header's "__u32 __block;" the keyword is taken as
 * a member's name. */
static bool stays_an_attribute(const Token *before, const Token *after)
{
    if (before->kind == '(' && (after->kind == '^' || after->kind == '*'))
        return true;
    if (before->kind == ')' && ends_method_type(before))
        return true;
    return (before->kind == IDENTIFIER || before->kind == ']' || before->kind == ')') &&
           (after->kind == ';' || after->kind == '=' || after->kind == ',' || after->kind == ')') &&
           !before->location.line->in_system_header;
}

/* The text changes too, so that a message finds the keyword in the user's line. */
static Location respell(const Token *first, const char *keyword)
{
    Location location = first->location;
    Location last = first[SPELLING_LENGTH - 1].location;
    if (last.line != location.line)
        return location;
    char *text = (char *)location_position(location);
    memset(text, ' ', last.offset + last.length - location.offset);
    location.length = (unsigned)strlen(keyword);
    memcpy(text, keyword, location.length);
    return location;
}

void tokens_fold_qualifiers(Tokens *tokens, Source *source)
{
    Token *kept = &tokens->items[1];
    for (const Token *token = kept; token < &tokens->items[tokens->count]; kept++) {
        const char *keyword = token->kind == ATTRIBUTE_KEYWORD ? keyword_spelled_at(token) : NULL;
        if (keyword == NULL || stays_an_attribute(kept - 1, token + SPELLING_LENGTH)) {
            *kept = *token++;
            continue;
        }
        Identifier *identifier = tokens_identifier(tokens, source_name(source, keyword));
        *kept = (Token){.location = respell(token, keyword),
                        .identifier = identifier,
                        .kind = identifier->kind,
                        .value = identifier->value};
        token += SPELLING_LENGTH;
    }
    tokens->count = (unsigned)(kept - tokens->items);
}
