/* The types of objects and blocks: protocols, type arguments, and what converts to what. */
#include <string.h>

#include "sema/checker.h"

Type *object_pointer_to(Checker *checker, Class *class)
{
    return type_pointer(checker->arena, class->symbol->type);
}

/* ---- <...> ---- */

/* A name that is both a class and a protocol, as NSObject is, means the protocol. */
static bool is_type_argument(const Checker *checker, const AngleEntry *entry)
{
    return entry->type != NULL &&
           (entry->word.name == NULL || !table_get(&checker->protocols, entry->word.name));
}

static Type *resolve_argument(Checker *checker, const AngleEntry *entry)
{
    Type *type = resolve_type_name(checker, entry->type);
    if (type_is_retainable(type))
        return type_of_value(checker->arena, type);
    Location location = entry->type->specifiers->location;
    if (type->kind == TYPE_OBJECT)
        error_at(checker, location, "type argument '%s' must be a pointer (requires a '*')",
                 describe(checker, type));
    else if (type->kind != TYPE_UNKNOWN)
        error_at(checker, location,
                 "type argument '%s' is neither an Objective-C object nor a block type",
                 describe(checker, type));
    return checker->unit->id;
}

static void check_argument_count(Checker *checker, struct Type *object, Location location)
{
    const Class *class = object->class;
    unsigned wanted = class != NULL ? class->parameters.count : 0;
    if (object->arguments.count == 0 || object->arguments.count == wanted)
        return;
    if (class == NULL || class->is_defined) {
        error_at(checker, location, "'%s' takes %u type arguments, but has %u",
                 class != NULL ? class->word.name : "id", wanted, object->arguments.count);
        object->arguments.count = 0;
    }
}

Type *apply_angles(Checker *checker, Type *type, AngleEntries angles, Location location)
{
    bool is_pointer = type_is_object_pointer(type);
    if (!is_pointer && type->kind != TYPE_OBJECT) {
        if (type->kind != TYPE_UNKNOWN)
            error_at(checker, location, "'%s' cannot take protocols or type arguments",
                     describe(checker, type));
        return type;
    }
    struct Type *object = type_copy(checker->arena, is_pointer ? type->base : type);
    object->alias = NULL;
    object->protocols.capacity = object->protocols.count; /* So that adding copies the list. */
    TypeList arguments = {0};
    for_each (entry, angles) {
        bool may_be_argument = object->class != NULL || entry->word.name == NULL;
        if (may_be_argument && is_type_argument(checker, entry)) {
            list_add(checker->arena, &arguments, resolve_argument(checker, entry));
            continue;
        }
        Protocol *protocol = require_protocol(checker, entry->word);
        if (protocol != NULL)
            list_add(checker->arena, &object->protocols, protocol);
    }
    if (arguments.count > 0)
        object->arguments = arguments;
    check_argument_count(checker, object, location);
    if (!is_pointer)
        return object;
    struct Type *pointer = type_copy(checker->arena, type);
    pointer->base = object;
    return pointer;
}

/* ---- Substitution ---- */

static Type *with_arguments(Checker *checker, Type *type, TypeList arguments);

static Type *argument_for(Checker *checker, Type *parameter, TypeList arguments)
{
    if (parameter->parameter_number <= arguments.count)
        return type_qualified(checker->arena, arguments.items[parameter->parameter_number - 1],
                              parameter->qualifiers);
    struct Type *bound = type_copy(checker->arena, parameter);
    bound->parameter_number = 0;
    if (bound->base->class != NULL || bound->base->protocols.count > 0)
        return apply_qualifiers(checker, bound, QUALIFIER_KINDOF, (Location){0});
    return bound;
}

static bool mentions_parameter(Type *type)
{
    if (type->parameter_number > 0 || (type->base != NULL && mentions_parameter(type->base)))
        return true;
    for_each (argument, type->arguments) {
        if (mentions_parameter(argument))
            return true;
    }
    for_each (parameter, type->parameters) {
        if (mentions_parameter(parameter->type))
            return true;
    }
    return false;
}

static Type *with_arguments(Checker *checker, Type *type, TypeList arguments)
{
    if (type->parameter_number > 0)
        return argument_for(checker, type, arguments);
    if (!mentions_parameter(type))
        return type;
    struct Type *copy = type_copy(checker->arena, type);
    copy->base = type->base != NULL ? with_arguments(checker, type->base, arguments) : NULL;
    copy->arguments = (TypeList){0};
    copy->parameters = (SymbolList){0};
    for_each (argument, type->arguments)
        list_add(checker->arena, &copy->arguments, with_arguments(checker, argument, arguments));
    for_each (parameter, type->parameters) {
        Symbol *replaced = arena_copy(checker->arena, parameter, sizeof *parameter);
        replaced->type = with_arguments(checker, parameter->type, arguments);
        list_add(checker->arena, &copy->parameters, replaced);
    }
    return copy;
}

/* The type arguments that an object has when seen as one of its superclasses. */
static TypeList arguments_as(Checker *checker, Type *object, const Class *ancestor)
{
    while (object->class != NULL && object->class != ancestor && object->class->superclass != NULL)
        object = with_arguments(checker, object->class->superclass_type, object->arguments);
    return object->class == ancestor ? object->arguments : (TypeList){0};
}

Type *substitute(Checker *checker, Type *type, Type *receiver, const Class *owner)
{
    if (owner == NULL || owner->parameters.count == 0)
        return type;
    TypeList arguments = {0};
    if (type_is_object_pointer(receiver))
        arguments = arguments_as(checker, receiver->base, owner);
    return with_arguments(checker, type, arguments);
}

/* ---- Conversions ---- */

static bool is_any_object(Type *object)
{
    return object->class == NULL && !object->is_class_object && object->protocols.count == 0;
}

static bool adopts_all(Checker *checker, Type *object, ProtocolList protocols)
{
    Lookup lookup = {.class = object->class, .protocols = object->protocols};
    if (object->class != NULL && (!object->class->is_defined || object->class->has_lost_superclass))
        return true;
    for_each (protocol, protocols) {
        if (!lookup_conforms(checker, lookup, protocol))
            return false;
    }
    return true;
}

static bool are_related(Checker *checker, Type *left, Type *right)
{
    if (left->kind == TYPE_BLOCK || right->kind == TYPE_BLOCK)
        return blocks_assignable(checker, left, right);
    return objects_assignable(checker, left, right) || objects_assignable(checker, right, left);
}

static bool arguments_agree(Checker *checker, Type *to, Type *from)
{
    if (to->arguments.count == 0)
        return true;
    TypeList given = arguments_as(checker, from, to->class);
    for (unsigned index = 0; index < given.count && index < to->arguments.count; index++) {
        if (!are_related(checker, to->arguments.items[index], given.items[index]))
            return false;
    }
    return true;
}

bool objects_assignable(Checker *checker, Type *to, Type *from)
{
    to = to->base;
    from = from->base;
    if (to == from || is_any_object(to) || is_any_object(from))
        return true;
    if (to->is_class_object || from->is_class_object)
        return from->is_class_object && to->class == NULL;
    if (to->class == NULL)
        return from->is_kindof || adopts_all(checker, from, to->protocols);
    if (from->class == NULL)
        return adopts_all(checker, to, from->protocols) || from->is_kindof;
    if ((to->is_kindof || from->is_kindof) && class_descends_from(to->class, from->class))
        return true;
    return (from->class->has_lost_superclass || class_descends_from(from->class, to->class)) &&
           adopts_all(checker, from, to->protocols) && arguments_agree(checker, to, from);
}

/* A block is an NSObject that can be copied. */
static bool holds_blocks(Type *object)
{
    for_each (protocol, object->protocols) {
        if (strcmp(protocol->word.name, "NSObject") != 0 &&
            strcmp(protocol->word.name, "NSCopying") != 0)
            return false;
    }
    return object->class == NULL ? !object->is_class_object
                                 : strcmp(object->class->word.name, "NSObject") == 0;
}

static bool parts_agree(Checker *checker, Type *left, Type *right)
{
    if (left->kind == TYPE_UNKNOWN || right->kind == TYPE_UNKNOWN)
        return true;
    if (type_is_retainable(left) && type_is_retainable(right))
        return are_related(checker, left, right);
    if (left->kind == TYPE_POINTER && right->kind == TYPE_POINTER && type_is_retainable(left->base))
        return parts_agree(checker, left->base, right->base);
    /* An enumerator's type is int, so that is what a block that returns one is found to return. */
    if (type_is_integer(left) && type_is_integer(right) && left->kind != right->kind)
        return type_size(left) == type_size(right);
    return type_compatible(left, right);
}

static bool signatures_agree(Checker *checker, Type *to, Type *from)
{
    if (!parts_agree(checker, to->base, from->base) ||
        (checker->options->arc && to->returns_retained != from->returns_retained))
        return false;
    if (!to->has_prototype || !from->has_prototype)
        return true;
    if (to->parameters.count != from->parameters.count || to->is_variadic != from->is_variadic)
        return false;
    for (unsigned index = 0; index < to->parameters.count; index++) {
        if (!parts_agree(checker, to->parameters.items[index]->type,
                         from->parameters.items[index]->type))
            return false;
    }
    return true;
}

bool blocks_assignable(Checker *checker, Type *to, Type *from)
{
    if (to->kind != TYPE_BLOCK)
        return holds_blocks(to->base);
    if (from->kind != TYPE_BLOCK)
        return from->base->class == NULL && holds_blocks(from->base);
    return signatures_agree(checker, to->base, from->base);
}

Type *common_object_pointer(Checker *checker, Type *left, Type *right)
{
    if (left->kind == TYPE_BLOCK || right->kind == TYPE_BLOCK)
        return left->kind == right->kind && blocks_assignable(checker, left, right)
                   ? left
                   : checker->unit->id;
    if (is_any_object(left->base) || is_any_object(right->base))
        return checker->unit->id;
    if (objects_assignable(checker, left, right))
        return left;
    if (objects_assignable(checker, right, left))
        return right;
    Class *ancestor = left->base->class;
    while (ancestor != NULL && !class_descends_from(right->base->class, ancestor))
        ancestor = ancestor->superclass;
    if (ancestor == NULL)
        return checker->unit->id;
    /* Either side may adopt protocols that the ancestor does not. */
    return apply_qualifiers(checker, object_pointer_to(checker, ancestor), QUALIFIER_KINDOF,
                            (Location){0});
}
