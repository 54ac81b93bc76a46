/* @synthesize, @dynamic and automatic synthesis: which ivar stands behind each property, and which
 * accessors codegen must write. */
#include <stdlib.h>

#include "sema/checker.h"

static const Method *definition_of(const Implementation *implementation, Name selector)
{
    return table_get(&implementation->members.methods_by_selector[SIDE_INSTANCE], selector);
}

static void provide(Checker *checker, Side side, Provision provision)
{
    Implementation *implementation = checker->implementation;
    Provision *copy = arena_copy(checker->arena, &provision, sizeof provision);
    list_add(checker->arena, &implementation->provisions, copy);
    table_set(checker->arena, &implementation->provisions_by_name[side],
              provision.property->word.name, copy);
}

/* ---- Ivars ---- */

static bool can_back(Type *ivar, Type *property)
{
    if (ivar->kind == TYPE_UNKNOWN || property->kind == TYPE_UNKNOWN)
        return true;
    return (type_is_retainable(ivar) && type_is_retainable(property)) ||
           type_compatible(ivar, property);
}

static void check_existing_ivar(Checker *checker, const Property *property, const Ivar *ivar,
                                Location location)
{
    Name name = property->word.name;
    const Field *field = &ivar->field;
    unsigned ownership = field->type->qualifiers &
                         (checker->options->arc ? QUALIFIERS_OF_OWNERSHIP : QUALIFIER_WEAK);
    bool ownership_matters =
        (property->has_stated_ownership || !(property->flags & PROPERTY_READONLY)) &&
        !type_is_class_pointer(field->type);
    if (ivar->class != checker->implementation->class) {
        error_at(
            checker, location,
            "property '%s' attempting to use instance variable '%s' declared in super class '%s'",
            name, field->word.name, ivar->class->word.name);
    } else if (!can_back(field->type, property->type)) {
        error_at(
            checker, location,
            "type of property '%s' ('%s') does not match type of instance variable '%s' ('%s')",
            name, describe(checker, property->type), field->word.name,
            describe(checker, field->type));
    } else if (ownership_matters && ownership != property_ownership(checker, property)) {
        error_at(
            checker, location,
            "existing instance variable '%s' ('%s') does not have the ownership of property '%s'",
            field->word.name, describe(checker, field->type), name);
    } else {
        return;
    }
    note_at(checker, field->word.location, "instance variable is declared here");
}

static Ivar *synthesize_ivar(Checker *checker, const Property *property, Word word)
{
    Type *type =
        type_qualified(checker->arena, property->type, property_ownership(checker, property));
    if (!type_is_complete(type)) {
        error_at(checker, word.location,
                 "cannot synthesize property '%s' with incomplete type '%s'", property->word.name,
                 describe(checker, type));
    }
    Field field = {.word = word, .type = type, .width = NOT_A_BIT_FIELD};
    Ivar *ivar = class_add_ivar(checker, checker->implementation->class, field, VISIBILITY_PRIVATE);
    ivar->is_synthesized = true;
    return ivar;
}

static void synthesize(Checker *checker, Property *property, Word word)
{
    Ivar *ivar = find_ivar(checker->implementation->class, word.name);
    if (ivar != NULL && ivar->class != checker->implementation->class &&
        ivar->visibility == VISIBILITY_PRIVATE)
        ivar = NULL;
    if (property->flags & PROPERTY_WEAK)
        require_weak(checker, word.location, "a weak property");
    if (ivar == NULL)
        ivar = synthesize_ivar(checker, property, word);
    else if (checker->options->weak || !(property->flags & PROPERTY_WEAK))
        check_existing_ivar(checker, property, ivar, word.location);

    if (ivar->property != NULL) {
        error_at(checker, word.location,
                 "synthesized properties '%s' and '%s' both claim instance variable '%s'",
                 property->word.name, ivar->property->word.name, word.name);
    }
    ivar->property = property;
    provide(checker, SIDE_INSTANCE, (Provision){property, ivar, word.location});
}

/* Small ones first, as clang packs them; equal sizes keep their order. */
static int compare_sizes(const void *first, const void *second)
{
    const Ivar *left = *(Ivar *const *)first;
    const Ivar *right = *(Ivar *const *)second;
    long difference = type_size(left->field.type) - type_size(right->field.type);
    if (difference == 0)
        difference = left->field.bit_offset - right->field.bit_offset;
    return (difference > 0) - (difference < 0);
}

static void sort_synthesized_ivars(Class *class)
{
    unsigned first = class->ivars.count;
    while (first > 0 && class->ivars.items[first - 1]->is_synthesized) {
        first--;
        class->ivars.items[first]->field.bit_offset = first; /* Until they are laid out. */
    }
    if (first < class->ivars.count)
        qsort((void *)(class->ivars.items + first), class->ivars.count - first, sizeof(Ivar *),
              compare_sizes);
}

/* ---- @synthesize and @dynamic ---- */

static Property *require_property(Checker *checker, Word word, Side side)
{
    Class *class = checker->implementation->class;
    Property *property =
        lookup_property(checker, (Lookup){.class = class, .side = side}, word.name);
    if (property != NULL || class->has_lost_superclass)
        return property;
    Lookup lookup = {.class = class, .side = SIDE_CLASS};
    property = side == SIDE_INSTANCE ? lookup_property(checker, lookup, word.name) : NULL;
    if (property == NULL) {
        Suggestion suggestion = {.typed = word.name};
        lookup.side = side;
        lookup_suggest(checker, lookup, &suggestion, true);
        error_at(checker, word.location, "property '%s' is not declared in the interface of '%s'%s",
                 word.name, class->word.name, suggestion_text(checker->source, &suggestion));
    }
    return property;
}

static const char *synthesis_complaint(const Implementation *implementation,
                                       const Property *property)
{
    if (implementation->members.category.name != NULL)
        return "@synthesize not allowed in a category's implementation";
    if (property->flags & PROPERTY_CLASS)
        return "@synthesize not allowed on a class property";
    return property->is_in_category ? "a property declared in a category cannot be synthesized"
                                    : NULL;
}

static void check_one(Checker *checker, const Declaration *declaration, const Synthesis *synthesis)
{
    Word word = synthesis->property;
    Property *property = require_property(
        checker, word, declaration->is_class_property ? SIDE_CLASS : SIDE_INSTANCE);
    if (property == NULL)
        return;
    Side side = property->flags & PROPERTY_CLASS ? SIDE_CLASS : SIDE_INSTANCE;
    const Provision *earlier =
        table_get(&checker->implementation->provisions_by_name[side], word.name);
    const char *complaint = synthesis_complaint(checker->implementation, property);
    if (earlier != NULL) {
        error_at(checker, word.location, "property '%s' is already implemented", word.name);
        note_at(checker, earlier->location, "previous implementation is here");
    } else if (declaration->kind == DECLARATION_DYNAMIC) {
        provide(checker, side, (Provision){property, NULL, word.location});
    } else if (complaint != NULL) {
        error_at(checker, word.location, "%s", complaint);
        provide(checker, side, (Provision){property, NULL, word.location});
    } else {
        synthesize(checker, property, synthesis->ivar.name != NULL ? synthesis->ivar : word);
    }
}

void check_synthesis(Checker *checker, const Declaration *declaration)
{
    for_each (synthesis, declaration->syntheses)
        check_one(checker, declaration, synthesis);
}

/* ---- Automatic synthesis ---- */

static bool needs_synthesis(const Implementation *implementation, const Property *property)
{
    if (property->is_optional ||
        table_get(&implementation->provisions_by_name[SIDE_INSTANCE], property->word.name))
        return false;
    return definition_of(implementation, property->getter) == NULL ||
           (!(property->flags & PROPERTY_READONLY) &&
            definition_of(implementation, property->setter) == NULL);
}

static const Property *inherited_property(Checker *checker, const Class *class, Name name)
{
    const Property *property = lookup_property(checker, (Lookup){.class = class->superclass}, name);
    return property != NULL && !property->is_in_category ? property : NULL;
}

static void synthesize_by_default(Checker *checker, const Implementation *implementation, Name name)
{
    const Class *class = implementation->class;
    Property *property = table_get(&class->all.properties_by_name[SIDE_INSTANCE], name);
    if (!needs_synthesis(implementation, property))
        return;
    const Property *inherited = inherited_property(checker, class, name);
    if (inherited == NULL) {
        Name ivar = name_of(checker, arena_format(checker->arena, "_%s", name));
        synthesize(checker, property, (Word){property->word.location, ivar});
        return;
    }
    warn_at(
        checker, property->word.location, "objc-property-synthesis",
        "auto property synthesis will not synthesize property '%s'; it will be implemented by its "
        "superclass, use @dynamic to acknowledge intention",
        name);
    note_at(checker, inherited->word.location, "property declared here");
}

static void synthesize_members(Checker *checker, const Implementation *implementation,
                               const Members *members)
{
    for_each (property, members->properties[SIDE_INSTANCE])
        synthesize_by_default(checker, implementation, property->word.name);
}

static void add_accessor(Checker *checker, Implementation *implementation, Provision *provision,
                         bool is_setter)
{
    Property *property = provision->property;
    if (definition_of(implementation, is_setter ? property->setter : property->getter) != NULL)
        return;
    Method *method = make_accessor(checker, implementation->class, property, is_setter);
    method->provision = provision;
    method->is_optional = false;
    const Method *declared =
        lookup_method(checker, (Lookup){.class = method->class}, method->selector);
    inherit_method_conventions(checker, method, declared);
    if (method->family != FAMILY_NONE && method->type->returns_retained && checker->options->arc) {
        error_at(checker, property->word.location,
                 "property '%s' follows Cocoa naming convention for returning 'owned' objects",
                 property->word.name);
    }
    members_add_method(checker, &implementation->members, method);
}

void synthesize_properties(Checker *checker, Implementation *implementation)
{
    Class *class = implementation->class;
    if (attribute_find(class->attributes, "objc_requires_property_definitions") == NULL) {
        synthesize_members(checker, implementation, &class->interface);
        for_each (extension, class->extensions)
            synthesize_members(checker, implementation, extension);
    }
    sort_synthesized_ivars(class);
    for_each (provision, implementation->provisions) {
        if (provision->ivar == NULL)
            continue;
        check_atomic_pair(checker, implementation, provision->property);
        add_accessor(checker, implementation, provision, false);
        if (!(provision->property->flags & PROPERTY_READONLY))
            add_accessor(checker, implementation, provision, true);
    }
}
