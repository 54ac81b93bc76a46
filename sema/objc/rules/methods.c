/* Mistakes in the head of a method: in itself, and against one that it repeats or overrides. */
#include <string.h>

#include "sema/objc/rules/rules.h"

static bool has_attribute(const Method *method, const char *name)
{
    return attribute_find(method->attributes, name) != NULL;
}

static bool is_dealloc(const Method *method)
{
    return method->side == SIDE_INSTANCE && strcmp(method->selector, "dealloc") == 0;
}

static void note_earlier(Checker *checker, Location location)
{
    note_at(checker, location, "previous declaration is here");
}

/* ---- Repetitions ---- */

void check_repeated_method(Checker *checker, const Method *method)
{
    const Members *members = method->members;
    const Method *same = table_get(&members->methods_by_selector[method->side], method->selector);
    const Method *earlier = same;
    if (same == NULL && members->kind == MEMBERS_OF_EXTENSION)
        earlier = table_get(&method->class->interface.methods_by_selector[method->side],
                            method->selector);
    if (earlier != NULL && (members->kind == MEMBERS_OF_IMPLEMENTATION ||
                            !types_identical(earlier->type, method->type))) {
        error_at(checker, method->location, "duplicate declaration of method '%s'",
                 method->selector);
        note_earlier(checker, earlier->location);
    }
}

/* ---- Overrides ---- */

static void report_convention(Checker *checker, Location location, const char *flag,
                              const char *attribute, Location earlier)
{
    const char *text =
        arena_format(checker->arena, "overriding method has mismatched %s attribute", attribute);
    if (checker->options->arc)
        error_at(checker, location, "%s", text);
    else
        warn_at(checker, location, flag, "%s", text);
    note_earlier(checker, earlier);
}

/* An override inherits these attributes, so it can differ only by adding one. Without ARC a family
 * implies none. */
static void check_result_convention(Checker *checker, const Method *method, const Method *earlier)
{
    if (!type_is_retainable(method->type->base))
        return;
    bool was_retained = earlier->type->returns_retained &&
                        (checker->options->arc || earlier->family == FAMILY_NONE ||
                         has_attribute(earlier, "ns_returns_retained"));
    bool was_unretained = has_attribute(earlier, "ns_returns_not_retained") ||
                          (earlier->family != FAMILY_NONE && !earlier->type->returns_retained);
    if (has_attribute(method, "ns_returns_retained") && !was_retained)
        report_convention(checker, method->location, "nsreturns-mismatch", "ns_returns_retained",
                          earlier->location);
    else if (has_attribute(method, "ns_returns_not_retained") && !was_unretained)
        report_convention(checker, method->location, "nsreturns-mismatch",
                          "ns_returns_not_retained", earlier->location);
}

static void check_parameter_conventions(Checker *checker, const Symbol *parameter,
                                        const Symbol *earlier)
{
    if (parameter->is_consumed && !earlier->is_consumed)
        report_convention(checker, parameter->word.location, "nsconsumed-mismatch", "ns_consumed",
                          earlier->word.location);
    if (attribute_find(earlier->attributes, "noescape") != NULL &&
        attribute_find(parameter->attributes, "noescape") == NULL) {
        warn_at(checker, parameter->word.location, "missing-noescape",
                "parameter of overriding method should be annotated with "
                "__attribute__((noescape))");
        note_earlier(checker, earlier->word.location);
    }
}

static void check_related_result(Checker *checker, const Method *method, const Method *earlier)
{
    Type *result = method->type->base;
    const Class *class = method->class;
    if (!earlier->has_related_result || method->property != NULL || result->kind == TYPE_UNKNOWN ||
        (class == NULL ? type_is_object_pointer(result)
                       : class->has_lost_superclass || may_have_related_result(method)))
        return;
    warn_at(checker, method->location, UNNAMED_WARNING,
            "method is expected to return an instance of its class type, but is declared to return "
            "'%s'",
            describe(checker, result));
    note_at(checker, earlier->location, "overridden method returns an instance of its class type");
}

static const char *nullability_name(unsigned nullability)
{
    if (nullability == QUALIFIER_NONNULL)
        return "nonnull";
    return nullability == QUALIFIER_NULL_UNSPECIFIED ? "null_unspecified" : "nullable";
}

/* assume_nonnull says nothing of a parameter that is written as an array. */
static unsigned nullability_of(const Symbol *symbol)
{
    if (symbol->written_type != NULL && symbol->written_type->kind == TYPE_ARRAY)
        return symbol->type->nullability;
    return type_declared_nullability(symbol->type, symbol->word.location);
}

/* A definition must agree with its declaration. A subclass's @interface may promise more of a
 * result, and ask less of an argument. */
static void check_nullability(Checker *checker, const Method *method, const Symbol *own,
                              const Symbol *earlier, bool is_result)
{
    unsigned stated = nullability_of(own);
    unsigned promised = nullability_of(earlier);
    if (stated == 0 || promised == 0 || stated == promised)
        return;
    if (method->members->kind == MEMBERS_OF_IMPLEMENTATION) {
        error_at(checker, own->word.location,
                 "nullability specifier '%s' conflicts with existing specifier '%s'",
                 nullability_name(stated), nullability_name(promised));
    } else if (method->members->kind == MEMBERS_OF_INTERFACE &&
               (is_result ? promised : stated) == QUALIFIER_NONNULL &&
               (is_result ? stated : promised) != QUALIFIER_NULL_UNSPECIFIED) {
        warn_at(checker, own->word.location, "nullability",
                "conflicting nullability specifier on %s types, '%s' conflicts with existing "
                "specifier '%s'",
                is_result ? "return" : "parameter", nullability_name(stated),
                nullability_name(promised));
    } else {
        return;
    }
    note_earlier(checker, earlier->word.location);
}

static Symbol result_of(const Method *method)
{
    return (Symbol){.word.location = method->location, .type = method->type->base};
}

void check_override(Checker *checker, const Method *method, const Method *earlier)
{
    SymbolList parameters = method->type->parameters;
    if (method->provision != NULL || parameters.count != earlier->type->parameters.count)
        return;
    /* A category that repeats its class's own declaration overrides nothing. */
    if (method->members->kind != MEMBERS_OF_IMPLEMENTATION && earlier->class == method->class &&
        earlier->members->kind == MEMBERS_OF_INTERFACE)
        return;
    if (is_dealloc(method) && earlier->is_overriding &&
        method->members->kind == MEMBERS_OF_IMPLEMENTATION &&
        method->members->category.name != NULL)
        warn_at(checker, method->location, "dealloc-in-category",
                "-dealloc is being overridden in a category");
    check_related_result(checker, method, earlier);
    check_result_convention(checker, method, earlier);
    if (method->property != NULL && earlier->property != NULL)
        return;
    Symbol result = result_of(method);
    Symbol earlier_result = result_of(earlier);
    check_nullability(checker, method, &result, &earlier_result, true);
    for (unsigned index = 0; index < parameters.count; index++) {
        const Symbol *earlier_parameter = earlier->type->parameters.items[index];
        check_parameter_conventions(checker, parameters.items[index], earlier_parameter);
        check_nullability(checker, method, parameters.items[index], earlier_parameter, false);
    }
}

/* ---- A method by itself ---- */

static bool has_unrelated_result(const Method *method)
{
    Type *object = method->type->base->base;
    const Class *result = object->class;
    if (object->is_class_object)
        return true;
    if (result == NULL || method->class == NULL || method->class->has_lost_superclass)
        return false;
    if (!result->is_defined)
        return method->members->kind == MEMBERS_OF_IMPLEMENTATION;
    return !class_descends_from(result, method->class) &&
           !class_descends_from(method->class, result);
}

static void check_arc_result(Checker *checker, const Method *method)
{
    Type *result = method->type->base;
    if (method->family == FAMILY_INIT && type_is_object_pointer(result) &&
        has_unrelated_result(method))
        error_at(checker, method->location,
                 "init methods must return a type related to the receiver type");
    else if (is_dealloc(method) && result->kind != TYPE_VOID && result->kind != TYPE_UNKNOWN)
        error_at(checker, method->location,
                 "dealloc return type must be correctly specified as 'void' under ARC, instead of "
                 "'%s'",
                 describe(checker, result));
}

static void check_method_attributes(Checker *checker, const Method *method)
{
    AttributeList written = method->head != NULL ? method->head->attributes : (AttributeList){0};
    MembersKind kind = method->members->kind;
    if (attribute_find(written, "objc_designated_initializer") != NULL &&
        !is_marked_designated(method))
        error_at(checker, method->location,
                 "'objc_designated_initializer' attribute only applies to init methods of "
                 "interface or class extension declarations");
    if (attribute_find(written, "objc_requires_super") != NULL &&
        (kind == MEMBERS_OF_PROTOCOL || is_dealloc(method)))
        warn_at(checker, method->location, "requires-super-attribute",
                "'objc_requires_super' attribute cannot be applied to %s",
                kind == MEMBERS_OF_PROTOCOL ? "methods in protocols" : "dealloc");
    const Attribute *family = attribute_find(written, "objc_method_family");
    if (family != NULL && family->arguments != NULL && strcmp(family->arguments, "init") == 0 &&
        !type_is_object_pointer(method->type->base))
        error_at(checker, method->location,
                 "init methods must return an object pointer type, not '%s'",
                 describe(checker, method->type->base));
}

void check_method(Checker *checker, const Method *method)
{
    if (method->provision != NULL)
        return;
    check_method_attributes(checker, method);
    if (checker->options->arc)
        check_arc_result(checker, method);
}

void check_message_rules(Checker *checker, const Expression *message, const Receiver *receiver)
{
    check_initializer_message(checker, message, receiver);
    check_direct_send(checker, receiver, message->send->method, message->location);
}
