/* Warnings about code that is valid, and likely to be wrong. */
#include <ctype.h>
#include <string.h>

#include "sema/checker.h"

/* ---- Retain cycles ---- */

/* The variable from which a chain of strong ivars and properties leads to the expression. */
static const Symbol *owner_of(const Checker *checker, const Expression *expression)
{
    expression = expression_bare(expression);
    bool is_strong = expression->type->qualifiers & QUALIFIER_STRONG;
    switch (expression->kind) {
    case EXPRESSION_NAME:
        return is_strong && expression->symbol->is_automatic ? expression->symbol : NULL;
    case EXPRESSION_IVAR:
        return is_strong ? owner_of(checker, expression->left) : NULL;
    case EXPRESSION_ACCESSOR:
        is_strong = accessor_ownership(checker, expression) == QUALIFIER_STRONG;
        return is_strong ? owner_of(checker, expression->left) : NULL;
    default:
        return NULL;
    }
}

void check_retain_cycle(Checker *checker, const Expression *holder, const Expression *value)
{
    value = expression_bare(value->kind == EXPRESSION_CONVERT ? value->left : value);
    const Symbol *owner = value->kind == EXPRESSION_BLOCK ? owner_of(checker, holder) : NULL;
    if (owner == NULL || owner->is_byref)
        return;
    for_each (variable, value->block_literal->function->captures) {
        if (variable != owner)
            continue;
        warn_at(checker, value->location, "arc-retain-cycles",
                "capturing '%s' strongly in this block is likely to lead to a retain cycle; "
                "capture a __weak copy",
                owner->word.name);
    }
}

/* As clang guesses: set... and add... keep their arguments, but for addOperationWithBlock:. */
void check_kept_arguments(Checker *checker, const Expression *message)
{
    const char *selector = message->name + strspn(message->name, "_");
    bool keeps = (strncmp(selector, "set", 3) == 0 || strncmp(selector, "add", 3) == 0) &&
                 !islower((unsigned char)selector[3]) &&
                 strcmp(selector, "addOperationWithBlock:") != 0;
    if (!keeps)
        return;
    for_each (argument, message->arguments)
        check_retain_cycle(checker, message->left, argument);
}

/* ---- Switches ---- */

static int64_t case_value(const Expression *expression)
{
    int64_t value = 0;
    constant_integer(expression, &value);
    return value;
}

/* A table compares addresses, so a number goes in as its name. */
static const void *key_for(Checker *checker, int64_t value)
{
    return name_of(checker, arena_format(checker->arena, "%ld", (long)value));
}

/* cc does this for other enums; one with a fixed type reaches it as an integer. */
void check_switch_coverage(Checker *checker, const Statement *selection, StatementList cases)
{
    Type *type = selection->value->type;
    if (type->kind != TYPE_ENUM || !type->record->is_fixed)
        return;
    Table handled = {0};
    for_each (label, cases) {
        if (label->kind == STATEMENT_DEFAULT || label->second != NULL)
            return;
        table_set(checker->arena, &handled, key_for(checker, case_value(label->value)), label);
    }
    for_each (enumerator, type->record->enumerators) {
        if (table_get(&handled, key_for(checker, enumerator->value)) == NULL) {
            warn_at(checker, selection->value->location, "switch",
                    "enumeration value '%s' not handled in switch", enumerator->word.name);
            return;
        }
    }
}

/* ---- Properties and ivars ---- */

void check_atomic_pair(Checker *checker, const Implementation *implementation,
                       const Property *property)
{
    const Table *defined = &implementation->members.methods_by_selector[SIDE_INSTANCE];
    const Method *getter = table_get(defined, property->getter);
    const Method *setter = table_get(defined, property->setter);
    if ((property->flags & (PROPERTY_READONLY | PROPERTY_NONATOMIC)) ||
        (getter == NULL) == (setter == NULL))
        return;
    warn_at(checker, (getter != NULL ? getter : setter)->location,
            "atomic-property-with-user-defined-accessor",
            "writable atomic property '%s' cannot pair a synthesized accessor with a user defined "
            "one; make it nonatomic",
            property->word.name);
}

void check_hidden_ivar(Checker *checker, const Expression *local)
{
    const Method *method = current_method(checker);
    if (method == NULL || method->side != SIDE_INSTANCE)
        return;
    const Ivar *ivar = find_ivar(method->class, local->name);
    if (ivar != NULL && (ivar->visibility != VISIBILITY_PRIVATE || ivar->class == method->class))
        warn_at(checker, local->location, "shadow-ivar",
                "local declaration of '%s' hides instance variable", local->name);
}
