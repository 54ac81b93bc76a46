/* From declaration specifiers to a type. */
#include "sema/c/specifier.h"

static ScalarKind scalar_of(Checker *checker, unsigned keywords)
{
    bool is_unsigned = keywords & KEYWORD_UNSIGNED;
    if (keywords & KEYWORD_VOID)
        return SCALAR_VOID;
    if (keywords & KEYWORD_BOOL)
        return SCALAR_BOOL;
    if (keywords & KEYWORD_FLOAT)
        return SCALAR_FLOAT;
    if ((keywords & KEYWORD_DOUBLE) || keywords == KEYWORD_COMPLEX)
        return keywords & KEYWORD_LONG ? SCALAR_LONG_DOUBLE : SCALAR_DOUBLE;
    if ((keywords & KEYWORD_CHAR) && !(keywords & (KEYWORD_SIGNED | KEYWORD_UNSIGNED)))
        return SCALAR_CHAR + checker->options->unsigned_char;
    if (keywords & KEYWORD_CHAR)
        return SCALAR_SIGNED_CHAR + is_unsigned;
    if (keywords & KEYWORD_SHORT)
        return SCALAR_SHORT + is_unsigned;
    if (keywords & KEYWORD_INT128)
        return SCALAR_INT128 + is_unsigned;
    if (keywords & KEYWORD_LONG_LONG)
        return SCALAR_LONG_LONG + is_unsigned;
    return (keywords & KEYWORD_LONG ? SCALAR_LONG : SCALAR_INT) + is_unsigned;
}

static bool are_keywords_consistent(unsigned keywords)
{
    unsigned base = keywords & (KEYWORD_VOID | KEYWORD_BOOL | KEYWORD_CHAR | KEYWORD_INT |
                                KEYWORD_INT128 | KEYWORD_FLOAT | KEYWORD_DOUBLE);
    unsigned length = keywords & (KEYWORD_SHORT | KEYWORD_LONG | KEYWORD_LONG_LONG);
    unsigned sign = keywords & (KEYWORD_SIGNED | KEYWORD_UNSIGNED);
    if ((base & (base - 1)) || (length & (length - 1)) || (sign & (sign - 1)))
        return false;
    if (sign && (base & (KEYWORD_VOID | KEYWORD_BOOL | KEYWORD_FLOAT | KEYWORD_DOUBLE)))
        return false;
    return !length || !(base & ~KEYWORD_INT) || (base == KEYWORD_DOUBLE && length == KEYWORD_LONG);
}

static Type *resolve_named(Checker *checker, Word word)
{
    Symbol *symbol = scope_find(checker, word.name);
    Type *parameter = table_get(&checker->type_parameters, word.name);
    if (parameter != NULL && (symbol == NULL || symbol->scope_depth <= FILE_SCOPE_DEPTH))
        return parameter;
    if (symbol != NULL && symbol->kind == SYMBOL_CLASS && symbol->type->class != NULL)
        check_availability(checker, word.location, word.name, symbol->type->class->attributes);
    if (symbol != NULL && (symbol->kind == SYMBOL_CLASS || symbol->type->is_instancetype))
        return symbol->type;
    if (symbol == NULL || symbol->kind != SYMBOL_TYPEDEF) {
        /* After a syntax error the parser may know a name whose declaration it dropped. */
        if (checker->source->error_count == 0)
            error_at(checker, word.location, "unknown type name '%s'", word.name);
        return type_scalar(SCALAR_UNKNOWN);
    }
    check_availability(checker, word.location, word.name, symbol->attributes);
    struct Type *type = type_copy(checker->arena, symbol->type);
    type->alias = symbol;
    return type;
}

/* Under ARC self and a for-in variable are constants, and so is what is declared with their type.
 */
static bool is_implied_constant(const Checker *checker, const Expression *expression)
{
    expression = expression_bare(expression);
    return checker->options->arc && expression->kind == EXPRESSION_NAME &&
           expression->symbol != NULL && expression->symbol->is_borrowed;
}

static Type *resolve_typeof(Checker *checker, Expression *expression)
{
    Type *type = check_unevaluated(checker, expression);
    const Field *field = type->kind != TYPE_UNKNOWN ? expression_field(expression) : NULL;
    if (field != NULL && field->width != NOT_A_BIT_FIELD)
        error_at(checker, expression->location, "invalid application of 'typeof' to bit-field");
    if (type->kind != TYPE_UNKNOWN && is_implied_constant(checker, expression))
        return type_qualified(checker->arena, type, QUALIFIER_CONST);
    if (type->kind != TYPE_UNKNOWN && !type_is_variably_modified(type))
        return type;
    struct Type *copy = type_copy(checker->arena, type);
    copy->alias = NULL;
    copy->expression = expression;
    return copy;
}

static Type *without_qualifiers(Checker *checker, Type *type)
{
    if (type->kind != TYPE_ARRAY || type->expression != NULL)
        return type_without(checker->arena, type, ~0U);
    return type_array(checker->arena, without_qualifiers(checker, type->base), type->length);
}

static Type *resolve_unqualified(Checker *checker, const Specifiers *specifiers, bool stands_alone)
{
    if (specifiers->tag != NULL)
        return resolve_tag(checker, specifiers->tag, stands_alone);
    if (specifiers->typeof_expression != NULL || specifiers->typeof_type != NULL) {
        Type *type = specifiers->typeof_type != NULL
                         ? resolve_type_name(checker, specifiers->typeof_type)
                         : resolve_typeof(checker, specifiers->typeof_expression);
        return specifiers->is_unqualified ? without_qualifiers(checker, type) : type;
    }
    if (specifiers->named.name != NULL)
        return resolve_named(checker, specifiers->named);
    if (specifiers->angles.count > 0)
        return checker->unit->id;
    if (!are_keywords_consistent(specifiers->keywords))
        error_at(checker, specifiers->location, "these type specifiers cannot be combined");
    return type_scalar(scalar_of(checker, specifiers->keywords));
}

static void check_atomic(Checker *checker, const Specifiers *specifiers, Type *type)
{
    const char *kind = NULL;
    if (type->kind == TYPE_ARRAY || type->kind == TYPE_FUNCTION)
        kind = type->kind == TYPE_ARRAY ? "array" : "function";
    else if (type->kind == TYPE_VOID || (type->kind == TYPE_RECORD && !type_is_complete(type)))
        kind = "incomplete";
    else if (specifiers->typeof_type != NULL && (type->qualifiers & QUALIFIER_CONST))
        kind = "qualified";
    if (kind != NULL)
        error_at(checker, specifiers->location, "_Atomic cannot be applied to %s type '%s'", kind,
                 describe(checker, type));
}

static void check_nullability(Checker *checker, const Specifiers *specifiers, Type *type)
{
    unsigned written = specifiers->qualifiers & QUALIFIERS_OF_NULLABILITY;
    if (written == 0 || type->kind == TYPE_UNKNOWN)
        return;
    if (type->nullability != 0 && type->nullability != written && specifiers->named.name != NULL)
        error_at(checker, specifiers->location,
                 "nullability specifier conflicts with existing specifier");
    if (type_is_pointer(type) || type->kind == TYPE_ARRAY)
        return;
    if (specifiers->is_derived_from)
        warn_at(checker, specifiers->location, "nullability-declspec",
                "nullability specifier cannot be applied to non-pointer type '%s'; did you mean to "
                "apply the specifier to the pointer?",
                describe(checker, type));
    else
        error_at(checker, specifiers->location,
                 "nullability specifier cannot be applied to non-pointer type '%s'",
                 describe(checker, type));
}

static Type *resolve_qualified(Checker *checker, const Specifiers *specifiers, bool stands_alone)
{
    Type *type = resolve_unqualified(checker, specifiers, stands_alone);
    if ((specifiers->keywords & KEYWORD_COMPLEX) && type_is_arithmetic(type))
        type = arena_new(checker->arena, struct Type, .kind = TYPE_COMPLEX, .base = type);
    if (specifiers->angles.count > 0)
        type = apply_angles(checker, type, specifiers->angles, specifiers->location);
    if (specifiers->qualifiers & QUALIFIER_ATOMIC)
        check_atomic(checker, specifiers, type);
    check_nullability(checker, specifiers, type);
    type = type_with_nullability(checker->arena, type, specifiers->qualifiers);
    return type_qualified(checker->arena, type, specifiers->qualifiers & QUALIFIERS_OF_C);
}

Type *resolve_specifiers(Checker *checker, const Specifiers *specifiers, bool stands_alone)
{
    Type *type = resolve_qualified(checker, specifiers, stands_alone);
    if (type->is_instancetype && specifiers->named.name == name_of(checker, "instancetype"))
        error_at(checker, specifiers->named.location,
                 "'instancetype' can only be the result type of a method");
    return type;
}

Type *resolve_result_type_name(Checker *checker, TypeName *type_name)
{
    Type *base = resolve_qualified(checker, type_name->specifiers, false);
    return type_name->type =
               resolve_declarator(checker, base, type_name->specifiers, type_name->declarator);
}
