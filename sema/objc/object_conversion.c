/* Which object types are the same, and which convert to which. */
#include "sema/objc/object_conversion.h"

bool object_is_id(Type *object)
{
    return object_is_bare(object) && !object->is_class_object;
}

/* ---- Identity ---- */

static bool lists_all(ProtocolList protocols, ProtocolList wanted)
{
    for_each (protocol, wanted) {
        unsigned index = 0;
        while (index < protocols.count && protocols.items[index] != protocol)
            index++;
        if (index == protocols.count)
            return false;
    }
    return true;
}

bool qualifiers_differ(Type *left, Type *right)
{
    bool are_owned = (left->qualifiers & QUALIFIERS_OF_OWNERSHIP) &&
                     (right->qualifiers & QUALIFIERS_OF_OWNERSHIP);
    return (left->qualifiers ^ right->qualifiers) &
           (QUALIFIERS_OF_C | (are_owned ? QUALIFIERS_OF_OWNERSHIP : 0));
}

static bool are_identical(Type *left, Type *right, bool heeds_kindof);

static bool objects_identical(Type *left, Type *right, bool heeds_kindof)
{
    if (left->class != right->class || left->is_class_object != right->is_class_object ||
        (heeds_kindof && left->is_kindof != right->is_kindof) ||
        left->arguments.count != right->arguments.count)
        return false;
    for (unsigned index = 0; index < left->arguments.count; index++) {
        if (!are_identical(left->arguments.items[index], right->arguments.items[index],
                           heeds_kindof))
            return false;
    }
    return lists_all(left->protocols, right->protocols) &&
           lists_all(right->protocols, left->protocols);
}

static bool functions_identical(Type *left, Type *right, bool heeds_kindof)
{
    if (left->has_prototype != right->has_prototype || left->is_variadic != right->is_variadic ||
        left->parameters.count != right->parameters.count)
        return false;
    for (unsigned index = 0; index < left->parameters.count; index++) {
        if (!are_identical(left->parameters.items[index]->type,
                           right->parameters.items[index]->type, heeds_kindof))
            return false;
    }
    return are_identical(left->base, right->base, heeds_kindof);
}

static bool are_identical(Type *left, Type *right, bool heeds_kindof)
{
    if (left == right || left->kind == TYPE_UNKNOWN || right->kind == TYPE_UNKNOWN)
        return true;
    if (left->kind != right->kind)
        return false;
    switch (left->kind) {
    case TYPE_OBJECT:
        return objects_identical(left, right, heeds_kindof);
    case TYPE_FUNCTION:
        return functions_identical(left, right, heeds_kindof);
    case TYPE_POINTER:
    case TYPE_BLOCK:
    case TYPE_ARRAY:
        return left->length == right->length && !qualifiers_differ(left->base, right->base) &&
               are_identical(left->base, right->base, heeds_kindof);
    default:
        return type_compatible(left, right);
    }
}

bool types_identical(Type *left, Type *right)
{
    return are_identical(left, right, true);
}

/* ---- Objects ---- */

Lookup object_lookup(Type *object)
{
    return (Lookup){.class = object->class, .protocols = object->protocols};
}

bool object_is_lost(Type *object)
{
    return object->class != NULL && object->class->has_lost_superclass;
}

/* In a comparison it is enough that one protocol of a pair adopts the other. */
static bool adopts_all(Checker *checker, Type *object, ProtocolList wanted, bool is_comparison)
{
    for (unsigned index = 0; index < wanted.count; index++) {
        bool is_adopted = lookup_conforms(checker, object_lookup(object), wanted.items[index]);
        Lookup one = {.protocols = {wanted.items + index, 1, 1}};
        for_each (protocol, object->protocols)
            is_adopted = is_adopted || (is_comparison && lookup_conforms(checker, one, protocol));
        if (!is_adopted)
            return false;
    }
    return true;
}

ProtocolList all_protocols(Checker *checker, Lookup lookup)
{
    ProtocolList direct = {0};
    for_each (protocol, lookup.protocols)
        list_add(checker->arena, &direct, protocol);
    for (const Class *class = lookup.class; class != NULL; class = class->superclass) {
        for_each (protocol, class->all.protocols)
            list_add(checker->arena, &direct, protocol);
    }
    return protocols_closure(checker, direct);
}

bool protocols_suffice(Checker *checker, Type *to, Type *from, bool is_comparison)
{
    if (to->is_class_object || from->is_class_object)
        return false;
    ProtocolList wanted =
        to->class == NULL ? to->protocols : all_protocols(checker, object_lookup(to));
    return wanted.count > 0 && adopts_all(checker, from, wanted, is_comparison);
}

static bool objects_convert(Checker *checker, Type *to, Type *from);

static bool argument_converts(Checker *checker, Type *to, Type *from)
{
    if (to->kind == TYPE_BLOCK && from->kind == TYPE_BLOCK)
        return blocks_assignable(checker, to, from);
    if (to->kind == TYPE_BLOCK || from->kind == TYPE_BLOCK)
        return object_is_id((to->kind == TYPE_BLOCK ? from : to)->base);
    return objects_convert(checker, to->base, from->base);
}

bool arguments_convert(Checker *checker, const Class *class, TypeList to, TypeList from)
{
    for (unsigned index = 0; index < to.count && index < from.count; index++) {
        Variance variance = index < class->written_parameters.count
                                ? class->written_parameters.items[index]->variance
                                : VARIANCE_NONE;
        Type *wanted = to.items[index];
        Type *given = from.items[index];
        if (variance == VARIANCE_COVARIANT       ? !argument_converts(checker, wanted, given)
            : variance == VARIANCE_CONTRAVARIANT ? !argument_converts(checker, given, wanted)
                                                 : !are_identical(wanted, given, false))
            return false;
    }
    return true;
}

static bool converts_upwards(Checker *checker, Type *to, Type *from)
{
    if (object_is_qualified_id(to) || object_is_qualified_id(from))
        return protocols_suffice(checker, to, from, false);
    if (to->is_class_object || from->is_class_object)
        return to->is_class_object && from->is_class_object &&
               (from->protocols.count == 0 || adopts_all(checker, from, to->protocols, false));
    return class_descends_from(from->class, to->class) &&
           adopts_all(checker, from, to->protocols, false) &&
           (to->arguments.count == 0 || arguments_convert(checker, to->class, to->arguments,
                                                          arguments_as(checker, from, to->class)));
}

struct Type object_stripped(Type *object)
{
    struct Type copy = *object;
    copy.is_kindof = false;
    copy.protocols = (ProtocolList){0};
    return copy;
}

/* A __kindof value also converts downwards. */
static bool objects_convert(Checker *checker, Type *to, Type *from)
{
    if (to == from || object_is_id(to) || object_is_id(from) || object_is_lost(to) ||
        object_is_lost(from) || converts_upwards(checker, to, from))
        return true;
    struct Type upper = object_stripped(from);
    struct Type lower = object_stripped(to);
    return from->is_kindof && objects_convert(checker, &upper, &lower);
}

bool objects_assignable(Checker *checker, Type *to, Type *from)
{
    return objects_convert(checker, to->base, from->base);
}

bool objects_comparable(Checker *checker, Type *left, Type *right)
{
    return objects_assignable(checker, left, right) || objects_assignable(checker, right, left);
}
