/* From a declarator, and the attributes that change a type, to the type declared. */
#include <string.h>

#include "sema/checker.h"

enum { LARGEST_ALIGNMENT = 1 << 28, DEFAULT_ALIGNMENT = 16 };

static long check_alignment(Checker *checker, const Attribute *attribute)
{
    if (attribute->values.count == 0)
        return DEFAULT_ALIGNMENT;
    int64_t alignment = require_constant(checker, attribute->values.items[0]);
    if (alignment < 0 || alignment > LARGEST_ALIGNMENT || (alignment & (alignment - 1)) != 0) {
        error_at(checker, attribute->location, "alignment must be a power of 2, up to 2^28");
        return 0;
    }
    fold_to_number(checker, attribute->values.items[0], alignment);
    return alignment;
}

long check_attributes(Checker *checker, AttributeList attributes)
{
    static const char *const unsupported[] = {"ext_vector_type", "ms_struct", "objc_class_stub"};
    for (size_t index = 0; index < sizeof unsupported / sizeof *unsupported; index++) {
        const Attribute *attribute = attribute_find(attributes, unsupported[index]);
        if (attribute != NULL && !is_in_system_header(attribute->location))
            error_at(checker, attribute->location, "attribute '%s' is not supported",
                     attribute->name);
    }
    long largest = 0;
    for_each (attribute, attributes) {
        if (strcmp(attribute->name, "aligned") == 0) {
            long alignment = check_alignment(checker, attribute);
            largest = alignment > largest ? alignment : largest;
            continue;
        }
        for_each (value, attribute->values) {
            if (value->type == NULL)
                check_value(checker, value);
        }
    }
    return largest;
}

static Type *apply_mode(Checker *checker, Type *type, const Attribute *mode)
{
    static const struct {
        const char *name;
        ScalarKind kind;
    } modes[] = {
        {"QI", SCALAR_SIGNED_CHAR}, {"byte", SCALAR_SIGNED_CHAR}, {"HI", SCALAR_SHORT},
        {"SI", SCALAR_INT},         {"DI", SCALAR_LONG},          {"word", SCALAR_LONG},
        {"pointer", SCALAR_LONG},   {"TI", SCALAR_INT128},        {"SF", SCALAR_FLOAT},
        {"DF", SCALAR_DOUBLE},      {"XF", SCALAR_LONG_DOUBLE},   {"TF", SCALAR_FLOAT128},
    };
    const char *name = mode->arguments != NULL ? mode->arguments : "";
    for (size_t index = 0; index < sizeof modes / sizeof *modes; index++) {
        Type *scalar = type_scalar(modes[index].kind);
        if (strstr(name, modes[index].name) == NULL || strchr(name, 'V') ||
            scalar->kind != type->kind)
            continue;
        scalar = type_scalar(scalar->scalar + type_facts(type)->is_unsigned);
        return type_qualified(checker->arena, scalar, type->qualifiers);
    }
    if (!is_in_system_header(mode->location))
        error_at(checker, mode->location, "machine mode '%s' is not supported here", name);
    return type;
}

static Type *apply_vector_size(Checker *checker, Type *element, const Attribute *attribute)
{
    int64_t size =
        attribute->values.count ? require_constant(checker, attribute->values.items[0]) : 0;
    bool is_real = type_is_integer(element) || element->kind == TYPE_FLOATING;
    if (!is_real || size <= 0 || size > LARGEST_ALIGNMENT || size % type_size(element) != 0) {
        error_at(checker, attribute->location, "invalid vector of '%s'",
                 describe(checker, element));
        return element;
    }
    return arena_new(checker->arena, struct Type, .kind = TYPE_VECTOR,
                     .qualifiers = element->qualifiers, .length = size / type_size(element),
                     .base = type_without(checker->arena, element, ~0U));
}

static Type *apply_type_attributes(Checker *checker, Type *type, AttributeList attributes)
{
    const Attribute *mode = attribute_find(attributes, "mode");
    const Attribute *vector = attribute_find(attributes, "vector_size");
    if (mode != NULL)
        type = apply_mode(checker, type, mode);
    return vector != NULL ? apply_vector_size(checker, type, vector) : type;
}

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
    if (written->kind == TYPE_ARRAY || written->kind == TYPE_FUNCTION)
        type = type_of_value(checker->arena, written);
    check_attributes(checker, attributes);
    return arena_new(checker->arena, Symbol, .kind = SYMBOL_VARIABLE, .word = word,
                     .type = infer_parameter_ownership(checker, type), .written_type = written,
                     .attributes = attributes, .is_automatic = true,
                     .is_consumed = attribute_find(attributes, "ns_consumed") != NULL);
}

static Symbol *resolve_parameter(Checker *checker, const Declaration *declaration)
{
    const Specifiers *specifiers = declaration->specifiers;
    const Declarator *declarator = declaration->declarators.items[0];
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
        return derive_array(checker, type, derivation);
    case DECLARATOR_FUNCTION:
        return derive_function(checker, type, derivation);
    case DECLARATOR_BLOCK:
        type = derive_block(checker, type, derivation->location);
        break;
    case DECLARATOR_POINTER:
        type = type_pointer(checker->arena, type);
        break;
    }
    return apply_qualifiers(checker, type, derivation->qualifiers, derivation->location);
}

static Type *returning_retained(Checker *checker, Type *type)
{
    if (type->kind != TYPE_FUNCTION &&
        !(type_is_pointer(type) && type->base->kind == TYPE_FUNCTION))
        return type;
    struct Type *copy = type_copy(checker->arena, type);
    if (type->kind == TYPE_FUNCTION)
        copy->returns_retained = true;
    else
        copy->base = returning_retained(checker, type->base);
    return copy;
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

Type *resolve_declarator(Checker *checker, Type *base, const Specifiers *specifiers,
                         const Declarator *declarator)
{
    AttributeList attributes =
        attributes_joined(checker, specifiers->attributes, declarator->attributes);
    Type *type = apply_type_attributes(checker, base, attributes);
    unsigned position = ownership_position(base, declarator);
    for (unsigned index = 0; index <= declarator->derivations.count; index++) {
        if (index == position) {
            type = apply_qualifiers(checker, type, specifiers->qualifiers & ~QUALIFIERS_OF_C,
                                    specifiers->location);
        }
        if (index == declarator->derivations.count)
            break;
        type = derive(checker, type, declarator->derivations.items[index]);
    }
    return attribute_find(attributes, "ns_returns_retained") ? returning_retained(checker, type)
                                                             : type;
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
