/* _Generic. Sema chooses the association, since the C has one type for all objects. */
#include "sema/checker.h"

static void check_association_type(Checker *checker, const Expression *generic,
                                   const Association *association)
{
    Type *type = association->type_name->type;
    if (generic->left->kind != EXPRESSION_TYPE && type->kind == TYPE_RECORD)
        require_complete(checker, type, association->type_name->specifiers->location,
                         "generic association");
    for_each (earlier, generic->associations) {
        if (earlier == association || type->kind == TYPE_UNKNOWN)
            return;
        Type *other = earlier->type_name != NULL ? earlier->type_name->type : NULL;
        if (other != NULL && other->kind != TYPE_UNKNOWN && types_match(checker, other, type))
            error_at(checker, association->type_name->specifiers->location,
                     "type '%s' in generic association compatible with previously specified type "
                     "'%s'",
                     describe(checker, type), describe(checker, other));
    }
}

static Expression *choose_association(Checker *checker, const Expression *generic, Type *type)
{
    unsigned error_count = checker->source->error_count;
    Expression *chosen = NULL;
    Expression *fallback = NULL;
    for_each (association, generic->associations) {
        if (association->type_name == NULL) {
            if (fallback != NULL)
                error_at(checker, association->value->location,
                         "duplicate default generic association");
            fallback = association->value;
            continue;
        }
        Type *named = resolve_type_name(checker, association->type_name);
        check_association_type(checker, generic, association);
        if (type->kind == TYPE_UNKNOWN || named->kind == TYPE_UNKNOWN ||
            !types_match(checker, type, named))
            continue;
        if (chosen != NULL && checker->source->error_count == error_count)
            error_at(checker, generic->left->location,
                     "controlling expression type '%s' compatible with more than one generic "
                     "association type",
                     describe(checker, type));
        chosen = association->value;
    }
    if (type->kind == TYPE_UNKNOWN)
        return NULL;
    if (chosen == NULL && fallback == NULL) {
        error_at(
            checker, generic->left->location,
            "controlling expression type '%s' not compatible with any generic association type",
            describe(checker, type));
    }
    return chosen != NULL ? chosen : fallback;
}

void check_generic(Checker *checker, Expression *generic)
{
    Type *type = generic->left->kind == EXPRESSION_TYPE
                     ? resolve_type_name(checker, generic->left->type_name)
                     : type_of_value(checker->arena, check_unevaluated(checker, generic->left));
    generic->right = choose_association(checker, generic, type);
    for_each (association, generic->associations) {
        if (generic->right == NULL || association->value == generic->right)
            check_value(checker, association->value);
        else
            check_unevaluated(checker, association->value);
        generic->has_effects |= association->value->has_effects;
    }
    if (generic->right != NULL)
        expression_take_on(generic, generic->right);
}
