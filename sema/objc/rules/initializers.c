/* Designated initializers. In a class that has any, each of them goes to one of the superclass's,
 * every other initializer goes to one of self's, and all those of the superclass are overridden. */
#include "sema/objc/rules/rules.h"

#define WARNING "objc-designated-initializers"

bool is_marked_designated(const Method *method)
{
    MembersKind kind = method->members->kind;
    return method->family == FAMILY_INIT &&
           (kind == MEMBERS_OF_INTERFACE || kind == MEMBERS_OF_EXTENSION) &&
           attribute_find(method->attributes, "objc_designated_initializer") != NULL;
}

static bool adds_initializer(const Members *members)
{
    for_each (method, members->methods[SIDE_INSTANCE]) {
        if (method->family == FAMILY_INIT && !method->is_overriding)
            return true;
    }
    return false;
}

static bool introduces_initializers(const Class *class)
{
    bool introduces =
        adds_initializer(&class->interface) ||
        (class->implementation != NULL && adds_initializer(&class->implementation->members));
    for_each (extension, class->extensions)
        introduces = introduces || adds_initializer(extension);
    return introduces;
}

/* A class inherits the designated initializers unless it has new initializers. NULL where that
 * leaves them unknown. */
static const Class *designating_class(const Class *class)
{
    const Class *owner = class;
    while (owner != NULL && !owner->has_designated_initializers)
        owner = owner->superclass;
    for (; owner != NULL && class != owner; class = class->superclass) {
        if (introduces_initializers(class))
            return NULL;
    }
    return owner;
}

/* The declaration in the @interface or an extension that has the attribute, or NULL. */
static const Method *marked_with(const Class *class, Name selector, const char *attribute)
{
    const Method *method =
        table_get(&class->interface.methods_by_selector[SIDE_INSTANCE], selector);
    for (unsigned next = 0; method == NULL || attribute_find(method->attributes, attribute) == NULL;
         next++) {
        if (next == class->extensions.count)
            return NULL;
        method =
            table_get(&class->extensions.items[next]->methods_by_selector[SIDE_INSTANCE], selector);
    }
    return method;
}

static const Method *designation_of(const Class *class, Name selector)
{
    class = designating_class(class);
    return class != NULL ? marked_with(class, selector, "objc_designated_initializer") : NULL;
}

static void note_designation(Checker *checker, const Method *designation)
{
    note_at(checker, designation->location, "method marked as designated initializer here");
}

void check_initializer_message(Checker *checker, const Expression *message,
                               const Receiver *receiver)
{
    Method *sender = receiver->is_self ? current_method(checker) : NULL;
    if (sender == NULL || sender->family != FAMILY_INIT ||
        message->send->method->family != FAMILY_INIT)
        return;
    const Class *superclass = sender->class->superclass;
    const Method *designation = designation_of(sender->class, sender->selector);
    if (designation == NULL) {
        sender->continues_init |= !receiver->is_super;
        if (receiver->is_super && sender->class->has_designated_initializers)
            warn_at(checker, message->location, WARNING,
                    "convenience initializer should not invoke an initializer on 'super'");
    } else if (receiver->is_super && (designating_class(superclass) == NULL ||
                                      designation_of(superclass, message->name) != NULL)) {
        sender->continues_init = true;
    } else {
        warn_at(checker, message->location, WARNING, "designated initializer %s",
                receiver->is_super ? "invoked a non-designated initializer"
                                   : "should only invoke a designated initializer on 'super'");
        note_designation(checker, designation);
    }
}

/* NSObject's -init does nothing, so it may be left out. */
void check_initializer_body(Checker *checker, const Method *method)
{
    const Class *class = method->class;
    if (method->family != FAMILY_INIT || method->continues_init ||
        attribute_find(method->attributes, "unavailable") != NULL ||
        marked_with(class, method->selector, "unavailable") != NULL)
        return;
    const Method *designation = designation_of(class, method->selector);
    if (designation == NULL && class->has_designated_initializers) {
        warn_at(checker, method->location, WARNING,
                "convenience initializer missing a 'self' call to another initializer");
    } else if (designation != NULL && class->superclass != NULL &&
               class->superclass->word.name != name_of(checker, "NSObject")) {
        warn_at(checker, method->location, WARNING,
                "designated initializer missing a 'super' call to a designated initializer of the "
                "super class");
        note_designation(checker, designation);
    }
}

static void require_overrides(Checker *checker, const Implementation *implementation,
                              const Members *inherited)
{
    const Table *defined = &implementation->members.methods_by_selector[SIDE_INSTANCE];
    for_each (method, inherited->methods[SIDE_INSTANCE]) {
        if (!is_marked_designated(method) || table_get(defined, method->selector) != NULL ||
            marked_with(implementation->class, method->selector, "unavailable") != NULL)
            continue;
        warn_at(checker, implementation->location, WARNING,
                "method override for the designated initializer of the superclass '-%s' not found",
                method->selector);
        note_designation(checker, method);
    }
}

void check_initializer_overrides(Checker *checker, const Implementation *implementation)
{
    const Class *class = implementation->class;
    if (implementation != class->implementation || !class->has_designated_initializers)
        return;
    const Class *above = designating_class(class->superclass);
    if (above == NULL)
        return;
    require_overrides(checker, implementation, &above->interface);
    for_each (extension, above->extensions)
        require_overrides(checker, implementation, extension);
}
