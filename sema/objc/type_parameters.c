/* The type parameters of a generic class. A parameter is its bound, marked with its number. @class
 * and categories repeat the list, and must agree with it. */
#include "sema/objc/rules/rules.h"

static Type *resolve_bound(Checker *checker, const AngleEntry *entry)
{
    Type *bound = resolve_type_name(checker, entry->bound);
    if (type_is_object_pointer(bound)) {
        check_plain_type(checker, entry->bound, "type bound");
        return type_of_value(checker->arena, bound);
    }
    if (bound->kind == TYPE_OBJECT)
        error_at(checker, entry->word.location, "missing '*' in type bound '%s'",
                 describe(checker, bound));
    else if (bound->kind != TYPE_UNKNOWN)
        error_at(checker, entry->word.location,
                 "type bound '%s' is not an Objective-C pointer type", describe(checker, bound));
    return checker->unit->id;
}

/* A bound that is left unsaid is that in inherited, or else id. */
static TypeList bind(Checker *checker, AngleEntries entries, TypeList inherited)
{
    TypeList parameters = {0};
    for_each (entry, entries) {
        Type *bound = checker->unit->id;
        if (entry->bound != NULL)
            bound = resolve_bound(checker, entry);
        else if (parameters.count < inherited.count)
            bound = inherited.items[parameters.count];
        struct Type *parameter = type_copy(checker->arena, bound);
        parameter->parameter_number = parameters.count + 1;
        list_add(checker->arena, &parameters, parameter);
        if (entry->word.name == NULL)
            error_at(checker, entry->type->specifiers->location, "expected type parameter name");
        else if (table_get(&checker->type_parameters, entry->word.name) != NULL)
            error_at(checker, entry->word.location, "redeclaration of type parameter '%s'",
                     entry->word.name);
        else
            table_set(checker->arena, &checker->type_parameters, entry->word.name, parameter);
    }
    return parameters;
}

void declare_type_parameters(Checker *checker, Class *class, Word word, AngleEntries entries,
                             bool is_definition)
{
    if (entries.count == 0) {
        if (is_definition && class->parameters.count > 0)
            error_at(checker, word.location, "class '%s' previously declared with type parameters",
                     word.name);
        return;
    }
    TypeList parameters = bind(checker, entries, (TypeList){0});
    if (class->is_defined || class->parameters.count > 0)
        check_repeated_parameters(checker, class, word, entries, parameters, is_definition);
    if (is_definition || (!class->is_defined && class->parameters.count == 0)) {
        class->parameters = parameters;
        class->written_parameters = entries;
    }
}

void repeat_type_parameters(Checker *checker, const Class *class, Word word, AngleEntries entries)
{
    if (entries.count > 0)
        check_repeated_parameters(checker, class, word, entries,
                                  bind(checker, entries, class->parameters), false);
}
