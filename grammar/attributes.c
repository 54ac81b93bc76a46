/* Reads __attribute__((...)) lists, whose arguments follow no one grammar, into a single token. */
#include <string.h>

#include "grammar/parser.tab.h"
#include "support/text.h"

enum { ATTRIBUTE_NESTING_LIMIT = 8 };

/* Kernel and libc headers have members and parameters called __unused and __block. */
bool token_is_used_as_name(const Token *token)
{
    int before = token[-1].kind;
    int after = token[1].kind;
    if (before == '.' || before == ARROW)
        return true;
    if (after == ')')
        return token->kind == BLOCK_STORAGE;
    if (after != ';' && after != '[' && after != ':' && after != ',' && after != '=')
        return false;
    if (before != IDENTIFIER)
        return before != ')' && before != ']';
    return token[-1].identifier->meaning == MEANING_TYPE || token[-2].kind == STRUCT ||
           token[-2].kind == ENUM;
}

bool token_starts_attribute(const Token *token)
{
    return token->kind == ATTRIBUTE_KEYWORD ||
           (token->kind == UNUSED && !token_is_used_as_name(token));
}

static Name bare_name(Source *source, Name name)
{
    size_t length = strlen(name);
    if (strncmp(name, "__", 2) != 0 || length == 2)
        return name;
    size_t suffix = length > 4 && strcmp(name + length - 2, "__") == 0 ? 2 : 0;
    return name_intern(&source->arena, &source->names, name + 2, length - 2 - suffix);
}

static bool takes_expressions(Name name)
{
    static const char *const names[] = {
        "nonnull",    "aligned",    "vector_size", "ext_vector_type", "cleanup",
        "malloc",     "alloc_size", "alloc_align", "assume_aligned",  "constructor",
        "destructor", "alias",      "ifunc",       "weakref",
    };
    for (size_t index = 0; index < sizeof names / sizeof *names; index++) {
        if (strcmp(names[index], name) == 0)
            return true;
    }
    return false;
}

const char *attribute_arguments_text(Parser *parser, const Token *open)
{
    const Token *close = token_closing(open);
    Text text = {.arena = parser->arena};
    const char *previous_end = NULL;
    for (const Token *token = open + 1; token < close; token++) {
        const char *start = location_position(token->location);
        if (previous_end != NULL && start > previous_end)
            text_add_character(&text, ' ');
        size_t length = token->kind == SHIFT_RIGHT ? 1 : token->location.length;
        text_add_bytes(&text, start, length);
        previous_end = start + length;
    }
    return text_string(&text);
}

static ExpressionList parse_values(Parser *parser)
{
    if (parser->attribute_depth == ATTRIBUTE_NESTING_LIMIT) {
        parser_fail(parser, parser->cursor, "attributes are nested more than 8 deep");
        return (ExpressionList){0};
    }
    parser->attribute_depth++;
    parser->starts_arguments = true;
    parser->arguments = (ExpressionList){0};
    yyparse(parser);
    parser->attribute_depth--;
    return parser->arguments;
}

static Attribute *read_attribute(Parser *parser)
{
    const Token *word = parser->cursor++;
    Attribute *attribute = arena_new(parser->arena, Attribute, .location = word->location,
                                     .name = bare_name(parser->source, word->identifier->name));
    const Token *open = parser->cursor;
    if (open->kind != '(' || word->kind == UNUSED)
        return attribute;

    const Token *close = token_closing(open);
    if (close->kind != ')') {
        parser_fail(parser, open, "this '(' of an attribute is never closed");
        return attribute;
    }
    attribute->arguments = attribute_arguments_text(parser, open);
    if (takes_expressions(attribute->name))
        attribute->values = parse_values(parser);
    parser->cursor = close + 1;
    return attribute;
}

static bool take(Parser *parser, int kind)
{
    bool is_next = parser->cursor->kind == kind;
    parser->cursor += is_next;
    return is_next;
}

static void require_twice(Parser *parser, int kind)
{
    for (int count = 0; count < 2; count++) {
        if (!take(parser, kind))
            parser_fail_expecting(parser, parser->cursor, kind);
    }
}

static void read_list(Parser *parser, AttributeList *list)
{
    require_twice(parser, '(');
    do {
        if (parser->cursor->identifier != NULL && parser->failure.token == NULL)
            list_add(parser->arena, list, read_attribute(parser));
    } while (take(parser, ','));
    require_twice(parser, ')');
}

AttributeGroup *attributes_read(Parser *parser)
{
    AttributeGroup *group = arena_new(parser->arena, AttributeGroup, .first = parser->cursor);
    while (token_starts_attribute(parser->cursor) && parser->failure.token == NULL) {
        if (take(parser, ATTRIBUTE_KEYWORD))
            read_list(parser, &group->list);
        else
            list_add(parser->arena, &group->list, read_attribute(parser));
    }
    return group;
}

void attributes_add(Parser *parser, AttributeList *list, const AttributeGroup *group)
{
    if (group == NULL)
        return;
    for_each (attribute, group->list)
        list_add(parser->arena, list, attribute);
}
