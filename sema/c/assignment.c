/* Assignments, and what may be assigned to. */
#include "sema/checker.h"

/* The variable that the lvalue is, or is a part of; else NULL. */
static Symbol *variable_of(const Expression *lvalue)
{
    lvalue = expression_bare(lvalue);
    switch (lvalue->kind) {
    case EXPRESSION_NAME:
        return lvalue->symbol;
    case EXPRESSION_DOT:
        return variable_of(lvalue->left);
    case EXPRESSION_INDEX:
        return lvalue->left->type->kind != TYPE_POINTER ? variable_of(lvalue->left) : NULL;
    case EXPRESSION_UNARY:
        return lvalue->operation >= OPERATOR_REAL ? variable_of(lvalue->left) : NULL;
    case EXPRESSION_GENERIC:
        return lvalue->right != NULL ? variable_of(lvalue->right) : NULL;
    default:
        return NULL;
    }
}

void mark_modified(const Expression *lvalue)
{
    Symbol *variable = variable_of(lvalue);
    if (variable != NULL)
        variable->is_modified = true;
}

void mark_address_taken(const Expression *lvalue)
{
    Symbol *variable = variable_of(lvalue);
    if (variable != NULL)
        variable->is_modified = variable->is_address_taken = true;
}

static bool is_captured(const Checker *checker, const Symbol *variable)
{
    return variable != NULL && variable->is_automatic && !variable->is_byref &&
           checker->body != NULL && variable->function != checker->body->function;
}

bool is_captured_copy(const Checker *checker, const Expression *lvalue)
{
    return is_captured(checker, variable_of(lvalue));
}

static const char *variable_complaint(const Checker *checker, const Symbol *variable)
{
    if (variable == NULL || !variable->is_automatic || checker->body == NULL)
        return NULL;
    if (is_captured(checker, variable))
        return "variable is not assignable (missing __block type specifier)";
    if (!variable->is_borrowed || !checker->options->arc)
        return NULL;
    if (variable != current_self(checker))
        return "fast enumeration variables cannot be modified in ARC by default; declare the "
               "variable __strong to allow this";
    return current_method(checker)->side == SIDE_CLASS
               ? "cannot assign to 'self' in a class method"
               : "cannot assign to 'self' outside of a method in the init family";
}

static const char *complaint_about(Checker *checker, const Expression *target)
{
    if (!target->is_lvalue)
        return "expression is not assignable";
    if (target->type->kind == TYPE_OBJECT)
        return "cannot assign to a whole object";
    if (target->type->kind == TYPE_ARRAY)
        return arena_format(checker->arena, "array type '%s' is not assignable",
                            describe(checker, target->type));
    if (!type_is_complete(target->type))
        return arena_format(checker->arena, "incomplete type '%s' is not assignable",
                            describe(checker, target->type));
    if (type_slot_qualifiers(target->type) & QUALIFIER_CONST) {
        return arena_format(checker->arena, "cannot assign to a read-only location of type '%s'",
                            describe(checker, target->type));
    }
    return variable_complaint(checker, variable_of(target));
}

Type *require_modifiable(Checker *checker, Expression *target, Location location)
{
    target = expression_bare(target);
    if (target->kind == EXPRESSION_ACCESSOR)
        return require_setter(checker, target);
    mark_modified(target);
    const char *complaint =
        target->type->kind != TYPE_UNKNOWN ? complaint_about(checker, target) : NULL;
    if (complaint == NULL)
        return value_type(checker, target);
    error_at(checker, location, "%s", complaint);
    return type_scalar(SCALAR_UNKNOWN);
}

static void check_store(Checker *checker, Expression *assignment)
{
    const Expression *target = expression_bare(assignment->left);
    Expression **value = &assignment->right;
    *value = convert(checker, *value, assignment->type, USE_ASSIGNING);
    if (target->kind == EXPRESSION_ACCESSOR) {
        if (target->setter != NULL)
            *value =
                hand_block_to(checker, *value, target->setter->method->type->parameters.items[0]);
        check_ownership_store(checker, accessor_ownership(checker, target), "property", *value);
    } else {
        check_ownership_store(checker, target->type->qualifiers, "variable", *value);
    }
    refuse_owning_union(checker, target->type, assignment->location, "assign a value");
    if (type_needs_destruction(target->type))
        note_release(checker);
    if (target->kind != EXPRESSION_NAME)
        check_retain_cycle(checker, target, *value);
}

void check_assignment(Checker *checker, Expression *assignment)
{
    bool is_plain = assignment->operation == OPERATOR_NONE;
    if (is_plain)
        check_operand(checker, assignment->left);
    else
        check_value(checker, assignment->left);
    check_value(checker, assignment->right);
    assignment->has_effects = true;
    assignment->type = require_modifiable(checker, assignment->left, assignment->location);
    if (is_plain)
        check_store(checker, assignment);
    else
        operation_type(checker, assignment);
}
