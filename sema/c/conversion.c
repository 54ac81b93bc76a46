/* Implicit conversions and casts. cc sees one type for all objects and blocks, so whatever involves
 * them is checked here, as are mistakes that cc would report in terms of generated code. */
#include "sema/checker.h"

Expression *conversion_new(Checker *checker, Expression *value, Type *type)
{
    Expression *conversion = expression_new(checker, EXPRESSION_CONVERT, value->location, type);
    conversion->left = value;
    conversion->has_effects = value->has_effects;
    conversion->designators = value->designators;
    value->designators = NULL;
    return conversion;
}

static Expression *cast_new(Checker *checker, Expression *value, Type *type)
{
    Expression *cast = conversion_new(checker, value, type);
    cast->kind = EXPRESSION_CAST;
    cast->type_name = arena_new(checker->arena, TypeName, .type = type);
    return cast;
}

static const char *phrase(Checker *checker, const Expression *value, Type *target, Use use)
{
    const char *from = describe(checker, value_type(checker, value));
    const char *to = describe(checker, target);
    switch (use) {
    case USE_ASSIGNING:
        return arena_format(checker->arena, "assigning to '%s' from '%s'", to, from);
    case USE_INITIALIZING:
        return arena_format(checker->arena, "initializing '%s' with an expression of type '%s'", to,
                            from);
    case USE_PASSING:
        return arena_format(checker->arena, "passing '%s' to parameter of type '%s'", from, to);
    default:
        return arena_format(checker->arena, "returning '%s' from a function with result type '%s'",
                            from, to);
    }
}

static void report_incompatible(Checker *checker, const Expression *value, Type *target, Use use)
{
    bool are_blocks = value->type->kind == TYPE_BLOCK && target->kind == TYPE_BLOCK;
    error_at(checker, value->location, "incompatible %stypes %s",
             are_blocks ? "block pointer " : "", phrase(checker, value, target, use));
}

static void warn_of_pointers(Checker *checker, const Expression *value, Type *target, Use use)
{
    warn_at(checker, value->location, "incompatible-pointer-types", "incompatible pointer types %s",
            phrase(checker, value, target, use));
}

static void warn_of_integer(Checker *checker, const Expression *value, Type *target, Use use)
{
    warn_at(checker, value->location, "int-conversion", "incompatible %s conversion %s",
            type_is_integer(target) ? "pointer to integer" : "integer to pointer",
            phrase(checker, value, target, use));
}

static Expression *convert_object(Checker *checker, Expression *value, Type *target, Use use)
{
    Type *source = value->type;
    if (source->kind != TYPE_BLOCK && target->kind != TYPE_BLOCK) {
        if (!objects_assignable(checker, target, source) && !constant_is_null(value))
            warn_of_pointers(checker, value, target, use);
        return value;
    }
    if (!blocks_assignable(checker, target, source))
        report_incompatible(checker, value, target, use);
    bool escapes = checker->options->arc && target->kind != TYPE_BLOCK;
    return escapes ? conversion_new(checker, value, target) : value;
}

static bool lacks_at_sign(Checker *checker, const Expression *value, Type *target)
{
    const Class *class = type_is_object_pointer(target) ? target->base->class : NULL;
    ExpressionKind kind = expression_bare(value)->kind;
    bool is_string = kind == EXPRESSION_STRING && type_is_object_pointer(target) &&
                     (class == NULL || class->word.name == name_of(checker, "NSString"));
    bool is_number = (kind == EXPRESSION_NUMBER || kind == EXPRESSION_BOOLEAN) && class != NULL &&
                     class->word.name == name_of(checker, "NSNumber");
    if (is_string || is_number)
        error_at(checker, value->location, "%s literal must be prefixed by '@'",
                 is_string ? "string" : "numeric");
    return is_string || is_number;
}

static bool stands_for_object(Type *pointer)
{
    return pointer->base->kind == TYPE_VOID || type_points_at_tag(pointer, "objc_object") ||
           type_points_at_tag(pointer, "objc_class");
}

/* Between an object or a block on one side, and a type of C on the other. */
static void check_mixed(Checker *checker, const Expression *value, Type *source, Type *target,
                        Use use)
{
    Type *plain = type_is_retainable(source) ? target : source;
    if (target->kind == TYPE_INTEGER && target->scalar == SCALAR_BOOL)
        return;
    if (lacks_at_sign(checker, value, target))
        return;
    if (plain->kind != TYPE_POINTER && !type_is_integer(plain)) {
        report_incompatible(checker, value, target, use);
    } else if (!check_ownership_conversion(checker, value, target, NULL)) {
        return;
    } else if (type_is_integer(plain)) {
        warn_of_integer(checker, value, target, use);
    } else if (!stands_for_object(plain)) {
        warn_of_pointers(checker, value, target, use);
    }
}

bool pointees_alike(Type *from, Type *to)
{
    if (type_is_retainable(from) && type_is_retainable(to))
        return true;
    if (from->kind == TYPE_UNKNOWN || to->kind == TYPE_UNKNOWN)
        return true;
    if (from->kind == TYPE_POINTER && to->kind == TYPE_POINTER && type_is_retainable(from->base))
        return type_is_retainable(to->base);
    /* cc sees one type for the objects in a signature. */
    if (from->kind == TYPE_FUNCTION && to->kind == TYPE_FUNCTION)
        return signatures_match(from, to) || type_compatible(from, to);
    return type_compatible(from, to);
}

/* The name of the warning for pointers to these, or NULL. */
static const char *pointer_warning(Type *from, Type *to)
{
    if (from->kind != TYPE_VOID && to->kind != TYPE_VOID && !pointees_alike(from, to)) {
        bool differs_in_sign = type_is_integer(from) && type_is_integer(to) &&
                               type_size(from) == type_size(to) &&
                               type_facts(from)->is_unsigned != type_facts(to)->is_unsigned;
        return differs_in_sign ? "pointer-sign" : "incompatible-pointer-types";
    }
    unsigned lost =
        type_innermost_element(from)->qualifiers & ~type_innermost_element(to)->qualifiers;
    return lost & (QUALIFIER_CONST | QUALIFIER_VOLATILE)
               ? "incompatible-pointer-types-discards-qualifiers"
               : NULL;
}

static void check_pointers(Checker *checker, const Expression *value, Type *source, Type *target,
                           Use use)
{
    if (!check_ownership_conversion(checker, value, target, NULL))
        return;
    if (type_is_object_pointer(source->base) && type_is_object_pointer(target->base) &&
        !objects_assignable(checker, target->base, source->base) &&
        !objects_assignable(checker, source->base, target->base))
        warn_of_pointers(checker, value, target, use);
}

static bool is_hopeless(Type *source, Type *target, Use use)
{
    /* A union parameter may be transparent. */
    if (target->kind == TYPE_RECORD && target->record->kind == TAG_UNION && use == USE_PASSING)
        return false;
    if (source->kind == TYPE_RECORD || target->kind == TYPE_RECORD)
        return !type_compatible(source, target);
    return source->kind == TYPE_VOID || source->kind == TYPE_OBJECT ||
           (source->kind == TYPE_POINTER && target->kind == TYPE_FLOATING) ||
           (source->kind == TYPE_FLOATING && target->kind == TYPE_POINTER);
}

Expression *convert(Checker *checker, Expression *value, Type *target, Use use)
{
    Type *source = value_type(checker, value);
    if (source->kind == TYPE_UNKNOWN || target->kind == TYPE_UNKNOWN)
        return value;
    warn_of_conversion(checker, value, target, use);
    if (!type_is_retainable(source) && !type_is_retainable(target)) {
        if (source->kind == TYPE_POINTER && target->kind == TYPE_POINTER)
            check_pointers(checker, value, source, target, use);
        else if (is_hopeless(source, target, use))
            report_incompatible(checker, value, target, use);
        return value;
    }
    target = type_of_value(checker->arena, target);
    if (type_is_retainable(source) && type_is_retainable(target))
        return convert_object(checker, value, target, use);
    bool is_null = type_is_pointer(target) && constant_is_null(value);
    if (is_null && type_is_retainable(target))
        return value;
    if (!is_null)
        check_mixed(checker, value, source, target, use);
    /* cc would warn again of a cast between a pointer and an integer of another size. */
    Type *plain = type_is_retainable(source) ? target : source;
    if (type_is_integer(plain) && type_size(plain) != type_size(checker->unit->id) &&
        type_facts(plain)->encoding != 'B') {
        Type *word = type_scalar(SCALAR_LONG);
        if (plain == target)
            return cast_new(checker, conversion_new(checker, value, word), target);
        value = cast_new(checker, value, word);
    }
    return conversion_new(checker, value, target);
}

/* ---- Arguments that cc would complain of in terms of generated code ---- */

Expression *convert_sent(Checker *checker, Expression *value, Type *target, Use use)
{
    unsigned error_count = checker->source->error_count;
    value = convert(checker, value, target, use);
    Type *source = value_type(checker, value);
    target = type_of_value(checker->arena, target);
    if (type_is_retainable(source) || type_is_retainable(target) ||
        checker->source->error_count != error_count)
        return value;
    if (source->kind == TYPE_POINTER && target->kind == TYPE_POINTER) {
        const char *flag = pointer_warning(source->base, target->base);
        if (flag == NULL)
            return value;
        warn_at(checker, value->location, flag, "incompatible pointer types %s",
                phrase(checker, value, target, use));
        return cast_new(checker, value, target);
    }
    bool from_pointer = source->kind == TYPE_POINTER && type_is_integer(target) &&
                        type_facts(target)->encoding != 'B';
    if (!from_pointer &&
        !(target->kind == TYPE_POINTER && type_is_integer(source) && !constant_is_null(value)))
        return value;
    warn_of_integer(checker, value, target, use);
    return cast_new(checker, cast_new(checker, value, type_scalar(SCALAR_LONG)), target);
}

/* ---- Casts ---- */

/* A pointer to objects that states no ownership takes that of the operand. */
static Type *cast_target(Checker *checker, const Expression *cast, Type *type, Type *source)
{
    unsigned ownership =
        source->kind == TYPE_POINTER ? source->base->qualifiers & QUALIFIERS_OF_OWNERSHIP : 0;
    type = infer_pointee_ownership(checker, type, ownership, cast->location);
    return cast->type_name->type = reject_static_object(checker, type, cast->location);
}

void check_cast(Checker *checker, Expression *cast)
{
    Type *written = resolve_type_name(checker, cast->type_name);
    Type *source = check_value(checker, cast->left);
    Type *target = cast->type =
        type_of_value(checker->arena, cast_target(checker, cast, written, source));
    cast->has_effects = cast->left->has_effects;
    if (source->kind == TYPE_UNKNOWN || target->kind == TYPE_UNKNOWN || target->kind == TYPE_VOID)
        return;

    Type *other = type_is_retainable(source) ? target : type_is_retainable(target) ? source : NULL;
    bool is_union = target->kind == TYPE_RECORD && target->record->kind == TAG_UNION;
    if (other != NULL && !type_is_pointer(other) && !type_is_integer(other) && !is_union) {
        error_at(checker, cast->location, "cannot cast '%s' to '%s'", describe(checker, source),
                 describe(checker, target));
    } else if (cast->bridge != BRIDGE_NONE) {
        check_bridge(checker, cast);
    } else if (checker->options->arc && source->kind == TYPE_BLOCK &&
               type_is_object_pointer(target)) {
        cast->left = conversion_new(checker, cast->left, target);
    } else {
        check_ownership_conversion(checker, cast->left, target, cast);
    }
}
