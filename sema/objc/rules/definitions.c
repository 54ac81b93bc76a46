/* The methods of an @implementation, held to their declarations. */
#include <string.h>

#include "sema/objc/rules/rules.h"

/* Any class will do for any other. */
static bool differ(Type *declared, Type *defined)
{
    return !(type_is_object_pointer(declared) && type_is_object_pointer(defined)) &&
           !types_identical(declared, defined);
}

static bool modifiers_differ(const MethodType *declared, const MethodType *defined)
{
    return strcmp(declared->modifiers != NULL ? declared->modifiers : "",
                  defined->modifiers != NULL ? defined->modifiers : "") != 0;
}

/* oneway, bycopy and their like matter only in a protocol. */
static bool heeds_modifiers(const Method *declared)
{
    return declared->members->kind == MEMBERS_OF_PROTOCOL && declared->head != NULL;
}

static void compare_results(Checker *checker, const Method *method, const Method *declared)
{
    if (differ(declared->type->base, method->type->base)) {
        warn_at(checker, method->location, "mismatched-return-types",
                "conflicting return type in implementation of '%s': '%s' vs '%s'", method->selector,
                describe(checker, declared->type->base), describe(checker, method->type->base));
        note_at(checker, declared->location, "previous declaration is here");
    }
    if (heeds_modifiers(declared) &&
        modifiers_differ(&declared->head->result, &method->head->result)) {
        warn_at(checker, method->location, "distributed-object-modifiers",
                "conflicting distributed object modifiers on return type in implementation of '%s'",
                method->selector);
        note_at(checker, declared->location, "previous declaration is here");
    }
}

static void compare_parameter(Checker *checker, const Method *method, const Method *declared,
                              unsigned index)
{
    const Symbol *parameter = method->type->parameters.items[index];
    const Symbol *earlier = declared->type->parameters.items[index];
    if (differ(earlier->type, parameter->type)) {
        warn_at(checker, parameter->word.location, "mismatched-parameter-types",
                "conflicting parameter types in implementation of '%s': '%s' vs '%s'",
                method->selector, describe(checker, earlier->type),
                describe(checker, parameter->type));
        note_at(checker, earlier->word.location, "previous declaration is here");
    }
    if (heeds_modifiers(declared) &&
        modifiers_differ(&declared->head->parameters.items[index]->type,
                         &method->head->parameters.items[index]->type)) {
        warn_at(checker, parameter->word.location, "distributed-object-modifiers",
                "conflicting distributed object modifiers on parameter type in implementation of "
                "'%s'",
                method->selector);
        note_at(checker, earlier->word.location, "previous declaration is here");
    }
}

/* A result that is no object takes a method out of its family. */
static bool check_same_family(Checker *checker, const Method *method, const Method *declared)
{
    if (!checker->options->arc ||
        (method->family == FAMILY_NONE) == (declared->family == FAMILY_NONE) ||
        type_is_object_pointer(method->type->base) ==
            type_is_object_pointer(declared->type->base) ||
        method->type->base->kind == TYPE_UNKNOWN || declared->type->base->kind == TYPE_UNKNOWN)
        return true;
    error_at(
        checker, method->location,
        method->family == FAMILY_NONE
            ? "method '%s' was declared in a method family, but its implementation doesn't match"
            : "implementation of method '%s' is in a method family, but its declaration "
              "doesn't match",
        method->selector);
    note_at(checker, declared->location, "previous declaration is here");
    return false;
}

static void compare(Checker *checker, const Method *method, const Method *declared)
{
    if (declared == NULL || !check_same_family(checker, method, declared))
        return;
    compare_results(checker, method, declared);
    for (unsigned index = 0;
         index < method->type->parameters.count && index < declared->type->parameters.count;
         index++)
        compare_parameter(checker, method, declared, index);
    if (method->type->is_variadic != declared->type->is_variadic) {
        warn_at(checker, method->location, UNNAMED_WARNING,
                "conflicting variadic declaration of method and its implementation");
        note_at(checker, declared->location, "previous declaration is here");
    }
}

/* What the @interface, an extension or one of their protocols declares. */
static const Method *promised_by_class(Checker *checker, const Method *method)
{
    const Class *class = method->class;
    Side side = method->side;
    const Method *found = table_get(&class->interface.methods_by_selector[side], method->selector);
    for_each (extension, class->extensions) {
        if (found == NULL)
            found = table_get(&extension->methods_by_selector[side], method->selector);
    }
    Lookup adopted = {.protocols = class->protocols, .side = side};
    return found != NULL ? found : lookup_declared_method(checker, adopted, method->selector);
}

static void check_replacement(Checker *checker, const Method *method)
{
    const Method *promised = promised_by_class(checker, method);
    Lookup above = {.class = method->class->superclass, .side = method->side};
    if (promised == NULL || promised->is_optional || promised->is_accessor ||
        attribute_find(promised->attributes, "deprecated") != NULL ||
        attribute_find(promised->attributes, "unavailable") != NULL ||
        (method->side == SIDE_CLASS && strcmp(method->selector, "load") == 0) ||
        !types_identical(promised->type, method->type) ||
        lookup_declared_method(checker, above, method->selector) != NULL)
        return;
    warn_at(
        checker, method->location, "objc-protocol-method-implementation",
        "category is implementing a method which will also be implemented by its primary class");
    note_at(checker, promised->location, "method '%s' declared here", method->selector);
}

/* A category is held only to its own @interface. */
static void check_definition(Checker *checker, const Implementation *implementation,
                             const Method *method)
{
    const Members *interface = implementation->interface;
    if (implementation->members.category.name == NULL) {
        Lookup lookup = {.class = method->class, .side = method->side};
        compare(checker, method, lookup_declared_method(checker, lookup, method->selector));
        return;
    }
    if (interface != NULL)
        compare(checker, method,
                table_get(&interface->methods_by_selector[method->side], method->selector));
    check_replacement(checker, method);
}

void check_definitions(Checker *checker, const Implementation *implementation)
{
    for (Side side = SIDE_INSTANCE; side < SIDE_COUNT; side++) {
        for_each (method, implementation->members.methods[side]) {
            if (method->function != NULL)
                check_definition(checker, implementation, method);
        }
    }
}
