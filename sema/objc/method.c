/* Method declarations: their types, and the conventions that their names imply. */
#include <ctype.h>
#include <string.h>

#include "sema/checker.h"

static const char *const family_names[] = {
    [FAMILY_NONE] = "none",
    [FAMILY_ALLOC] = "alloc",
    [FAMILY_COPY] = "copy",
    [FAMILY_INIT] = "init",
    [FAMILY_MUTABLE_COPY] = "mutableCopy",
    [FAMILY_NEW] = "new",
};

/* A family's name is the first word in camel case, after any underscores. */
static Family family_named(const char *text)
{
    text += strspn(text, "_");
    for (Family family = FAMILY_ALLOC; family <= FAMILY_NEW; family++) {
        size_t length = strlen(family_names[family]);
        if (strncmp(text, family_names[family], length) == 0 &&
            !islower((unsigned char)text[length]))
            return family;
    }
    return FAMILY_NONE;
}

static Family family_of(const Method *method)
{
    const Attribute *stated = attribute_find(method->attributes, "objc_method_family");
    Family family =
        family_named(stated && stated->arguments ? stated->arguments : method->selector);
    Type *result = method->type->base;
    if (family == FAMILY_INIT && (method->side == SIDE_CLASS || !type_is_object_pointer(result)))
        return FAMILY_NONE;
    return type_is_retainable(result) ? family : FAMILY_NONE;
}

static bool has_related_result(const Method *method)
{
    Type *result = method->type->base;
    if (result->is_instancetype)
        return true;
    if (!type_is_object_pointer(result) || result->base->is_class_object ||
        result->parameter_number > 0)
        return false;
    if (result->base->class != NULL && !class_descends_from(method->class, result->base->class))
        return false;
    if (method->side == SIDE_CLASS)
        return method->family == FAMILY_ALLOC || method->family == FAMILY_NEW;
    return method->family == FAMILY_INIT || strcmp(method->selector, "self") == 0 ||
           strcmp(method->selector, "retain") == 0 || strcmp(method->selector, "autorelease") == 0;
}

static void set_returns_retained(Checker *checker, Method *method, bool returns_retained)
{
    if (returns_retained == method->type->returns_retained)
        return;
    struct Type *type = type_copy(checker->arena, method->type);
    type->returns_retained = returns_retained;
    method->type = type;
}

void classify_method(Checker *checker, Method *method)
{
    AttributeList attributes = method->attributes;
    method->family = family_of(method);
    method->consumes_self =
        method->family == FAMILY_INIT || attribute_find(attributes, "ns_consumes_self");
    method->has_related_result = has_related_result(method);

    bool returns_retained = method->family != FAMILY_NONE &&
                            !attribute_find(attributes, "ns_returns_not_retained") &&
                            !attribute_find(attributes, "ns_returns_autoreleased");
    returns_retained |=
        attribute_find(attributes, "ns_returns_retained") && type_is_retainable(method->type->base);
    set_returns_retained(checker, method, returns_retained);
}

static bool states_result_convention(const Method *method)
{
    for_each (attribute, method->attributes) {
        if (strncmp(attribute->name, "ns_returns_", strlen("ns_returns_")) == 0 ||
            strcmp(attribute->name, "objc_method_family") == 0)
            return true;
    }
    return false;
}

void inherit_method_conventions(Checker *checker, Method *method, const Method *earlier)
{
    if (earlier == NULL || earlier->type->parameters.count != method->type->parameters.count)
        return;
    for (unsigned index = 0; index < method->type->parameters.count; index++)
        method->type->parameters.items[index]->is_consumed |=
            earlier->type->parameters.items[index]->is_consumed;
    if (!states_result_convention(method) && type_is_retainable(method->type->base) &&
        type_is_retainable(earlier->type->base)) {
        method->family = earlier->family;
        method->consumes_self = attribute_find(method->attributes, "ns_consumes_self") != NULL;
        set_returns_retained(checker, method, earlier->type->returns_retained);
    }
    method->consumes_self |= earlier->consumes_self;
}

static Type *resolve_method_type(Checker *checker, MethodType written)
{
    return written.type_name != NULL ? resolve_type_name(checker, written.type_name)
                                     : checker->unit->id;
}

static Type *resolve_result(Checker *checker, const Declaration *declaration)
{
    Location location = declaration->location;
    Type *result = resolve_method_type(checker, declaration->method->result);
    if (result->kind == TYPE_ARRAY || result->kind == TYPE_FUNCTION) {
        error_at(checker, location, "a method cannot return '%s'", describe(checker, result));
        return type_scalar(SCALAR_UNKNOWN);
    }
    result = infer_pointee_ownership(checker, reject_static_object(checker, result, location),
                                     QUALIFIER_AUTORELEASING, location);
    return type_without(checker->arena, result, QUALIFIERS_OF_OWNERSHIP);
}

static void check_init_result(Checker *checker, const Method *method)
{
    if (!checker->options->arc || method->family != FAMILY_INIT || method->class == NULL)
        return;
    const Class *result = method->type->base->base->class;
    if (result != NULL && result->is_defined && !method->class->has_lost_superclass &&
        !class_descends_from(result, method->class) && !class_descends_from(method->class, result))
        error_at(checker, method->location,
                 "init methods must return a type related to the receiver type");
}

Method *resolve_method(Checker *checker, Class *class, const Declaration *declaration)
{
    const MethodHead *head = declaration->method;
    struct Type *type = arena_new(checker->arena, struct Type, .kind = TYPE_FUNCTION,
                                  .base = resolve_result(checker, declaration),
                                  .has_prototype = true, .is_variadic = head->is_variadic);
    for_each (parameter, head->parameters) {
        AttributeList attributes =
            attributes_joined(checker, parameter->attributes, parameter->type.attributes);
        Type *written = resolve_method_type(checker, parameter->type);
        if (written->kind == TYPE_VOID) {
            error_at(checker, parameter->word.location, "a parameter cannot have type 'void'");
            written = type_scalar(SCALAR_UNKNOWN);
        }
        list_add(checker->arena, &type->parameters,
                 make_parameter(checker, parameter->word, written, attributes));
    }
    check_attributes(checker, head->attributes);
    Method *method = arena_new(
        checker->arena, Method, .location = declaration->location, .selector = head->selector,
        .type = type, .head = head, .side = head->is_class_method ? SIDE_CLASS : SIDE_INSTANCE,
        .attributes = attributes_joined(checker, head->attributes, head->result.attributes),
        .class = class, .is_optional = declaration->is_optional);
    classify_method(checker, method);
    check_init_result(checker, method);
    return method;
}

/* A definition does not hide a declaration, even an inherited one. */
static bool is_news_to_class(Checker *checker, const Method *method, bool is_definition)
{
    if (is_definition) {
        Lookup lookup = {.class = method->class, .side = method->side};
        return lookup_method(checker, lookup, method->selector) == NULL;
    }
    return table_get(&method->class->all.methods_by_selector[method->side], method->selector) ==
           NULL;
}

static void enter(Checker *checker, Members *members, Method *method)
{
    list_add(checker->arena, &members->methods[method->side], method);
    table_set(checker->arena, &members->methods_by_selector[method->side], method->selector,
              method);
}

void members_add_method(Checker *checker, Members *members, Method *method)
{
    bool is_definition = method->function != NULL || method->provision != NULL;
    const Method *earlier =
        table_get(&members->methods_by_selector[method->side], method->selector);
    if (earlier != NULL) {
        if (is_definition || !signatures_match(earlier->type, method->type)) {
            error_at(checker, method->location, "duplicate declaration of method '%s'",
                     method->selector);
            note_at(checker, earlier->location, "previous declaration is here");
        }
        return;
    }
    enter(checker, members, method);
    if (method->class != NULL && is_news_to_class(checker, method, is_definition))
        enter(checker, &method->class->all, method);
    pool_add(checker, method);
}
