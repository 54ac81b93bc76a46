/* Mistakes in a @property: in itself, and against one that it continues or overrides. */
#include "sema/objc/rules/rules.h"

#define MISMATCH "property-attribute-mismatch"

static void note_property(Checker *checker, const Property *property)
{
    note_at(checker, property->word.location, "property declared here");
}

/* ---- Types ---- */

static bool pointer_converts(Checker *checker, Type *to, Type *from)
{
    if (from->base->qualifiers & ~to->base->qualifiers & QUALIFIERS_OF_C)
        return false;
    if (type_is_object_pointer(to->base) && type_is_object_pointer(from->base))
        return objects_assignable(checker, to->base, from->base);
    return to->base->kind == TYPE_VOID || from->base->kind == TYPE_VOID ||
           type_compatible(to->base, from->base);
}

bool property_type_converts(Checker *checker, Type *to, Type *from)
{
    if (types_identical(to, from))
        return true;
    if (type_is_object_pointer(to) && type_is_object_pointer(from))
        return objects_assignable(checker, to, from);
    if (type_is_retainable(to) && type_is_retainable(from))
        return blocks_assignable(checker, to, from);
    return type_is_pointer(to) && type_is_pointer(from) && pointer_converts(checker, to, from);
}

bool property_type_narrows(Checker *checker, Type *inherited, Type *own)
{
    if (type_is_retainable(inherited) && type_is_retainable(own)) {
        Type *object = (own->kind == TYPE_BLOCK ? inherited : own)->base;
        return inherited->kind == own->kind ? property_type_converts(checker, inherited, own)
                                            : object->class == NULL && object->protocols.count == 0;
    }
    return types_identical(inherited, own) || type_compatible(inherited, own);
}

bool check_property_nullability(Checker *checker, const Property *property, unsigned nullability)
{
    Type *type = property->type;
    Location location = property->word.location;
    unsigned stated = nullability | type->nullability;
    if (nullability != 0 && !type_is_pointer(type) && type->kind != TYPE_UNKNOWN)
        error_at(checker, location,
                 "nullability specifier cannot be applied to non-pointer type '%s'",
                 describe(checker, type));
    else if (nullability != 0 && type->alias == NULL && type->kind == TYPE_POINTER &&
             type_is_pointer(type->base))
        error_at(checker, location,
                 "nullability keyword cannot be applied to multi-level pointer type '%s'",
                 describe(checker, type));
    else if ((stated & (stated - 1)) != 0)
        error_at(checker, location, "nullability specifier conflicts with existing specifier");
    else if (stated == QUALIFIER_NONNULL && (property->flags & PROPERTY_WEAK))
        error_at(checker, location,
                 "property attributes 'nonnull' and 'weak' are mutually exclusive");
    else
        return true;
    return false;
}

/* ---- Against an earlier declaration ---- */

static void report_attribute(Checker *checker, const Property *property, const Property *earlier,
                             const char *attribute)
{
    warn_at(checker, property->word.location, MISMATCH,
            "'%s' attribute on property '%s' does not match the property inherited from '%s'",
            attribute, property->word.name, earlier->members->owner);
    note_property(checker, earlier);
}

/* A readonly property that says nothing is not held to be atomic. */
static void check_atomicity(Checker *checker, const Property *property, const Property *earlier)
{
    if (((property->flags ^ earlier->flags) & PROPERTY_NONATOMIC) == 0)
        return;
    const Property *atomic = property->flags & PROPERTY_NONATOMIC ? earlier : property;
    if (!(atomic->flags & PROPERTY_READONLY) || (atomic->written_flags & PROPERTY_ATOMIC))
        report_attribute(checker, property, earlier, "atomic");
}

static void check_continued_attributes(Checker *checker, const Property *property,
                                       const Property *first)
{
    Location location = property->word.location;
    if ((property->written_flags & PROPERTY_GETTER) && property->getter != first->getter) {
        warn_at(checker, location, MISMATCH,
                "getter name mismatch between property redeclaration ('%s') and its original "
                "declaration ('%s')",
                property->getter, first->getter);
        note_property(checker, first);
    }
    unsigned ownership = first->flags & PROPERTY_OWNERSHIP;
    if (ownership != 0 && (property->written_flags & PROPERTY_OWNERSHIP) &&
        ownership != (property->flags & PROPERTY_OWNERSHIP)) {
        warn_at(checker, location, MISMATCH,
                "property attribute in class extension does not match the primary class");
        note_property(checker, first);
    } else if (ownership == 0 && (property->flags & PROPERTY_WEAK) &&
               type_is_object_pointer(first->type)) {
        warn_at(checker, location, "objc-property-implicit-mismatch",
                "primary property declaration is implicitly strong while redeclaration in class "
                "extension is weak");
        note_property(checker, first);
    }
    if (property->written_flags & PROPERTY_ATOMICITY)
        check_atomicity(checker, property, first);
}

bool check_redeclared_property(Checker *checker, const Property *property, const Property *first)
{
    Location location = property->word.location;
    bool are_objects =
        type_is_object_pointer(first->type) && type_is_object_pointer(property->type);
    if (first->members == property->members || first->members->kind == MEMBERS_OF_EXTENSION) {
        error_at(checker, location, "property '%s' has a previous declaration",
                 property->word.name);
    } else if (!(first->flags & PROPERTY_READONLY) || (property->flags & PROPERTY_READONLY)) {
        error_at(checker, location,
                 "illegal redeclaration of property '%s' in a class extension (it must be "
                 "'readwrite', while the first must be 'readonly')",
                 property->word.name);
    } else if (are_objects ? !objects_assignable(checker, first->type, property->type)
                           : !types_identical(first->type, property->type) ||
                                 ((first->type->qualifiers ^ property->type->qualifiers) &
                                  QUALIFIERS_OF_C)) {
        error_at(checker, location,
                 "type of property '%s' in class extension does not match property type in primary "
                 "class",
                 describe(checker, property->type));
    } else {
        check_continued_attributes(checker, property, first);
        return true;
    }
    note_property(checker, first);
    return false;
}

static void check_inherited_access(Checker *checker, const Property *property,
                                   const Property *inherited)
{
    unsigned flags = property->flags;
    bool was_writable = !(inherited->flags & PROPERTY_READONLY);
    if ((flags & PROPERTY_READONLY) && was_writable)
        warn_at(checker, property->word.location, MISMATCH,
                "attribute 'readonly' of property '%s' restricts attribute 'readwrite' of property "
                "inherited from '%s'",
                property->word.name, inherited->members->owner);
    if ((flags ^ inherited->flags) & PROPERTY_COPY)
        report_attribute(checker, property, inherited, "copy");
    else if (was_writable &&
             !(flags & PROPERTY_RETAINING) != !(inherited->flags & PROPERTY_RETAINING))
        report_attribute(checker, property, inherited, "retain (or strong)");
}

/* A subclass may give any ownership to a property that has none. */
static void check_inherited(Checker *checker, const Property *property, const Property *inherited)
{
    bool is_from_protocol = inherited->members->kind == MEMBERS_OF_PROTOCOL;
    if (is_from_protocol || (inherited->flags & PROPERTY_OWNERSHIP) ||
        !(property->flags & PROPERTY_OWNERSHIP))
        check_inherited_access(checker, property, inherited);
    check_atomicity(checker, property, inherited);
    if (property->setter != inherited->setter &&
        !(is_from_protocol && (inherited->flags & PROPERTY_READONLY)))
        report_attribute(checker, property, inherited, "setter");
    if (property->getter != inherited->getter)
        report_attribute(checker, property, inherited, "getter");
    if (!property_type_narrows(checker, inherited->type, property->type)) {
        warn_at(checker, property->word.location, "incompatible-property-type",
                "property type '%s' is incompatible with type '%s' inherited from '%s'",
                describe(checker, property->type), describe(checker, inherited->type),
                inherited->members->owner);
        note_property(checker, inherited);
    }
}

/* Gives the protocols that the property must agree with too. */
static ProtocolList check_against_superclasses(Checker *checker, const Class *class,
                                               const Property *property)
{
    for (const Class *below = class; below->superclass != NULL; below = below->superclass) {
        const Property *inherited =
            table_get(&below->superclass->interface.properties_by_name[property_side(property)],
                      property->word.name);
        if (inherited != NULL) {
            check_inherited(checker, property, inherited);
            return below->interface.protocols;
        }
    }
    return class->protocols;
}

/* ---- A property by itself ---- */

static void check_ownership(Checker *checker, const Property *property)
{
    Location location = property->word.location;
    MembersKind kind = property->members->kind;
    if (property->flags & PROPERTY_READONLY)
        return;
    if ((property->flags & PROPERTY_ASSIGN) && !(property->written_flags & PROPERTY_ASSIGN) &&
        !checker->options->arc && type_is_object_pointer(property->type) &&
        !type_is_class_pointer(property->type) &&
        (kind == MEMBERS_OF_INTERFACE || kind == MEMBERS_OF_PROTOCOL))
        warn_at(checker, location, "objc-property-no-attribute",
                "no 'assign', 'retain', or 'copy' attribute is specified - 'assign' is assumed "
                "(under -fobjc-arc it would be 'strong')");
    if ((property->flags & PROPERTY_RETAINING) == PROPERTY_RETAIN &&
        property->type->kind == TYPE_BLOCK)
        warn_at(checker, location, "objc-noncopy-retain-block-property",
                "retain'ed block property does not copy the block - use copy attribute instead");
}

void check_property(Checker *checker, const Class *class, const Property *property)
{
    Location location = property->word.location;
    MembersKind kind = property->members->kind;
    check_ownership(checker, property);
    if ((property->flags & PROPERTY_READONLY) && (property->flags & PROPERTY_SETTER))
        warn_at(checker, location, "objc-readonly-with-setter-property",
                "setter cannot be specified for a readonly property");
    if (kind == MEMBERS_OF_PROTOCOL && (property->flags & PROPERTY_DIRECT))
        error_at(checker, location,
                 "'objc_direct' attribute cannot be applied to properties declared in an "
                 "Objective-C protocol");
    if (kind == MEMBERS_OF_EXTENSION)
        return;
    ProtocolList protocols = kind == MEMBERS_OF_INTERFACE
                                 ? check_against_superclasses(checker, class, property)
                                 : property->members->protocols;
    PropertyList promised = nearest_properties(checker, protocols, property);
    for_each (inherited, promised)
        check_inherited(checker, property, inherited);
}

/* ---- Accessors that are declared too ---- */

static void report_accessor_type(Checker *checker, const Property *property, const Method *accessor)
{
    warn_at(checker, property->word.location, UNNAMED_WARNING,
            "type of property '%s' does not match type of accessor '%s'", property->word.name,
            accessor->selector);
    note_at(checker, accessor->location, "declared here");
}

static void check_getter(Checker *checker, const Property *property, const Method *getter)
{
    Type *result = getter->type->base;
    Type *type = property->type;
    if (property_type_converts(checker, result, type))
        return;
    if ((type_is_object_pointer(result) && type_is_object_pointer(type)) ||
        (type_is_arithmetic(result) && type_is_arithmetic(type))) {
        report_accessor_type(checker, property, getter);
        return;
    }
    error_at(checker, property->word.location,
             "type of property '%s' ('%s') does not match type of accessor '%s' ('%s')",
             property->word.name, describe(checker, type), getter->selector,
             describe(checker, result));
    note_at(checker, getter->location, "declared here");
}

void check_stated_accessor(Checker *checker, const Property *property, const Method *accessor,
                           bool is_setter)
{
    if (!is_setter) {
        check_getter(checker, property, accessor);
        return;
    }
    if (!types_identical(accessor->type->base, type_scalar(SCALAR_VOID)))
        error_at(checker, accessor->location, "type of setter must be void");
    if (!types_identical(accessor->type->parameters.items[0]->type, property->type))
        report_accessor_type(checker, property, accessor);
}
