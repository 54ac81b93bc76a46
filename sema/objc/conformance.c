/* Warnings of what an @implementation was promised to have, and lacks. */
#include "sema/checker.h"

typedef struct {
    Checker *checker;
    const Implementation *implementation;
    Table settled[SIDE_COUNT]; /* Selectors that are @dynamic, or were already reported. */
} Audit;

/* True once for each method that is missing. */
static bool is_missing(Audit *audit, const Method *method)
{
    Side side = method->side;
    if (method->is_optional || table_get(&audit->settled[side], method->selector) != NULL ||
        table_get(&audit->implementation->members.methods_by_selector[side], method->selector) !=
            NULL ||
        attribute_find(method->attributes, "unavailable") != NULL)
        return false;
    table_set(audit->checker->arena, &audit->settled[side], method->selector, audit);
    return true;
}

static bool is_inherited(const Audit *audit, const Method *method)
{
    Class *class = audit->implementation->class;
    Lookup lookup = {.class = class->superclass, .side = method->side};
    if (class->has_lost_superclass ||
        lookup_method(audit->checker, lookup, method->selector) != NULL)
        return true;
    bool is_category = audit->implementation->members.category.name != NULL;
    const Members *own = &class->interface;
    Lookup adopted = {.protocols = own->protocols, .side = method->side};
    return is_category &&
           (table_get(&own->methods_by_selector[method->side], method->selector) != NULL ||
            lookup_method(audit->checker, adopted, method->selector) != NULL);
}

/* Synthesis has already warned of a property that a superclass declares too. */
static bool is_redeclared(const Audit *audit, const Method *accessor)
{
    Lookup lookup = {.class = audit->implementation->class->superclass};
    return audit->implementation->members.category.name == NULL &&
           lookup_property(audit->checker, lookup, accessor->property->word.name) != NULL;
}

static void report_accessor(const Audit *audit, const Method *accessor)
{
    const Property *property = accessor->property;
    warn_at(audit->checker, audit->implementation->location, "objc-property-implementation",
            "property '%s' requires method '%s' to be defined - use @dynamic or provide a method "
            "implementation",
            property->word.name, accessor->selector);
    note_at(audit->checker, property->word.location, "property declared here");
}

static void check_declared(Audit *audit, const Members *members, Side side)
{
    Checker *checker = audit->checker;
    for_each (method, members->methods[side]) {
        if (!is_missing(audit, method))
            continue;
        if (method->property == NULL) {
            warn_at(checker, audit->implementation->location, "incomplete-implementation",
                    "method definition for '%s' not found", method->selector);
            note_at(checker, method->location, "method '%s' declared here", method->selector);
        } else if (!is_inherited(audit, method) && !is_redeclared(audit, method)) {
            report_accessor(audit, method);
        }
    }
}

static void report_protocol_property(Audit *audit, const Protocol *protocol, const Method *accessor)
{
    const Property *property = accessor->property;
    table_set(audit->checker->arena, &audit->settled[accessor->side], property->setter, audit);
    warn_at(
        audit->checker, audit->implementation->location, "objc-protocol-property-synthesis",
        "auto property synthesis will not synthesize property '%s' declared in protocol '%s'; add "
        "'@synthesize %s;'",
        property->word.name, protocol->word.name, property->word.name);
    note_at(audit->checker, property->word.location, "property declared here");
}

/* A proxy answers by forwarding. */
static bool forwards_everything(const Audit *audit)
{
    Checker *checker = audit->checker;
    const Members *members = &audit->implementation->members;
    return class_root(audit->implementation->class)->word.name == name_of(checker, "NSProxy") &&
           table_get(&members->methods_by_selector[SIDE_INSTANCE],
                     name_of(checker, "forwardInvocation:"));
}

static void check_adopted(Audit *audit, const Protocol *protocol, Side side)
{
    Checker *checker = audit->checker;
    bool is_class = audit->implementation->members.category.name == NULL;
    for_each (method, protocol->members.methods[side]) {
        if (!is_missing(audit, method) || is_inherited(audit, method))
            continue;
        if (method->property != NULL && is_class && side == SIDE_INSTANCE) {
            report_protocol_property(audit, protocol, method);
        } else if (method->property != NULL) {
            report_accessor(audit, method);
        } else if (side == SIDE_CLASS || !forwards_everything(audit)) {
            warn_at(checker, audit->implementation->location, "protocol",
                    "method '%s' in protocol '%s' not implemented", method->selector,
                    protocol->word.name);
            note_at(checker, method->location, "method '%s' declared here", method->selector);
        }
    }
}

static void check_promises(Audit *audit, const Members *members)
{
    ProtocolList protocols = protocols_closure(audit->checker, members->protocols);
    for (Side side = SIDE_INSTANCE; side < SIDE_COUNT; side++) {
        check_declared(audit, members, side);
        for_each (protocol, protocols)
            check_adopted(audit, protocol, side);
    }
}

void check_completeness(Checker *checker, Implementation *implementation)
{
    Audit audit = {.checker = checker, .implementation = implementation};
    for_each (provision, implementation->provisions) {
        const Property *property = provision->property;
        Table *settled =
            &audit.settled[property->flags & PROPERTY_CLASS ? SIDE_CLASS : SIDE_INSTANCE];
        table_set(checker->arena, settled, property->getter, &audit);
        table_set(checker->arena, settled, property->setter, &audit);
    }
    if (implementation->interface != NULL)
        check_promises(&audit, implementation->interface);
    if (implementation->members.category.name != NULL)
        return;
    for_each (extension, implementation->class->extensions)
        check_promises(&audit, extension);
}
