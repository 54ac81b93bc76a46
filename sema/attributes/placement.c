/* Which attributes a declaration has: those written on it that may stand there, and those that a
 * pragma gives it. This comes before the declaration is checked, and so goes by its syntax. */
#include <string.h>

#include "grammar/attribute_table.h"
#include "grammar/pragmas.h"
#include "sema/attributes/attributes.h"
#include "sema/checker.h"

/* ---- One list ---- */

static void report_misplaced(Checker *checker, const Attribute *attribute,
                             const AttributeRule *rule)
{
    const char *message =
        arena_format(checker->arena, "'%s' attribute only applies to %s", attribute->name,
                     subjects_describe(checker->arena, rule->subjects));
    if (rule->flags & RULE_STRICT)
        error_at(checker, attribute->location, "%s", message);
    else
        warn_at(checker, attribute->location,
                strcmp(rule->name, "NSObject") == 0 ? "NSObject-attribute" : "ignored-attributes",
                "%s", message);
}

/* In these places the table's answer would silently change what the program means. */
static bool is_refused_here(const Attribute *attribute, unsigned subject, bool overloads)
{
    if (strcmp(attribute->name, "enable_if") == 0)
        return overloads;
    return subject == ON_ENUM && strcmp(attribute->name, "mode") == 0;
}

static void remove_misplaced(Checker *checker, AttributeList *list, unsigned subject,
                             bool overloads)
{
    unsigned kept = 0;
    for_each (attribute, *list) {
        const AttributeRule *rule =
            is_in_system_header(attribute->location) ? NULL : attribute_rule(attribute->name);
        if (rule != NULL && !(rule->subjects & subject))
            report_misplaced(checker, attribute, rule);
        else if (rule != NULL && is_refused_here(attribute, subject, overloads))
            error_at(checker, attribute->location, "attribute '%s' is not supported on %s",
                     attribute->name, subject == ON_ENUM ? "an enum" : "an overloadable function");
        else
            list->items[kept++] = attribute;
    }
    list->count = kept;
}

static bool takes_given(AttributeList written, const Attribute *given)
{
    for_each (attribute, written) {
        if (attribute->name == given->name &&
            location_position(attribute->location) == location_position(given->location))
            return false;
    }
    return strcmp(given->name, "cf_audited_transfer") != 0 ||
           attribute_find(written, "cf_unknown_transfer") == NULL;
}

/* shared holds the attributes of the specifiers, which other declarators may have too. */
static void settle(Checker *checker, unsigned subject, Location location, AttributeList *own,
                   AttributeList *shared)
{
    for (const GivenAttribute *given = attributes_given_at(checker->source, location);
         given != NULL; given = given->next) {
        if ((given->subjects & subject) && takes_given(*own, given->attribute) &&
            takes_given(*shared, given->attribute))
            list_add(checker->arena, own,
                     arena_copy(checker->arena, given->attribute, sizeof *given->attribute));
    }
    if (is_in_system_header(location))
        return;
    bool overloads = is_overloadable(*shared) || is_overloadable(*own);
    remove_misplaced(checker, shared, subject, overloads);
    remove_misplaced(checker, own, subject, overloads);
    withhold_unsuitable(*shared, subject);
    withhold_unsuitable(*own, subject);
}

static void settle_alone(Checker *checker, unsigned subject, Location location, AttributeList *own)
{
    settle(checker, subject, location, own, &(AttributeList){0});
}

/* ---- Declarators ---- */

/* How many pointers lead to a function, or -1 if the type is not that. With typeof it may be. */
static int pointers_to_function(Checker *checker, const Specifiers *specifiers,
                                const Declarator *declarator)
{
    int count = 0;
    for (unsigned index = declarator->derivations.count; index-- > 0; count++) {
        if (declarator->derivations.items[index]->kind == DECLARATOR_FUNCTION)
            return count;
    }
    const Expression *model = specifiers->typeof_expression;
    Name name =
        model != NULL && model->kind == EXPRESSION_NAME ? model->name : specifiers->named.name;
    const Symbol *symbol = name != NULL ? scope_find(checker, name) : NULL;
    if (symbol == NULL || symbol->type == NULL)
        return model != NULL || specifiers->typeof_type != NULL ? count + 1 : -1;
    Type *type = symbol->type;
    for (; type_is_pointer(type); type = type->base)
        count++;
    return type->kind == TYPE_FUNCTION ? count : -1;
}

static unsigned subject_by_storage(const Checker *checker, unsigned storage, bool is_function)
{
    if (storage & STORAGE_TYPEDEF)
        return ON_TYPEDEF;
    if (is_function)
        return ON_FUNCTION;
    if (storage & STORAGE_THREAD_LOCAL)
        return ON_GLOBAL | ON_THREAD_LOCAL;
    bool is_static =
        checker->scope->depth == FILE_SCOPE_DEPTH || (storage & (STORAGE_STATIC | STORAGE_EXTERN));
    return is_static ? ON_GLOBAL : ON_LOCAL;
}

static void settle_tag(Checker *checker, Tag *tag);

/* Without a subject, storage and type tell what each declarator is. */
static void settle_declarators(Checker *checker, const Declaration *declaration, unsigned subject)
{
    Specifiers *specifiers = declaration->specifiers;
    if (specifiers->tag != NULL)
        settle_tag(checker, specifiers->tag);
    for_each (declarator, declaration->declarators) {
        if (specifiers->attributes.count + declarator->attributes.count == 0 &&
            checker->source->attribute_pragmas == NULL)
            continue;
        int pointers = pointers_to_function(checker, specifiers, declarator);
        unsigned own =
            subject ? subject : subject_by_storage(checker, specifiers->storage, pointers == 0);
        if (pointers >= 0 && own != ON_FUNCTION)
            own |= ON_CALLABLE;
        settle(checker, own, declarator->word.location, &declarator->attributes,
               &specifiers->attributes);
        follow_placed_attributes(checker, own, specifiers, declarator);
    }
}

void settle_parameter_attributes(Checker *checker, const Declaration *parameter)
{
    settle_declarators(checker, parameter, ON_PARAMETER);
}

/* ---- Tags ---- */

static void settle_members(Checker *checker, DeclarationList members)
{
    for_each (member, members) {
        if (member->kind == DECLARATION_VARIABLES)
            settle_declarators(checker, member, ON_FIELD);
    }
}

static void settle_tag(Checker *checker, Tag *tag)
{
    static const unsigned subjects[] = {
        [TAG_STRUCT] = ON_STRUCT, [TAG_UNION] = ON_UNION, [TAG_ENUM] = ON_ENUM};
    if (tag->has_body || tag->attributes.count > 0)
        settle_alone(checker, subjects[tag->kind], tag->location, &tag->attributes);
    settle_members(checker, tag->members);
    for_each (enumerator, tag->enumerators)
        settle_alone(checker, ON_ENUMERATOR, enumerator->word.location, &enumerator->attributes);
}

/* "__attribute__((packed)) struct S {...};" packs nothing. */
static void remove_stray(Checker *checker, Specifiers *specifiers)
{
    const char *keyword = tag_keyword(specifiers->tag->kind);
    for_each (attribute, specifiers->attributes) {
        warn_at(checker, attribute->location, "ignored-attributes",
                "attribute '%s' is ignored, place it after \"%s\" to apply it to the type",
                attribute->name, keyword);
    }
    specifiers->attributes.count = 0;
}

/* ---- Containers ---- */

static void settle_method(Checker *checker, const Declaration *declaration)
{
    MethodHead *head = declaration->method;
    settle_alone(checker, head->is_class_method ? ON_CLASS_METHOD : ON_INSTANCE_METHOD,
                 declaration->location, &head->attributes);
    /* clang passes over the attributes of function types here, whatever the parameter's type. */
    for_each (parameter, head->parameters) {
        settle_alone(checker, ON_PARAMETER | ON_CALLABLE, parameter->word.location,
                     &parameter->attributes);
        withhold_unsuitable(parameter->attributes, ON_PARAMETER);
        const TypeName *type_name = parameter->type.type_name;
        if (type_name != NULL) {
            withhold_unsuitable(type_name->specifiers->attributes, ON_PARAMETER);
            withhold_unsuitable(type_name->declarator->attributes, ON_PARAMETER);
        }
    }
}

static unsigned subject_of_container(const Container *container)
{
    if (container->kind == CONTAINER_INTERFACE)
        return container->has_parentheses ? ON_CATEGORY : ON_INTERFACE;
    return container->kind == CONTAINER_PROTOCOL ? ON_PROTOCOL : ON_IMPLEMENTATION;
}

/* Its C declarations are settled in their turn, when the typedefs before them are known. */
static void settle_container(Checker *checker, Container *container)
{
    settle_alone(checker, subject_of_container(container), container->word.location,
                 &container->attributes);
    settle_members(checker, container->ivars);
    for_each (member, container->members) {
        if (member->kind == DECLARATION_METHOD)
            settle_method(checker, member);
        else if (member->kind == DECLARATION_PROPERTY)
            settle_declarators(checker, member, ON_PROPERTY);
    }
}

void settle_attributes(Checker *checker, const Declaration *declaration)
{
    if (declaration->kind == DECLARATION_PRAGMA)
        follow_unused_pragma(checker, declaration);
    if (declaration->kind == DECLARATION_CONTAINER)
        settle_container(checker, declaration->container);
    if (declaration->kind != DECLARATION_VARIABLES && declaration->kind != DECLARATION_FUNCTION)
        return;
    settle_declarators(checker, declaration, 0);
    if (declaration->declarators.count == 0 && declaration->specifiers->tag != NULL)
        remove_stray(checker, declaration->specifiers);
}
