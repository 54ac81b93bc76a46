/* @property: its attributes, and the accessors that it implies. */
#include <ctype.h>
#include <string.h>

#include "sema/checker.h"

enum {
    OWNING = PROPERTY_RETAIN | PROPERTY_STRONG | PROPERTY_COPY,
    OWNERSHIP = OWNING | PROPERTY_ASSIGN | PROPERTY_WEAK,
    ATOMICITY = PROPERTY_ATOMIC | PROPERTY_NONATOMIC,
    RETAINING = PROPERTY_RETAIN | PROPERTY_STRONG,
};

static const struct {
    const char *name;
    unsigned flag;
    unsigned excluded;
} known_attributes[] = {
    {"readonly", PROPERTY_READONLY, PROPERTY_READWRITE},
    {"readwrite", PROPERTY_READWRITE, PROPERTY_READONLY},
    {"assign", PROPERTY_ASSIGN, OWNERSHIP & ~PROPERTY_ASSIGN},
    {"unsafe_unretained", PROPERTY_ASSIGN, OWNERSHIP & ~PROPERTY_ASSIGN},
    {"retain", PROPERTY_RETAIN, OWNERSHIP & ~RETAINING},
    {"strong", PROPERTY_STRONG, OWNERSHIP & ~RETAINING},
    {"copy", PROPERTY_COPY, OWNERSHIP & ~PROPERTY_COPY},
    {"weak", PROPERTY_WEAK, OWNERSHIP & ~PROPERTY_WEAK},
    {"atomic", PROPERTY_ATOMIC, PROPERTY_NONATOMIC},
    {"nonatomic", PROPERTY_NONATOMIC, PROPERTY_ATOMIC},
    {"class", PROPERTY_CLASS, 0},
    {"getter", PROPERTY_GETTER, 0},
    {"setter", PROPERTY_SETTER, 0},
    {"nullable", 0, 0},
    {"nonnull", 0, 0},
    {"null_unspecified", 0, 0},
    {"null_resettable", 0, 0},
    {"direct", 0, 0},
};

enum { KNOWN_COUNT = sizeof known_attributes / sizeof *known_attributes };

static const char *flag_name(unsigned flags)
{
    size_t index = 0;
    while (!(known_attributes[index].flag & flags))
        index++;
    return known_attributes[index].name;
}

static void report_unknown_attribute(Checker *checker, Word word)
{
    Suggestion suggestion = {.typed = word.name};
    for (size_t index = 0; index < KNOWN_COUNT; index++)
        suggestion_consider(&suggestion, known_attributes[index].name);
    error_at(checker, word.location, "unknown property attribute '%s'%s", word.name,
             suggestion_text(checker->source, &suggestion));
}

static void name_accessor(Checker *checker, Property *property, const PropertyAttribute *attribute,
                          unsigned flag)
{
    bool is_setter = flag == PROPERTY_SETTER;
    const char *colon = attribute->value != NULL ? strchr(attribute->value, ':') : NULL;
    if (attribute->value == NULL ||
        (is_setter ? colon == NULL || colon[1] != '\0' : colon != NULL)) {
        error_at(checker, attribute->word.location, "'%s' needs '=' and a selector with %s",
                 attribute->word.name, is_setter ? "one ':'" : "no ':'");
        return;
    }
    *(is_setter ? &property->setter : &property->getter) = attribute->value;
    property->flags |= flag;
}

static void read_attribute(Checker *checker, Property *property, const PropertyAttribute *attribute)
{
    Word word = attribute->word;
    size_t index = 0;
    while (index < KNOWN_COUNT && strcmp(known_attributes[index].name, word.name) != 0)
        index++;
    if (index == KNOWN_COUNT) {
        report_unknown_attribute(checker, word);
        return;
    }
    unsigned flag = known_attributes[index].flag;
    unsigned conflict = property->flags & known_attributes[index].excluded;
    if (conflict != 0) {
        error_at(checker, word.location, "property attributes '%s' and '%s' are mutually exclusive",
                 flag_name(conflict), word.name);
    } else if (flag == PROPERTY_GETTER || flag == PROPERTY_SETTER) {
        name_accessor(checker, property, attribute, flag);
    } else {
        property->flags |= flag;
    }
}

Name default_setter(Checker *checker, Name property)
{
    return name_of(checker, arena_format(checker->arena, "set%c%s:",
                                         toupper((unsigned char)property[0]), property + 1));
}

/* ---- Ownership ---- */

unsigned property_ownership(const Checker *checker, const Property *property)
{
    if (!type_is_retainable(property->type))
        return 0;
    if (property->flags & PROPERTY_WEAK)
        return QUALIFIER_WEAK;
    if (!checker->options->arc)
        return 0;
    return property->flags & OWNING ? QUALIFIER_STRONG : QUALIFIER_UNSAFE_UNRETAINED;
}

static unsigned flag_for_qualifier(unsigned qualifiers)
{
    if (qualifiers & QUALIFIER_WEAK)
        return PROPERTY_WEAK;
    if (qualifiers & QUALIFIER_UNSAFE_UNRETAINED)
        return PROPERTY_ASSIGN;
    return qualifiers & QUALIFIER_STRONG ? PROPERTY_STRONG : 0;
}

static void take_stated_ownership(Checker *checker, Property *property)
{
    Location location = property->word.location;
    unsigned qualifier = property->type->qualifiers & QUALIFIERS_OF_OWNERSHIP;
    property->type = type_without(checker->arena, property->type, QUALIFIERS_OF_OWNERSHIP);
    if (!(property->flags & OWNERSHIP))
        property->flags |= flag_for_qualifier(qualifier);
    property->has_stated_ownership = property->flags & OWNERSHIP;

    unsigned managed = property->flags & (OWNING | PROPERTY_WEAK);
    if (managed && !type_is_retainable(property->type) && property->type->kind != TYPE_UNKNOWN) {
        error_at(checker, location, "property with '%s' attribute must be of object type",
                 flag_name(managed));
        property->flags &= ~managed;
    } else if (checker->options->arc && qualifier != 0 &&
               qualifier != property_ownership(checker, property)) {
        error_at(checker, location,
                 "the attributes of property '%s' contradict its ownership qualifier",
                 property->word.name);
    }
}

static void default_ownership(Checker *checker, Property *property)
{
    if (property->has_stated_ownership || !type_is_retainable(property->type))
        return;
    if (checker->options->arc) {
        property->flags |= PROPERTY_STRONG;
    } else if (!(property->flags & PROPERTY_READONLY) && type_is_object_pointer(property->type) &&
               !type_is_class_pointer(property->type)) {
        warn_at(checker, property->word.location, "objc-property-no-attribute",
                "no 'assign', 'retain', or 'copy' attribute is specified - 'assign' is assumed "
                "(under -fobjc-arc it would be 'strong')");
    }
}

/* ---- Declarations ---- */

/* An extension may make a readonly property writable. It keeps all else that the first one said. */
static void continue_property(Checker *checker, Property *property, const Property *primary)
{
    if (!(primary->flags & PROPERTY_READONLY) || (property->flags & PROPERTY_READONLY)) {
        error_at(checker, property->word.location,
                 "illegal redeclaration of property '%s' in a class extension (it must be "
                 "'readwrite', while the first must be 'readonly')",
                 property->word.name);
        note_at(checker, primary->word.location, "property declared here");
    }
    property->getter = primary->getter;
    if (primary->has_stated_ownership) {
        property->flags = (property->flags & ~OWNERSHIP) | (primary->flags & OWNERSHIP);
        property->has_stated_ownership = true;
    }
    if (!(property->flags & ATOMICITY))
        property->flags |= primary->flags & ATOMICITY;
}

static void enter_property(Checker *checker, Members *members, Property *property, Side side)
{
    list_add(checker->arena, &members->properties[side], property);
    table_set(checker->arena, &members->properties_by_name[side], property->word.name, property);
}

static void add_property(Checker *checker, Class *class, Members *members, Property *property)
{
    Side side = property->flags & PROPERTY_CLASS ? SIDE_CLASS : SIDE_INSTANCE;
    Name name = property->word.name;
    const Property *earlier = table_get(&members->properties_by_name[side], name);
    if (earlier != NULL) {
        error_at(checker, property->word.location, "property '%s' has a previous declaration",
                 name);
        note_at(checker, earlier->word.location, "property declared here");
        return;
    }
    earlier = class != NULL ? table_get(&class->all.properties_by_name[side], name) : NULL;
    if (earlier != NULL && !earlier->is_in_category && !property->is_in_category)
        continue_property(checker, property, earlier);
    default_ownership(checker, property);
    enter_property(checker, members, property, side);
    if (class != NULL && (earlier == NULL || !property->is_in_category))
        enter_property(checker, &class->all, property, side);
}

static Type *resolve_property_type(Checker *checker, Type *base, const Specifiers *specifiers,
                                   const Declarator *declarator)
{
    Location location = declarator->word.location;
    checker->tolerates_weak = true;
    Type *type = resolve_declarator(checker, base, specifiers, declarator);
    checker->tolerates_weak = false;
    if (type->kind != TYPE_ARRAY && type->kind != TYPE_FUNCTION && type->kind != TYPE_VOID)
        return infer_pointee_ownership(checker, reject_static_object(checker, type, location), 0,
                                       location);
    error_at(checker, location, "property cannot have type '%s'", describe(checker, type));
    return type_scalar(SCALAR_UNKNOWN);
}

void declare_properties(Checker *checker, Class *class, Members *members, Declaration *declaration)
{
    Property shared = {.is_optional = declaration->is_optional,
                       .is_in_category = members->category.name != NULL};
    for_each (attribute, declaration->property_attributes)
        read_attribute(checker, &shared, attribute);
    const Specifiers *specifiers = declaration->specifiers;
    Type *base = resolve_specifiers(checker, specifiers, false);
    for_each (declarator, declaration->declarators) {
        Property *property = arena_copy(checker->arena, &shared, sizeof shared);
        property->word = declarator->word;
        property->type = resolve_property_type(checker, base, specifiers, declarator);
        property->attributes =
            attributes_joined(checker, specifiers->attributes, declarator->attributes);
        if (property->getter == NULL)
            property->getter = property->word.name;
        if (property->setter == NULL)
            property->setter = default_setter(checker, property->word.name);
        take_stated_ownership(checker, property);
        add_property(checker, class, members, property);
    }
}

/* ---- Accessors ---- */

Method *make_accessor(Checker *checker, Class *class, Property *property, bool is_setter)
{
    Type *value = type_without(checker->arena, property->type, QUALIFIER_ATOMIC);
    struct Type *type =
        arena_new(checker->arena, struct Type, .kind = TYPE_FUNCTION, .has_prototype = true,
                  .base = is_setter ? type_scalar(SCALAR_VOID) : value);
    if (is_setter)
        list_add(checker->arena, &type->parameters,
                 make_parameter(checker, property->word, value, (AttributeList){0}));
    Method *method =
        arena_new(checker->arena, Method, .location = property->word.location,
                  .selector = is_setter ? property->setter : property->getter,
                  .side = property->flags & PROPERTY_CLASS ? SIDE_CLASS : SIDE_INSTANCE,
                  .type = type, .attributes = property->attributes, .class = class,
                  .is_optional = property->is_optional, .property = property);
    classify_method(checker, method);
    return method;
}

static void imply_accessor(Checker *checker, Class *class, Members *members, Property *property,
                           bool is_setter)
{
    Side side = property->flags & PROPERTY_CLASS ? SIDE_CLASS : SIDE_INSTANCE;
    Method *stated = table_get(&members->methods_by_selector[side],
                               is_setter ? property->setter : property->getter);
    if (stated == NULL)
        members_add_method(checker, members, make_accessor(checker, class, property, is_setter));
}

void declare_accessors(Checker *checker, Class *class, Members *members)
{
    for (Side side = SIDE_INSTANCE; side < SIDE_COUNT; side++) {
        for_each (property, members->properties[side]) {
            imply_accessor(checker, class, members, property, false);
            if (!(property->flags & PROPERTY_READONLY))
                imply_accessor(checker, class, members, property, true);
        }
    }
}
