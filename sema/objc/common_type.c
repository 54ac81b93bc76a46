/* The type of ?: on objects and blocks. */
#include <stdlib.h>
#include <string.h>

#include "sema/objc/object_conversion.h"

static int compare_names(const void *first, const void *second)
{
    return strcmp((*(Protocol *const *)first)->word.name, (*(Protocol *const *)second)->word.name);
}

/* Those that both adopt, without any that the ancestor or another of them implies. */
static ProtocolList common_protocols(Checker *checker, Type *left, Type *right, Class *ancestor)
{
    ProtocolList shared = {0};
    Lookup implied = {.class = ancestor};
    ProtocolList candidates = all_protocols(checker, object_lookup(left));
    for_each (protocol, candidates) {
        if (!lookup_conforms(checker, object_lookup(right), protocol))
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
        return object_is_bare(right->base) ? right : left;
    if (objects_assignable(checker, right, left))
        return object_is_bare(left->base) ? left : right;
    bool has_qualified_id =
        object_is_qualified_id(left->base) || object_is_qualified_id(right->base);
    return has_qualified_id && protocols_suffice(checker, left->base, right->base, true)
               ? checker->unit->id
               : NULL;
}
