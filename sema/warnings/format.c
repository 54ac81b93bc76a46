/* The arguments of a variadic call, against a format string or a sentinel. cc checks C's formats in
 * C's functions; it knows neither %@ nor methods. */
#include <stdlib.h>
#include <string.h>

#include "sema/checker.h"

typedef struct {
    Checker *checker;
    const Expression *format;
    ExpressionList arguments;
    unsigned next_argument;
    const uint32_t *next;
    const uint32_t *end;
} Reader;

typedef struct {
    long size; /* Of an integer; 16 for a long double. */
    char letter;
} Conversion;

static char take(Reader *reader, const char *wanted)
{
    uint32_t unit = reader->next < reader->end ? *reader->next : 0;
    if (unit == 0 || unit > 127 || strchr(wanted, (int)unit) == NULL)
        return '\0';
    reader->next++;
    return (char)unit;
}

static bool may_be_bridged(Type *type)
{
    return type->kind == TYPE_POINTER && !type_points_at_tag(type, "objc_selector") &&
           (type->base->kind == TYPE_VOID || type->base->kind == TYPE_RECORD);
}

static bool fits(Conversion conversion, Type *type)
{
    if (conversion.letter == '@')
        return type_is_retainable(type) || may_be_bridged(type);
    if (strchr("pnS", conversion.letter) != NULL)
        return type_is_pointer(type);
    if (conversion.letter == 's')
        return type->kind == TYPE_POINTER &&
               (type_is_integer(type->base) || type->base->kind == TYPE_VOID);
    if (strchr("aAeEfFgG", conversion.letter) != NULL)
        return type->kind == TYPE_FLOATING && (type_size(type) == 16) == (conversion.size == 16);
    return type_is_integer(type) && (type_size(type) > 4) == (conversion.size > 4);
}

static const char *fitting_specifier(Type *type)
{
    if (type_is_retainable(type))
        return "%@";
    if (type->kind == TYPE_FLOATING)
        return type_size(type) == 16 ? "%Lf" : "%f";
    if (type->kind == TYPE_POINTER)
        return type_is_integer(type->base) && type_size(type->base) == 1 ? "%s" : "%p";
    if (!type_is_integer(type))
        return NULL;
    if (type_facts(type)->is_unsigned)
        return type_size(type) > 4 ? "%lu" : "%u";
    return type_size(type) > 4 ? "%ld" : "%d";
}

static const char *written(const Reader *reader, const uint32_t *start)
{
    size_t length = (size_t)(reader->next - start);
    char *text = arena_allocate(reader->checker->arena, length + 1);
    for (size_t index = 0; index < length; index++)
        text[index] = (char)start[index];
    return text;
}

/* False when the arguments have run out. */
static bool consume(Reader *reader, Conversion conversion, const uint32_t *start)
{
    Checker *checker = reader->checker;
    if (reader->next_argument >= reader->arguments.count) {
        warn_at(checker, reader->format->location, "format-insufficient-args",
                "more '%%' conversions than data arguments");
        return false;
    }
    const Expression *argument = reader->arguments.items[reader->next_argument++];
    Type *type = promoted_type(checker, argument);
    if (type->kind == TYPE_UNKNOWN || fits(conversion, type))
        return true;
    const char *better = fitting_specifier(type);
    warn_at(checker, argument->location, "format",
            "format specifies '%s' but the argument has type '%s'%s", written(reader, start),
            describe(checker, value_type(checker, argument)),
            better != NULL ? arena_format(checker->arena, "; use '%s'", better) : "");
    return true;
}

/* Reads what follows a '%'. False where the rest cannot be checked, as after "%1$@". */
static bool check_conversion(Reader *reader)
{
    const uint32_t *start = reader->next - 1;
    for (char flag = 0; (flag = take(reader, "-+ #'.*0123456789")) != '\0';) {
        bool is_positional =
            reader->next < reader->end && *reader->next >= '1' && *reader->next <= '9';
        if (flag == '*' && (is_positional || !consume(reader, (Conversion){4, 'd'}, start)))
            return false;
    }
    if (take(reader, "${"))
        return false;
    Conversion conversion = {.size = 4};
    for (char length = 0; (length = take(reader, "hlqztjL")) != '\0';)
        conversion.size = length == 'h' ? 4 : length == 'L' ? 16 : 8;
    conversion.letter = take(reader, "@diouxXDOUcCsSpnaAeEfFgG%m");
    if (conversion.letter == '\0') {
        warn_at(reader->checker, reader->format->location, "format-invalid-specifier",
                "invalid or incomplete conversion specifier after '%s'", written(reader, start));
        return false;
    }
    if (conversion.letter == 'c')
        conversion.size = 4;
    return strchr("%m", conversion.letter) != NULL || consume(reader, conversion, start);
}

static void check_format(Checker *checker, ExpressionList arguments, unsigned position,
                         unsigned first)
{
    const Expression *format = expression_bare(arguments.items[position]);
    if (format->kind != EXPRESSION_OBJC_STRING && format->kind != EXPRESSION_STRING) {
        const Symbol *symbol = format->kind == EXPRESSION_NAME ? format->symbol : NULL;
        bool may_be_literal = format->kind == EXPRESSION_CONDITIONAL ||
                              format->type->kind == TYPE_UNKNOWN ||
                              (symbol != NULL && (symbol->type->qualifiers & QUALIFIER_CONST)) ||
                              constant_is_null(format);
        if (arguments.count == first && !may_be_literal)
            warn_at(checker, format->location, "format-security",
                    "format string is not a string literal (potentially insecure)");
        return;
    }
    const Characters *characters = format->characters;
    Reader reader = {checker, format, arguments, first, characters->units, characters->units};
    if (characters->count > 0)
        reader.end += characters->count;
    while (reader.next < reader.end) {
        if (*reader.next++ == '%' && !check_conversion(&reader))
            return;
    }
    if (reader.next_argument < arguments.count)
        warn_at(checker, arguments.items[reader.next_argument]->location, "format-extra-args",
                "data argument not used by format string");
}

static void check_format_attribute(Checker *checker, const Expression *call, const char *text)
{
    bool is_ours = strstr(text, "NSString") != NULL ||
                   (call->kind == EXPRESSION_MESSAGE && strstr(text, "printf") != NULL);
    const char *second = strchr(text, ',');
    const char *third = second != NULL ? strchr(second + 1, ',') : NULL;
    if (!is_ours || third == NULL)
        return;
    long position = strtol(second + 1, NULL, 10);
    long first = strtol(third + 1, NULL, 10);
    if (position > 0 && position <= call->arguments.count && first > position)
        check_format(checker, call->arguments, (unsigned)position - 1, (unsigned)first - 1);
}

static void check_sentinel(Checker *checker, const Expression *message, const Attribute *sentinel)
{
    long from_end = sentinel->arguments != NULL ? strtol(sentinel->arguments, NULL, 10) : 0;
    if (from_end < 0 || from_end >= message->arguments.count)
        return;
    const Expression *last = message->arguments.items[message->arguments.count - 1 - from_end];
    if (last->type->kind != TYPE_UNKNOWN && !constant_is_null(last))
        warn_at(checker, last->location, "sentinel",
                "missing sentinel in method dispatch; end the list with nil");
}

void check_variadic_arguments(Checker *checker, const Expression *call, AttributeList attributes)
{
    const Attribute *format = attribute_find(attributes, "format");
    if (format != NULL && format->arguments != NULL)
        check_format_attribute(checker, call, format->arguments);
    const Attribute *sentinel = attribute_find(attributes, "sentinel");
    if (sentinel != NULL && call->kind == EXPRESSION_MESSAGE)
        check_sentinel(checker, call, sentinel);
}
