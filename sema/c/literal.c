/* The types of C's literals. A malformed number is cc's to report. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "sema/checker.h"
#include "support/text.h"

static bool has_radix(const char *text, const char *letters)
{
    return text[0] == '0' && text[1] != '\0' && strchr(letters, text[1]) != NULL;
}

static ScalarKind floating_kind(const char *text)
{
    static const struct {
        const char *suffix;
        ScalarKind kind;
    } suffixes[] = {
        {"f16", SCALAR_FLOAT16},   {"f32x", SCALAR_FLOAT32X}, {"f32", SCALAR_FLOAT32},
        {"f64x", SCALAR_FLOAT64X}, {"f64", SCALAR_FLOAT64},   {"f128", SCALAR_FLOAT128},
        {"f", SCALAR_FLOAT},       {"l", SCALAR_LONG_DOUBLE}, {"w", SCALAR_LONG_DOUBLE},
        {"q", SCALAR_FLOAT128},
    };
    char *suffix = NULL;
    (void)strtod(text, &suffix);
    suffix += strspn(suffix, "ijIJ");
    for (size_t index = 0; index < sizeof suffixes / sizeof *suffixes; index++) {
        if (strncasecmp(suffix, suffixes[index].suffix, strlen(suffixes[index].suffix)) == 0)
            return suffixes[index].kind;
    }
    return SCALAR_DOUBLE;
}

/* The first type that holds the value. Only a suffix or another radix allows unsigned ones. */
static ScalarKind integer_kind(const char *text)
{
    char *suffix = NULL;
    uint64_t value =
        has_radix(text, "bB") ? strtoull(text + 2, &suffix, 2) : strtoull(text, &suffix, 0);
    bool is_unsigned = strpbrk(suffix, "uU") != NULL;
    const char *length = strpbrk(suffix, "lL");
    if (length == NULL && value <= INT32_MAX)
        return SCALAR_INT + is_unsigned;
    if (length == NULL && value <= UINT32_MAX && (is_unsigned || text[0] == '0'))
        return SCALAR_UNSIGNED;
    ScalarKind kind = length != NULL && length[1] == length[0] ? SCALAR_LONG_LONG : SCALAR_LONG;
    return kind + (is_unsigned || value > INT64_MAX);
}

static Type *number_type(Checker *checker, const char *text)
{
    bool is_floating = strpbrk(text, has_radix(text, "xX") ? ".pP" : ".eE") != NULL;
    Type *type = type_scalar(is_floating ? floating_kind(text) : integer_kind(text));
    if (strpbrk(text, "ijIJ") == NULL)
        return type;
    return arena_new(checker->arena, struct Type, .kind = TYPE_COMPLEX, .base = type);
}

static Type *unit_type(const Checker *checker, Encoding encoding)
{
    switch (encoding) {
    case ENCODING_UTF16:
        return type_scalar(SCALAR_UNSIGNED_SHORT);
    case ENCODING_UTF32:
        return type_scalar(SCALAR_UNSIGNED);
    case ENCODING_WIDE:
        return type_scalar(SCALAR_INT);
    default:
        return type_scalar(SCALAR_CHAR + checker->options->unsigned_char);
    }
}

static Type *boolean_type(Checker *checker)
{
    Symbol *symbol = scope_find(checker, name_of(checker, "BOOL"));
    if (symbol == NULL || symbol->kind != SYMBOL_TYPEDEF || !type_is_integer(symbol->type))
        return type_scalar(SCALAR_SIGNED_CHAR);
    struct Type *type = type_copy(checker->arena, symbol->type);
    type->alias = symbol;
    return type;
}

void check_literal(Checker *checker, Expression *literal)
{
    const Characters *characters = literal->characters;
    if (literal->kind == EXPRESSION_NUMBER) {
        literal->type = number_type(checker, literal->text);
    } else if (literal->kind == EXPRESSION_BOOLEAN) {
        literal->type = boolean_type(checker);
    } else if (literal->kind == EXPRESSION_STRING) {
        literal->type = type_array(checker->arena, unit_type(checker, characters->encoding),
                                   characters->count + 1L);
        literal->is_lvalue = true;
    } else {
        literal->type = characters->encoding == ENCODING_BYTES
                            ? type_scalar(SCALAR_INT)
                            : unit_type(checker, characters->encoding);
    }
}

void make_string_literal(Checker *checker, Expression *expression, const char *text)
{
    size_t length = strlen(text);
    Characters *characters =
        arena_new(checker->arena, Characters, .count = (unsigned)length,
                  .units = arena_allocate(checker->arena, (length + 1) * sizeof(uint32_t)));
    Text quoted = {.arena = checker->arena};
    text_add(&quoted, "\"");
    for (size_t index = 0; index < length; index++) {
        bool may_be_trigraph = index > 0 && text[index] == '?' && text[index - 1] == '?';
        if (text[index] == '"' || text[index] == '\\' || may_be_trigraph)
            text_add(&quoted, "\\");
        text_add_character(&quoted, text[index]);
        characters->units[index] = (unsigned char)text[index];
    }
    text_add(&quoted, "\"");

    Expression literal = {.kind = EXPRESSION_STRING, .location = expression->location};
    literal.text = text_string(&quoted);
    literal.characters = characters;
    check_literal(checker, &literal);
    expression_replace(expression, &literal);
}
