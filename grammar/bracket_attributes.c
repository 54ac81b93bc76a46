/* C23's [[attributes]]. No message has their shape, since a message needs a selector after its
 * receiver, so the tokens alone tell the two apart. They become the attributes of GNU C. */
#include <string.h>

#include "grammar/attributes.h"
#include "grammar/parser.tab.h"

static bool has_scope(const Token *name)
{
    return name[1].kind == ':' && name[2].kind == ':' && name[3].identifier != NULL;
}

/* Past a name with its scope and its arguments, if one is there. */
static const Token *after_attribute(const Token *token)
{
    if (token->identifier == NULL)
        return token;
    token += has_scope(token) ? 4 : 1;
    if (token->kind != '(')
        return token;
    const Token *close = token_closing(token);
    return close + (close->kind == ')');
}

bool token_starts_bracket_attribute(const Token *token)
{
    if (token->kind != '[' || token[1].kind != '[')
        return false;
    token = after_attribute(token + 2);
    while (token->kind == ',')
        token = after_attribute(token + 1);
    return token->kind == ']' && token[1].kind == ']';
}

static bool is_known_scope(Name scope)
{
    return strcmp(scope, "gnu") == 0 || strcmp(scope, "__gnu__") == 0 ||
           strcmp(scope, "clang") == 0 || strcmp(scope, "_Clang") == 0;
}

static void rename_standard(Parser *parser, Attribute *attribute)
{
    static const char *const names[][2] = {
        {"deprecated", "deprecated"}, {"fallthrough", "fallthrough"},
        {"maybe_unused", "unused"},   {"nodiscard", "warn_unused_result"},
        {"noreturn", "noreturn"},     {"_Noreturn", "noreturn"},
    };
    const char *name = arena_format(parser->arena, "::%s", attribute->name);
    for (size_t index = 0; index < sizeof names / sizeof *names; index++) {
        if (strcmp(attribute->name, names[index][0]) == 0)
            name = names[index][1];
    }
    if (strcmp(attribute->name, "nodiscard") == 0)
        attribute->arguments = NULL;
    attribute->name = source_name(parser->source, name);
}

static Attribute *read_one(Parser *parser)
{
    Name scope = has_scope(parser->cursor) ? parser->cursor->identifier->name : NULL;
    parser->cursor += scope != NULL ? 3 : 0;
    Attribute *attribute = attribute_read(parser);
    if (scope == NULL)
        rename_standard(parser, attribute);
    else if (!is_known_scope(scope))
        attribute->name = source_name(
            parser->source, arena_format(parser->arena, "%s::%s", scope, attribute->name));
    return attribute;
}

void bracket_attributes_read(Parser *parser, AttributeList *list)
{
    parser->cursor += 2;
    while (parser->cursor->kind != ']' && parser->failure.token == NULL) {
        if (parser->cursor->kind == ',')
            parser->cursor++;
        else
            attribute_accept(parser, list, read_one(parser));
    }
    parser->cursor += parser->failure.token == NULL ? 2 : 0;
}
