/* A direct method is chosen when its call is compiled. So it has one declaration and one
 * definition, takes no part in overriding, and cannot be reached by its selector. */
#include "sema/objc/rules/rules.h"

/* An extension belongs with the @interface, and an @implementation with what it implements. */
static bool belong_together(const Members *left, const Members *right)
{
    return left->category.name == right->category.name;
}

static const char *directness(const Method *method)
{
    return method->is_direct ? "direct " : "";
}

static void report_duplicate(Checker *checker, const Method *method, const Method *earlier)
{
    error_at(checker, method->location,
             "%s%s declaration conflicts with previous %sdeclaration of %s '%s'",
             directness(method), method->property != NULL ? "property" : "method",
             directness(earlier), earlier->property != NULL ? "property" : "method",
             method->selector);
}

/* Gives whether it reported. */
static bool check_within_class(Checker *checker, const Method *method, const Method *earlier)
{
    if (method->members->kind != MEMBERS_OF_IMPLEMENTATION) {
        report_duplicate(checker, method, earlier);
    } else if (!belong_together(method->members, earlier->members)) {
        error_at(checker, method->location,
                 "direct method was declared in %s but is implemented in %s",
                 earlier->members->kind == MEMBERS_OF_CATEGORY    ? "a category"
                 : earlier->members->kind == MEMBERS_OF_EXTENSION ? "an extension"
                                                                  : "the primary interface",
                 method->members->category.name == NULL          ? "the primary interface"
                 : earlier->members->kind == MEMBERS_OF_CATEGORY ? "a different category"
                                                                 : "a category");
    } else if (!earlier->is_direct) {
        error_at(checker, method->location,
                 "direct method implementation was previously declared not direct");
    } else {
        return false;
    }
    return true;
}

static void check_against(Checker *checker, const Method *method, const Method *earlier)
{
    if (!method->is_direct && !earlier->is_direct)
        return;
    if (earlier->class == method->class) {
        if (!check_within_class(checker, method, earlier))
            return;
    } else if (earlier->is_direct) {
        error_at(checker, method->location,
                 "cannot override a method that is declared direct by a superclass");
    } else {
        error_at(checker, method->location, "methods that %s cannot be direct",
                 earlier->class == NULL ? "implement protocol requirements"
                                        : "override superclass methods");
    }
    note_at(checker, earlier->location, "previous declaration is here");
}

void check_direct_method(Checker *checker, const Method *method, MethodList overridden)
{
    if (method->class == NULL) {
        if (method->property == NULL && attribute_find(method->attributes, "objc_direct") != NULL)
            error_at(checker, method->location,
                     "'objc_direct' attribute cannot be applied to methods declared in an "
                     "Objective-C protocol");
        return;
    }
    if (method->provision != NULL)
        return;
    for_each (earlier, overridden)
        check_against(checker, method, earlier);
    const Method *defined =
        table_get(&method->class->defined.methods_by_selector[method->side], method->selector);
    if (overridden.count == 0 && defined != NULL && (method->is_direct || defined->is_direct)) {
        report_duplicate(checker, method, defined);
        note_at(checker, defined->location, "previous definition is here");
    }
}

/* Without ARC, self in a class method may have been given another class. */
void check_direct_send(Checker *checker, const Receiver *receiver, const Method *method,
                       Location location)
{
    if (!method->is_direct)
        return;
    if (receiver->is_super) {
        error_at(checker, location, "messaging super with a direct method");
    } else if (types_identical(receiver->type, checker->unit->id)) {
        error_at(checker, location,
                 "messaging unqualified id with a method that is possibly direct");
    } else if (types_identical(receiver->type, checker->unit->class) &&
               !(receiver->is_self && checker->options->arc)) {
        error_at(checker, location, "messaging a Class with a method that is possibly direct");
    } else {
        return;
    }
    note_at(checker, method->location, "direct method '%s' declared here", method->selector);
}

static const Method *find_in_current_class(Checker *checker, Name selector)
{
    const Method *current = current_method(checker);
    const Method *found = NULL;
    for (Side side = SIDE_INSTANCE; current != NULL && found == NULL && side < SIDE_COUNT; side++)
        found = lookup_method(checker, (Lookup){.class = current->class, .side = side}, selector);
    return found;
}

void check_selector_expression(Checker *checker, Name selector, Location location)
{
    const Method *direct = table_get(&checker->unit->direct_methods, selector);
    if (direct == NULL)
        return;
    const Method *likely = find_in_current_class(checker, selector);
    if (table_get(&checker->unit->dynamic_methods, selector) == NULL)
        error_at(checker, location, "@selector expression formed with direct selector '%s'",
                 selector);
    else if (likely != NULL && likely->is_direct)
        warn_at(checker, location, "potentially-direct-selector",
                "@selector expression formed with potentially direct selector '%s'", selector);
    else
        return;
    note_at(checker, direct->location, "direct method '%s' declared here", selector);
}
