/* Accessors that do not pair, and names that hide an ivar or a variable. */
#include "sema/warnings/topics.h"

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

void warn_of_hiding(Checker *checker, const Symbol *variable)
{
    const Symbol *hidden = variable != NULL ? variable->shadowed : NULL;
    if (hidden == NULL || variable->kind != SYMBOL_VARIABLE || hidden->kind != SYMBOL_VARIABLE ||
        variable->has_linkage || is_in_system_header(hidden->word.location))
        return;
    warn_at(checker, variable->word.location, "shadow", "declaration shadows a %s",
            hidden->scope_depth > FILE_SCOPE_DEPTH ? "local variable"
                                                   : "variable in the global scope");
    if (hidden->word.location.line != NULL)
        note_at(checker, hidden->word.location, "previous declaration is here");
}
