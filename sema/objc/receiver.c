/* What a message is sent to, and so where its method is looked for. */
#include <string.h>

#include "sema/checker.h"

bool is_super(Checker *checker, const Expression *expression)
{
    return expression->kind == EXPRESSION_NAME && strcmp(expression->name, "super") == 0 &&
           current_method(checker) != NULL && !is_declared(checker, expression->name);
}

static Receiver lost_receiver(Checker *checker)
{
    Type *id = checker->unit->id;
    return (Receiver){.type = id, .instance = id, .is_open = true, .is_lost = true};
}

static bool is_self(const Checker *checker, const Expression *expression)
{
    expression = expression_bare(expression);
    return expression->kind == EXPRESSION_NAME && expression->symbol != NULL &&
           expression->symbol == current_self(checker);
}

Receiver receiver_of(Checker *checker, const Expression *expression)
{
    Type *type = value_type(checker, expression);
    if (type->kind == TYPE_BLOCK)
        return (Receiver){.type = checker->unit->id, .instance = type, .is_open = true};
    Type *object = type->base;
    Class *class = object->class;
    Receiver receiver = {
        .lookup = {class, object->protocols, object->is_class_object ? SIDE_CLASS : SIDE_INSTANCE},
        .type = type,
        .instance = object->is_class_object ? checker->unit->id : type,
        .is_self = is_self(checker, expression),
        .is_open = object->is_class_object || object->is_kindof ||
                   (class != NULL ? !class->is_defined : object->protocols.count == 0),
        .is_lost = class != NULL && class->has_lost_superclass,
    };
    if (receiver.is_self && object->is_class_object) {
        receiver.lookup.class = current_method(checker)->class;
        receiver.instance = object_pointer_to(checker, receiver.lookup.class);
        receiver.is_open = !checker->options->arc;
        receiver.is_lost = receiver.lookup.class->has_lost_superclass;
    }
    return receiver;
}

static Receiver super_receiver(Checker *checker, Expression *expression)
{
    const Method *method = current_method(checker);
    Class *class = method->class;
    expression_replace(expression,
                       reference_to(checker, current_self(checker), expression->location));
    if (class->superclass == NULL) {
        if (!class->has_lost_superclass)
            error_at(checker, expression->location,
                     "'%s' cannot use 'super' because it is a root class", class->word.name);
        return lost_receiver(checker);
    }
    return (Receiver){.lookup = {.class = class->superclass, .side = method->side},
                      .type = type_pointer(checker->arena, class->superclass_type),
                      .instance = object_pointer_to(checker, class),
                      .is_super = true,
                      .is_self = true,
                      .is_lost = class->has_lost_superclass};
}

static Receiver class_receiver(Checker *checker, Expression *expression)
{
    Type *type = expression->type = resolve_type_name(checker, expression->type_name);
    if (type->kind != TYPE_OBJECT || type->class == NULL) {
        if (type->kind != TYPE_UNKNOWN)
            error_at(checker, expression->location,
                     "receiver type '%s' is not an Objective-C class", describe(checker, type));
        return lost_receiver(checker);
    }
    Class *class = type->class;
    if (checker->implementation == NULL || checker->implementation->class != class)
        check_availability(checker, expression->location, class->word.name, class->attributes);
    Type *pointer = type_pointer(checker->arena, type);
    return (Receiver){.lookup = {class, type->protocols, SIDE_CLASS},
                      .type = pointer,
                      .instance = pointer,
                      .is_open = !class->is_defined,
                      .is_lost = class->has_lost_superclass};
}

/* Without ARC, clang takes any pointer or integer for an id. */
static Receiver odd_receiver(Checker *checker, Expression *expression, Type *type)
{
    bool is_null = constant_is_null(expression);
    if (type->kind == TYPE_UNKNOWN)
        return lost_receiver(checker);
    if (!is_null &&
        (checker->options->arc || (type->kind != TYPE_POINTER && !type_is_integer(type)))) {
        error_at(checker, expression->location, "bad receiver type '%s'", describe(checker, type));
        return lost_receiver(checker);
    }
    if (!is_null && !type_points_at_tag(type, "objc_object") &&
        !type_points_at_tag(type, "objc_class")) {
        warn_at(checker, expression->location, "receiver-expr",
                "receiver type '%s' is not 'id' or interface pointer, consider casting it to 'id'",
                describe(checker, type));
    }
    Expression *operand = arena_copy(checker->arena, expression, sizeof *expression);
    expression_replace(expression, conversion_new(checker, operand, checker->unit->id));
    return receiver_of(checker, expression);
}

Receiver check_receiver(Checker *checker, Expression *expression)
{
    checker->unit->is_objective_c = true;
    if (expression->kind == EXPRESSION_TYPE)
        return class_receiver(checker, expression);
    if (is_super(checker, expression))
        return super_receiver(checker, expression);
    Type *type = check_value(checker, expression);
    return type_is_retainable(type) ? receiver_of(checker, expression)
                                    : odd_receiver(checker, expression, type);
}

/* ---- Finding the method ---- */

static bool accepts(const Method *method, const Expression *use)
{
    SymbolList parameters = method->type->parameters;
    for (unsigned index = 0; index < parameters.count && index < use->arguments.count; index++) {
        Type *parameter = parameters.items[index]->type;
        const Expression *argument = use->arguments.items[index];
        if (type_is_pointer(parameter) && constant_is_null(argument))
            continue;
        if (type_is_retainable(parameter) != type_is_retainable(argument->type) ||
            type_is_arithmetic(parameter) != type_is_arithmetic(argument->type))
            return false;
    }
    return true;
}

static void report_ambiguity(Checker *checker, const Expression *use, const Method *chosen,
                             const Method *other)
{
    if (checker->options->arc) {
        error_at(checker, use->location,
                 "multiple methods named '%s' found with mismatched result or parameter types; "
                 "cast the receiver",
                 chosen->selector);
    } else {
        warn_at(checker, use->location, "objc-multiple-method-names",
                "multiple methods named '%s' found", chosen->selector);
    }
    note_at(checker, chosen->location, "one possibility");
    note_at(checker, other->location, "also found");
}

/* As in clang, -length may differ in its integer type, since so many classes have one. */
static bool is_tolerated(const Method *chosen, const Method *other)
{
    return strcmp(chosen->selector, "length") == 0 && type_is_integer(chosen->type->base) &&
           type_is_integer(other->type->base);
}

static bool is_in_reach(const Receiver *receiver, const Method *method)
{
    const Class *bound = receiver->lookup.class;
    return bound == NULL || method->class == NULL || class_descends_from(method->class, bound);
}

static Method *choose_from_pool(Checker *checker, const Receiver *receiver, MethodList methods,
                                const Expression *use)
{
    Method *chosen = NULL;
    for_each (method, methods) {
        if (methods.count == 1 || !accepts(method, use) || !is_in_reach(receiver, method))
            continue;
        if (chosen == NULL) {
            chosen = method;
        } else if (!receiver->is_lost && !is_tolerated(chosen, method)) {
            report_ambiguity(checker, use, chosen, method);
            break;
        }
    }
    return chosen != NULL || methods.count == 0 ? chosen : methods.items[0];
}

Method *find_method(Checker *checker, const Receiver *receiver, Name selector,
                    const Expression *use)
{
    Lookup lookup = receiver->lookup;
    Method *method = lookup_method(checker, lookup, selector);
    /* A class is also an instance of its root class. */
    if (method == NULL && lookup.side == SIDE_CLASS && lookup.class != NULL)
        method = lookup_method(checker, (Lookup){.class = class_root(lookup.class)}, selector);
    if (method != NULL || !receiver->is_open)
        return method;
    MethodList methods = pool_methods(checker, lookup.side, selector);
    if (methods.count == 0)
        methods =
            pool_methods(checker, lookup.side == SIDE_CLASS ? SIDE_INSTANCE : SIDE_CLASS, selector);
    return choose_from_pool(checker, receiver, methods, use);
}
