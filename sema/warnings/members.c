/* Properties and ivars that are valid, and likely to be wrong. */
#include "sema/checker.h"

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
