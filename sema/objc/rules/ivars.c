/* Mistakes in the declaration and the use of instance variables. */
#include "sema/objc/rules/rules.h"

#define FLEXIBLE "objc-flexible-array"

static bool is_flexible(Type *type)
{
    return type->kind == TYPE_RECORD ? type->record->is_flexible
                                     : type->kind == TYPE_ARRAY && type->length == LENGTH_UNSTATED;
}

/* Only an @interface is held to the names of the superclasses. */
void check_new_ivar(Checker *checker, const Class *class, const Field *field, bool is_in_interface)
{
    Word word = field->word;
    const Ivar *earlier = word.name != NULL ? find_ivar(class, word.name) : NULL;
    if (earlier != NULL &&
        (earlier->class == class || (is_in_interface && !earlier->is_synthesized))) {
        error_at(checker, word.location, "duplicate instance variable '%s'", word.name);
        note_at(checker, earlier->field.word.location, "previous declaration is here");
    }
    if (field->type->qualifiers & QUALIFIER_AUTORELEASING)
        error_at(checker, word.location,
                 "instance variables cannot have __autoreleasing ownership");
    if (!is_in_interface && word.name != NULL && is_flexible(field->type))
        warn_at(checker, word.location, FLEXIBLE,
                "'%s' has the open-ended type '%s', and subclasses, which cannot see it, may put "
                "their ivars over it",
                word.name, describe(checker, field->type));
}

void check_preceding_ivar(Checker *checker, const Ivar *ivar)
{
    const Class *class = ivar->class;
    while (class != NULL && class->ivars.count == 0)
        class = class->superclass;
    const Field *last = class != NULL ? &list_last(class->ivars)->field : NULL;
    Word word = ivar->field.word;
    if (last == NULL || last->word.name == NULL || word.name == NULL || !is_flexible(last->type))
        return;
    if (class == ivar->class)
        error_at(checker, last->word.location,
                 "'%s' has the open-ended type '%s', so it must be the last ivar", last->word.name,
                 describe(checker, last->type));
    else
        warn_at(checker, word.location, FLEXIBLE,
                "'%s' lies over the open-ended ivar '%s' of superclass '%s'", word.name,
                last->word.name, class->word.name);
}

void check_isa_use(Checker *checker, const Ivar *ivar, Location location)
{
    const Class *class = ivar->class;
    if (class->superclass == NULL && ivar == class->ivars.items[0] &&
        ivar->field.word.name == name_of(checker, "isa") && checker->unevaluated_depth == 0)
        warn_at(checker, location, "deprecated-objc-isa-usage",
                "using isa directly is deprecated; call object_getClass() or object_setClass()");
}
