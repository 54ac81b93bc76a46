/* Mistakes in type arguments and in lists of type parameters. */
#include "sema/objc/rules/rules.h"

/* What a typedef brings is not stated. */
void check_plain_type(Checker *checker, const TypeName *written, const char *role)
{
    const Declarator *declarator = written->declarator;
    unsigned stated = declarator->derivations.count > 0
                          ? list_last(declarator->derivations)->qualifiers
                          : written->specifiers->qualifiers;
    if (declarator->derivations.count == 1)
        stated |= written->specifiers->qualifiers & QUALIFIERS_OF_OWNERSHIP;
    if (!checker->options->arc)
        stated &= ~(QUALIFIERS_OF_OWNERSHIP & ~QUALIFIER_WEAK);
    Location location = written->specifiers->location;
    if (stated & QUALIFIERS_OF_NULLABILITY)
        error_at(checker, location, "%s '%s' cannot explicitly specify nullability", role,
                 describe(checker, written->type));
    else if (stated & (QUALIFIERS_OF_C | QUALIFIERS_OF_OWNERSHIP))
        error_at(checker, location, "%s '%s' cannot be qualified", role,
                 describe(checker, written->type));
}

/* id converts to anything, yet satisfies no bound but id. */
static bool satisfies(Checker *checker, Type *argument, Type *bound)
{
    if (argument->kind == TYPE_BLOCK)
        return blocks_assignable(checker, bound, argument);
    if (types_identical(argument, checker->unit->id))
        return types_identical(bound, checker->unit->id);
    return objects_assignable(checker, bound, argument);
}

bool check_type_arguments(Checker *checker, Type *object, TypeList arguments, Location location)
{
    const Class *class = object->class;
    unsigned wanted = class != NULL ? class->parameters.count : 0;
    if (wanted == 0 || object->arguments.count > 0) {
        error_at(checker, location, "type arguments cannot be applied to %s '%s'",
                 class == NULL ? "non-class type"
                 : wanted == 0 ? "non-parameterized class"
                               : "already-specialized class type",
                 describe(checker, object));
        return false;
    }
    if (arguments.count != wanted) {
        error_at(checker, location, "too %s type arguments for class '%s' (have %u, expected %u)",
                 arguments.count < wanted ? "few" : "many", class->word.name, arguments.count,
                 wanted);
        return false;
    }
    for (unsigned index = 0; index < wanted; index++) {
        if (satisfies(checker, arguments.items[index], class->parameters.items[index]))
            continue;
        Word parameter = class->written_parameters.items[index]->word;
        error_at(checker, location,
                 "type argument '%s' does not satisfy the bound ('%s') of type parameter '%s'",
                 describe(checker, arguments.items[index]),
                 describe(checker, class->parameters.items[index]), parameter.name);
        note_at(checker, parameter.location, "type parameter '%s' declared here", parameter.name);
        return false;
    }
    return true;
}

void check_protocols_for_arguments(Checker *checker, Type *object, AngleEntries angles,
                                   Location location)
{
    Class *class = object->class;
    if (class == NULL || angles.count == 0 || angles.count != class->parameters.count)
        return;
    for_each (entry, angles) {
        const Symbol *symbol = scope_find(checker, entry->word.name);
        Protocol *protocol = table_get(&checker->protocols, entry->word.name);
        if (symbol == NULL || symbol->kind != SYMBOL_CLASS || protocol == NULL ||
            !lookup_conforms(checker, (Lookup){.class = class}, protocol))
            return;
    }
    warn_at(checker, location, "objc-protocol-qualifiers",
            "parameterized class '%s' already conforms to the protocols listed; did you forget a "
            "'*'?",
            class->word.name);
}

/* Only the @interface must state the variance that another list has. */
static bool variances_conflict(const Class *class, Variance earlier, Variance later,
                               bool is_definition)
{
    if (earlier == later || (later == VARIANCE_NONE && !is_definition))
        return false;
    return earlier != VARIANCE_NONE || class->is_defined;
}

void check_repeated_parameters(Checker *checker, const Class *class, Word word,
                               AngleEntries entries, TypeList parameters, bool is_definition)
{
    unsigned wanted = class->parameters.count;
    if (wanted == 0) {
        error_at(checker, word.location, "non-parameterized class '%s' cannot have type parameters",
                 word.name);
        return;
    }
    if (entries.count != wanted) {
        error_at(checker, word.location, "'%s' has too %s type parameters (expected %u, have %u)",
                 word.name, entries.count < wanted ? "few" : "many", wanted, entries.count);
        return;
    }
    for (unsigned index = 0; index < wanted; index++) {
        const AngleEntry *entry = entries.items[index];
        const AngleEntry *earlier = class->written_parameters.items[index];
        if (entry->word.name == NULL || earlier->word.name == NULL)
            continue;
        if (variances_conflict(class, earlier->variance, entry->variance, is_definition)) {
            error_at(checker, entry->word.location,
                     "variance of type parameter '%s' conflicts with previous type parameter '%s'",
                     entry->word.name, earlier->word.name);
        } else if (!types_identical(parameters.items[index], class->parameters.items[index])) {
            error_at(checker, entry->word.location,
                     "%stype bound for type parameter '%s' conflicts with previous bound '%s'",
                     entry->bound == NULL ? "missing " : "", entry->word.name,
                     describe(checker, class->parameters.items[index]));
        } else {
            continue;
        }
        note_at(checker, earlier->word.location, "type parameter '%s' declared here",
                earlier->word.name);
    }
}
