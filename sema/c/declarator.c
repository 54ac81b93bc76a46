/* From a declarator to the type declared. */
#include "sema/attributes/attributes.h"
#include "sema/checker.h"

Type *reject_static_object(Checker *checker, Type *type, Location location)
{
    if (type->kind != TYPE_OBJECT)
        return type;
    error_at(checker, location, "interface type cannot be statically allocated; use '%s *'",
             describe(checker, type));
    return type_pointer(checker->arena, type);
}

Symbol *make_parameter(Checker *checker, Word word, Type *written, AttributeList attributes)
{
    Type *type = written = reject_static_object(checker, written, word.location);
    if (word.location.line != NULL)
        check_parameter_ownership(checker, written, word.location);
    if (written->kind == TYPE_ARRAY || written->kind == TYPE_FUNCTION)
        type = type_of_value(checker->arena, written);
    check_attributes(checker, attributes);
    check_parameter_attributes(checker, attributes, type);
    return arena_new(checker->arena, Symbol, .kind = SYMBOL_VARIABLE, .word = word,
                     .type = infer_parameter_ownership(checker, type), .written_type = written,
                     .attributes = attributes, .is_automatic = true,
                     .is_consumed = attribute_find(attributes, "ns_consumed") != NULL);
}

static Symbol *resolve_parameter(Checker *checker, const Declaration *declaration)
{
    const Specifiers *specifiers = declaration->specifiers;
    const Declarator *declarator = declaration->declarators.items[0];
    settle_parameter_attributes(checker, declaration);
    Type *type = resolve_specifiers(checker, specifiers, false);
    if (specifiers->storage & ~STORAGE_REGISTER)
        error_at(checker, specifiers->location,
                 "invalid storage class specifier in function declarator");
    return make_parameter(
        checker, declarator->word, resolve_declarator(checker, type, specifiers, declarator),
        attributes_joined(checker, specifiers->attributes, declarator->attributes));
}

static Type *derive_function(Checker *checker, Type *result, const Derivation *derivation)
{
    if (result->kind == TYPE_ARRAY || result->kind == TYPE_FUNCTION) {
        error_at(checker, derivation->location, "a function cannot return '%s'",
                 describe(checker, result));
    }
    result = reject_static_object(checker, result, derivation->location);
    result = infer_pointee_ownership(checker, result, 0, derivation->location);
    struct Type *function = arena_new(
        checker->arena, struct Type, .kind = TYPE_FUNCTION,
        .base = type_without(checker->arena, result, QUALIFIERS_OF_OWNERSHIP),
        .has_prototype = derivation->has_prototype, .is_variadic = derivation->is_variadic);
    scope_enter(checker);
    function->parameter_scope = checker->scope;
    for_each (declaration, derivation->parameters) {
        Symbol *parameter = resolve_parameter(checker, declaration);
        if (parameter->type->kind == TYPE_VOID && derivation->parameters.count == 1)
            break;
        if (parameter->type->kind == TYPE_VOID)
            error_at(checker, declaration->location, "'void' must be the first and only parameter");
        declare_once(checker, parameter);
        list_add(checker->arena, &function->parameters, parameter);
    }
    scope_leave(checker);
    return function;
}

static Type *derive_array(Checker *checker, Type *element, Derivation *derivation)
{
    element = reject_static_object(checker, element, derivation->location);
    if (element->kind == TYPE_FUNCTION)
        error_at(checker, derivation->location, "an array cannot hold functions");
    else
        require_complete(checker, element, derivation->location, "array element");
    int64_t length = derivation->is_star ? LENGTH_VARIABLE : LENGTH_UNSTATED;
    if (derivation->length != NULL) {
        checker->array_length_depth++;
        if (derivation->length->type == NULL)
            check_value(checker, derivation->length);
        checker->array_length_depth--;
        if (!constant_integer(derivation->length, &length)) {
            length = LENGTH_VARIABLE;
        } else if (length < 0) {
            error_at(checker, derivation->location, "array has a negative size");
            length = 0;
        }
    }
    return arena_new(checker->arena, struct Type, .kind = TYPE_ARRAY, .base = element,
                     .length = length, .brackets = derivation);
}

static Type *derive_block(Checker *checker, Type *function, Location location)
{
    checker->unit->is_objective_c = true;
    if (function->kind == TYPE_FUNCTION)
        return arena_new(checker->arena, struct Type, .kind = TYPE_BLOCK, .base = function);
    if (function->kind != TYPE_UNKNOWN)
        error_at(checker, location, "block pointer to non-function type is invalid");
    return type_scalar(SCALAR_UNKNOWN);
}

static Type *derive(Checker *checker, Type *type, Derivation *derivation)
{
    switch (derivation->kind) {
    case DECLARATOR_ARRAY:
        return type_with_nullability(checker->arena, derive_array(checker, type, derivation),
                                     derivation->qualifiers);
    case DECLARATOR_FUNCTION:
        return derive_function(checker, type, derivation);
    case DECLARATOR_BLOCK:
        type = derive_block(checker, type, derivation->location);
        break;
    case DECLARATOR_POINTER:
        type = type_pointer(checker->arena, type);
        break;
    }
    type = type_with_nullability(checker->arena, type, derivation->qualifiers);
    return apply_qualifiers(checker, type, derivation->qualifiers, derivation->location);
}

/* How many derivations come before the type that ownership among the specifiers is meant for: the
 * block in "__weak id (^b)(void)", the first pointer in "__weak NSString **p". */
static unsigned ownership_position(Type *base, const Declarator *declarator)
{
    for (unsigned index = declarator->derivations.count; index-- > 0;) {
        if (declarator->derivations.items[index]->kind == DECLARATOR_BLOCK)
            return index + 1;
    }
    return base->kind == TYPE_OBJECT && declarator->derivations.count > 0;
}

/* The same for nullability: the base if that is a pointer, or else the first pointer derived. */
static unsigned nullability_position(Type *base, const Declarator *declarator)
{
    for (unsigned index = 0; !type_is_pointer(base) && index < declarator->derivations.count;
         index++) {
        DerivationKind kind = declarator->derivations.items[index]->kind;
        if (kind == DECLARATOR_POINTER || kind == DECLARATOR_BLOCK)
            return index + 1;
    }
    return 0;
}

Type *resolve_declarator(Checker *checker, Type *base, const Specifiers *specifiers,
                         const Declarator *declarator)
{
    AttributeList attributes =
        attributes_joined(checker, specifiers->attributes, declarator->attributes);
    Type *type = apply_base_attributes(checker, base, attributes);
    unsigned qualifiers =
        (specifiers->qualifiers & ~QUALIFIERS_OF_C) | ownership_attributes(checker, attributes);
    /* Unlike ownership, __kindof belongs to the class that the specifiers name. */
    type = apply_qualifiers(checker, type, qualifiers & QUALIFIER_KINDOF, specifiers->location);
    qualifiers &= ~QUALIFIER_KINDOF;
    unsigned owned_at = ownership_position(base, declarator);
    unsigned nullable_at = nullability_position(base, declarator);
    for (unsigned index = 0; index <= declarator->derivations.count; index++) {
        if (index == nullable_at)
            type = type_with_nullability(checker->arena, type, qualifiers);
        if (index == owned_at)
            type = apply_qualifiers(checker, type, qualifiers, specifiers->location);
        if (index < declarator->derivations.count)
            type = derive(checker, type, declarator->derivations.items[index]);
    }
    return attributes.count > 0 ? apply_declared_attributes(checker, type, attributes) : type;
}

Type *resolve_type_name(Checker *checker, TypeName *type_name)
{
    if (type_name->type == NULL) {
        Type *base = resolve_specifiers(checker, type_name->specifiers, false);
        type_name->type =
            resolve_declarator(checker, base, type_name->specifiers, type_name->declarator);
    }
    return type_name->type;
}
