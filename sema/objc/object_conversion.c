/* Which object and block types convert to which, and what two of them have in common. The functions
 * that take an "object" take what an object pointer points at. */
#include <stdlib.h>
#include <string.h>

#include "sema/checker.h"

static bool is_id(Type *object)
{
    return object->class == NULL && !object->is_class_object && object->protocols.count == 0;
}

static bool is_qualified_id(Type *object)
{
    return object->class == NULL && !object->is_class_object && object->protocols.count > 0;
}

static bool is_id_or_class(Type *object)
{
    return object->class == NULL && object->protocols.count == 0;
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

/* Without ARC, an ownership qualifier may or may not be there. */
static bool qualifiers_differ(Type *left, Type *right)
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

static Lookup lookup_in(Type *object)
{
    return (Lookup){.class = object->class, .protocols = object->protocols};
}

static bool is_lost(Type *object)
{
    return object->class != NULL && object->class->has_lost_superclass;
}

/* In a comparison it is enough that one protocol of a pair adopts the other. */
static bool adopts_all(Checker *checker, Type *object, ProtocolList wanted, bool is_comparison)
{
    for (unsigned index = 0; index < wanted.count; index++) {
        bool is_adopted = lookup_conforms(checker, lookup_in(object), wanted.items[index]);
        Lookup one = {.protocols = {wanted.items + index, 1, 1}};
        for_each (protocol, object->protocols)
            is_adopted = is_adopted || (is_comparison && lookup_conforms(checker, one, protocol));
        if (!is_adopted)
            return false;
    }
    return true;
}

static ProtocolList all_protocols(Checker *checker, Lookup lookup)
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

/* One of the two is id<...>. That converts to a class only if it has all the class's protocols. */
static bool protocols_suffice(Checker *checker, Type *to, Type *from, bool is_comparison)
{
    if (to->is_class_object || from->is_class_object)
        return false;
    ProtocolList wanted = to->class == NULL ? to->protocols : all_protocols(checker, lookup_in(to));
    return wanted.count > 0 && adopts_all(checker, from, wanted, is_comparison);
}

static bool objects_convert(Checker *checker, Type *to, Type *from);

static bool argument_converts(Checker *checker, Type *to, Type *from)
{
    if (to->kind == TYPE_BLOCK && from->kind == TYPE_BLOCK)
        return blocks_assignable(checker, to, from);
    if (to->kind == TYPE_BLOCK || from->kind == TYPE_BLOCK)
        return is_id((to->kind == TYPE_BLOCK ? from : to)->base);
    return objects_convert(checker, to->base, from->base);
}

/* Without arguments on either side, anything goes. */
static bool arguments_convert(Checker *checker, const Class *class, TypeList to, TypeList from)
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
    if (is_qualified_id(to) || is_qualified_id(from))
        return protocols_suffice(checker, to, from, false);
    if (to->is_class_object || from->is_class_object)
        return to->is_class_object && from->is_class_object &&
               (from->protocols.count == 0 || adopts_all(checker, from, to->protocols, false));
    return class_descends_from(from->class, to->class) &&
           adopts_all(checker, from, to->protocols, false) &&
           (to->arguments.count == 0 || arguments_convert(checker, to->class, to->arguments,
                                                          arguments_as(checker, from, to->class)));
}

/* Without __kindof and protocols. */
static struct Type bare(Type *object)
{
    struct Type copy = *object;
    copy.is_kindof = false;
    copy.protocols = (ProtocolList){0};
    return copy;
}

/* A __kindof value also converts downwards. */
static bool objects_convert(Checker *checker, Type *to, Type *from)
{
    if (to == from || is_id(to) || is_id(from) || is_lost(to) || is_lost(from) ||
        converts_upwards(checker, to, from))
        return true;
    struct Type upper = bare(from);
    struct Type lower = bare(to);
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

/* ---- Blocks ---- */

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

/* wanted and given are parts of the two block types. A block may take a wider parameter, and give a
 * narrower result. As on macOS, a parameter of type id<...> may also be narrowed. */
static bool block_objects_agree(Checker *checker, Type *wanted, Type *given, bool is_result)
{
    if (is_id_or_class(given) || is_id(wanted) || is_lost(wanted) || is_lost(given))
        return true;
    Type *to = is_result ? wanted : given;
    Type *from = is_result ? given : wanted;
    bool agrees;
    if (is_id_or_class(wanted))
        agrees = is_qualified_id(given);
    else if (is_qualified_id(wanted) || is_qualified_id(given))
        agrees = protocols_suffice(checker, wanted, given, false) ||
                 protocols_suffice(checker, to, from, false);
    else if (wanted->class == NULL || given->class == NULL)
        agrees = types_identical(wanted, given);
    else
        agrees = class_descends_from(from->class, to->class);
    struct Type bare_wanted = bare(wanted);
    struct Type bare_given = bare(given);
    return agrees ||
           (from->is_kindof && block_objects_agree(checker, &bare_given, &bare_wanted, is_result));
}

static bool signatures_agree(Checker *checker, Type *wanted, Type *given, bool in_block);

/* Behind a pointer, objects convert as they do in an assignment. */
static bool pointees_agree(Checker *checker, Type *wanted, Type *given)
{
    if (qualifiers_differ(wanted, given))
        return false;
    if (type_is_object_pointer(wanted) && type_is_object_pointer(given))
        return objects_assignable(checker, wanted, given);
    if (wanted->kind == TYPE_FUNCTION && given->kind == TYPE_FUNCTION)
        return signatures_agree(checker, wanted, given, false);
    if (wanted->kind == given->kind && type_is_pointer(wanted))
        return pointees_agree(checker, wanted->base, given->base);
    return type_compatible(wanted, given);
}

static bool parts_agree(Checker *checker, Type *wanted, Type *given, bool in_block, bool is_result)
{
    if (wanted->kind == TYPE_UNKNOWN || given->kind == TYPE_UNKNOWN)
        return true;
    if (type_is_object_pointer(wanted) && type_is_object_pointer(given))
        return in_block ? block_objects_agree(checker, wanted->base, given->base, is_result)
                        : objects_assignable(checker, wanted, given);
    if (wanted->kind == TYPE_BLOCK && given->kind == TYPE_BLOCK)
        return signatures_agree(checker, wanted->base, given->base, in_block);
    if (type_is_retainable(wanted) && type_is_retainable(given))
        return in_block && !is_result && is_id((wanted->kind == TYPE_BLOCK ? given : wanted)->base);
    if (wanted->kind == TYPE_POINTER && given->kind == TYPE_POINTER)
        return pointees_agree(checker, wanted->base, given->base);
    /* An enumerator's type is int, so that is what a block that returns one is found to return. */
    if (is_result && type_is_integer(wanted) && type_is_integer(given) &&
        wanted->kind != given->kind)
        return type_size(wanted) == type_size(given);
    return type_compatible(wanted, given);
}

/* A call without a prototype promotes its arguments. */
static bool takes_promoted_arguments(Type *function)
{
    for_each (parameter, function->parameters) {
        Type *type = parameter->type;
        if ((type_is_integer(type) && type_size(type) < type_size(type_scalar(SCALAR_INT))) ||
            (type->kind == TYPE_FLOATING && type->scalar == SCALAR_FLOAT))
            return false;
    }
    return !function->is_variadic;
}

static bool signatures_agree(Checker *checker, Type *wanted, Type *given, bool in_block)
{
    bool is_arc = checker->options->arc;
    if (!parts_agree(checker, wanted->base, given->base, in_block, true) ||
        (is_arc && wanted->returns_retained != given->returns_retained))
        return false;
    if (!wanted->has_prototype || !given->has_prototype)
        return takes_promoted_arguments(wanted->has_prototype ? wanted : given);
    if (wanted->parameters.count != given->parameters.count ||
        wanted->is_variadic != given->is_variadic)
        return false;
    for (unsigned index = 0; index < wanted->parameters.count; index++) {
        const Symbol *first = wanted->parameters.items[index];
        const Symbol *second = given->parameters.items[index];
        if ((is_arc && first->is_consumed != second->is_consumed) ||
            !parts_agree(checker, first->type, second->type, in_block, false))
            return false;
    }
    return true;
}

bool blocks_assignable(Checker *checker, Type *to, Type *from)
{
    if (to->kind != TYPE_BLOCK)
        return holds_blocks(to->base);
    if (from->kind != TYPE_BLOCK)
        return is_id(from->base);
    return signatures_agree(checker, to->base, from->base, true);
}

/* ---- The type of ?: ---- */

static int compare_names(const void *first, const void *second)
{
    return strcmp((*(Protocol *const *)first)->word.name, (*(Protocol *const *)second)->word.name);
}

/* Those that both adopt, without any that the ancestor or another of them implies. */
static ProtocolList common_protocols(Checker *checker, Type *left, Type *right, Class *ancestor)
{
    ProtocolList shared = {0};
    Lookup implied = {.class = ancestor};
    ProtocolList candidates = all_protocols(checker, lookup_in(left));
    for_each (protocol, candidates) {
        if (!lookup_conforms(checker, lookup_in(right), protocol))
            continue;
        list_add(checker->arena, &shared, protocol);
        for_each (inherited, protocol->members.protocols)
            list_add(checker->arena, &implied.protocols, inherited);
    }
    ProtocolList common = {0};
    for_each (protocol, shared) {
        if (!lookup_conforms(checker, implied, protocol))
            list_add(checker->arena, &common, protocol);
    }
    if (common.count > 1)
        qsort((void *)common.items, common.count, sizeof(Protocol *), compare_names);
    return common;
}

static Type *common_superclass(Checker *checker, Type *left, Type *right)
{
    Class *ancestor = right->class;
    while (ancestor != NULL && !class_descends_from(left->class, ancestor))
        ancestor = ancestor->superclass;
    if (ancestor == NULL)
        return NULL;
    TypeList left_arguments = arguments_as(checker, left, ancestor);
    TypeList right_arguments = arguments_as(checker, right, ancestor);
    if (!arguments_convert(checker, ancestor, left_arguments, right_arguments))
        return NULL;
    struct Type *object = type_copy(checker->arena, ancestor->symbol->type);
    if (left_arguments.count > 0 && right_arguments.count > 0)
        object->arguments = left_arguments;
    object->protocols = common_protocols(checker, left, right, ancestor);
    if (object->protocols.count == 0 && left->class == right->class)
        object->protocols = left->protocols;
    object->is_kindof = left->is_kindof || right->is_kindof;
    return type_pointer(checker->arena, object);
}

Type *find_common_object_pointer(Checker *checker, Type *left, Type *right)
{
    if (types_identical(left, right))
        return left;
    if (left->kind == TYPE_BLOCK && right->kind == TYPE_BLOCK)
        return blocks_assignable(checker, left, right) ? left : NULL;
    if (left->kind == TYPE_BLOCK || right->kind == TYPE_BLOCK)
        return checker->unit->id;
    Type *common = common_superclass(checker, left->base, right->base);
    if (common != NULL)
        return common;
    if (objects_assignable(checker, left, right))
        return is_id_or_class(right->base) ? right : left;
    if (objects_assignable(checker, right, left))
        return is_id_or_class(left->base) ? left : right;
    bool has_qualified_id = is_qualified_id(left->base) || is_qualified_id(right->base);
    return has_qualified_id && protocols_suffice(checker, left->base, right->base, true)
               ? checker->unit->id
               : NULL;
}
