/* Types in words, for messages. */
#include <string.h>

#include "sema/model.h"
#include "support/text.h"

/* Deeper parts of a type are left out of a message. */
enum { DEEPEST = 12 };

const char *tag_keyword(TagKind kind)
{
    static const char *const keywords[] = {"struct", "union", "enum"};
    return keywords[kind];
}

const char *qualifiers_spelling(Arena *arena, unsigned qualifiers)
{
    if ((qualifiers & QUALIFIERS_OF_C) == 0)
        return "";
    return arena_format(arena, "%s%s%s%s", qualifiers & QUALIFIER_CONST ? "const " : "",
                        qualifiers & QUALIFIER_VOLATILE ? "volatile " : "",
                        qualifiers & QUALIFIER_RESTRICT ? "__restrict " : "",
                        qualifiers & QUALIFIER_ATOMIC ? "_Atomic " : "");
}

static const char *ownership_spelling(unsigned qualifiers)
{
    if (qualifiers & QUALIFIER_WEAK)
        return "__weak ";
    if (qualifiers & QUALIFIER_AUTORELEASING)
        return "__autoreleasing ";
    if (qualifiers & QUALIFIER_UNSAFE_UNRETAINED)
        return "__unsafe_unretained ";
    return qualifiers & QUALIFIER_STRONG ? "__strong " : "";
}

static const char *nullability_spelling(unsigned nullability)
{
    if (nullability == QUALIFIER_NONNULL)
        return "_Nonnull ";
    if (nullability == QUALIFIER_NULLABLE)
        return "_Nullable ";
    if (nullability == QUALIFIER_NULLABLE_RESULT)
        return "_Nullable_result ";
    return nullability == QUALIFIER_NULL_UNSPECIFIED ? "_Null_unspecified " : "";
}

typedef struct {
    Arena *arena;
    bool shows_nullability;
} Style;

static const char *describe(Style style, Type *type, const char *inner, int depth);

static const char *describe_object(Style style, Type *object, int depth)
{
    Text text = {.arena = style.arena};
    if (object->class != NULL)
        text_add(&text, object->class->word.name);
    else
        text_add(&text, object->is_class_object ? "Class" : "id");
    for (unsigned index = 0; index < object->arguments.count; index++) {
        text_format(&text, "%s%s%s", index == 0 ? "<" : ",",
                    describe(style, object->arguments.items[index], "", depth + 3),
                    index + 1 == object->arguments.count ? ">" : "");
    }
    for (unsigned index = 0; index < object->protocols.count; index++) {
        text_format(&text, "%s%s%s", index == 0 ? "<" : ",",
                    object->protocols.items[index]->word.name,
                    index + 1 == object->protocols.count ? ">" : "");
    }
    return text_string(&text);
}

static const char *describe_parameters(Style style, Type *function, int depth)
{
    Text text = {.arena = style.arena};
    if (!function->has_prototype)
        return "";
    for_each (parameter, function->parameters) {
        text_add(&text, text.length > 0 ? ", " : "");
        text_add(&text, describe(style, parameter->type, "", depth + 3));
    }
    if (function->is_variadic)
        text_add(&text, text.length > 0 ? ", ..." : "...");
    return text.length == 0 ? "void" : text_string(&text);
}

/* NULL for a type that is written with a declarator. */
static const char *name_of(Style style, Type *type, int depth)
{
    if (depth > DEEPEST)
        return "...";
    if (type->is_nullptr)
        return "nullptr_t";
    if (type->is_instancetype)
        return "instancetype";
    if (type->alias != NULL && !(type->alias->is_builtin && type_is_object_pointer(type)))
        return type->alias->word.name;
    switch (type->kind) {
    case TYPE_POINTER:
        if (type_is_object_pointer(type) && type->base->class == NULL)
            return describe_object(style, type->base, depth);
        return NULL;
    case TYPE_BLOCK:
    case TYPE_ARRAY:
    case TYPE_FUNCTION:
        return NULL;
    case TYPE_OBJECT:
        return describe_object(style, type, depth);
    case TYPE_ENUM:
    case TYPE_RECORD:
        return arena_format(style.arena, "%s %s", tag_keyword(type->record->kind),
                            type->record->word.name ? type->record->word.name : "(unnamed)");
    case TYPE_COMPLEX:
    case TYPE_VECTOR:
        return arena_format(style.arena,
                            type->kind == TYPE_COMPLEX ? "_Complex %s" : "vector of %s",
                            type_facts(type->base)->spelling);
    default:
        return type_facts(type)->spelling;
    }
}

static const char *describe(Style style, Type *type, const char *inner, int depth)
{
    unsigned own = type->qualifiers;
    if (type->alias != NULL && !type->alias->is_builtin)
        own &= ~(type->alias->type->qualifiers & QUALIFIERS_OF_C);
    const char *qualifiers = arena_format(
        style.arena, "%s%s%s", qualifiers_spelling(style.arena, own & ~QUALIFIER_RESTRICT),
        own & QUALIFIER_RESTRICT ? "restrict " : "", ownership_spelling(own));
    const char *nullability =
        style.shows_nullability ? nullability_spelling(type->nullability) : "";
    const char *name = name_of(style, type, depth);
    if (name != NULL && *nullability && !(type->alias && type->alias->type->nullability))
        name =
            arena_format(style.arena, "%s %.*s", name, (int)strlen(nullability) - 1, nullability);
    if (name != NULL)
        return arena_format(style.arena, "%s%s%s%s", qualifiers, name, *inner ? " " : "", inner);
    if (*nullability)
        qualifiers = arena_format(style.arena, " %s%s", nullability, qualifiers);

    if (type->kind == TYPE_FUNCTION) {
        inner = arena_format(style.arena, "%s(%s)", inner, describe_parameters(style, type, depth));
    } else if (type->kind == TYPE_ARRAY) {
        inner = type->length < 0 ? arena_format(style.arena, "%s[]", inner)
                                 : arena_format(style.arena, "%s[%ld]", inner, type->length);
    } else {
        bool binds_loosely = type->base->alias == NULL &&
                             (type->base->kind == TYPE_ARRAY || type->base->kind == TYPE_FUNCTION);
        int length = (int)strlen(qualifiers) - (*qualifiers && !*inner);
        inner = arena_format(style.arena, binds_loosely ? "(%c%.*s%s)" : "%c%.*s%s",
                             type->kind == TYPE_BLOCK ? '^' : '*', length, qualifiers, inner);
    }
    return describe(style, type->base, inner, depth + 1);
}

const char *type_describe(Arena *arena, Type *type)
{
    return describe((Style){arena, false}, type, "", 0);
}

const char *type_describe_function(Arena *arena, Type *function, const char *name)
{
    return describe((Style){arena, true}, function, name, 0);
}
