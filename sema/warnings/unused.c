/* Values that are computed and dropped, or stored where they already are. */
#include "sema/warnings/topics.h"

static const Attribute *demand_for_use(const Expression *call)
{
    return attribute_find(callee_attributes(call), "warn_unused_result");
}

static bool is_idle_call(const Checker *checker, const Expression *call)
{
    AttributeList attributes = callee_attributes(call);
    if (demand_for_use(call) != NULL || is_boxed(call))
        return true;
    if (call->kind == EXPRESSION_MESSAGE) {
        const Send *send = call->send;
        return checker->options->arc && send != NULL && !send->is_delegate_init &&
               send->method->family == FAMILY_INIT;
    }
    return attribute_find(attributes, "pure") != NULL ||
           attribute_find(attributes, "const") != NULL;
}

static const Expression *idle_part(const Checker *checker, const Expression *expression);

static const Expression *idle_part_of_binary(const Checker *checker, const Expression *binary)
{
    const Expression *right = as_written(binary->right);
    /* "(x = 1, 0)" is how a macro hides its value. */
    if (binary->operation == OPERATOR_COMMA)
        return right->kind == EXPRESSION_NUMBER && constant_is_null(right)
                   ? NULL
                   : idle_part(checker, right);
    if (binary->operation != OPERATOR_AND && binary->operation != OPERATOR_OR)
        return binary;
    return idle_part(checker, right) != NULL && idle_part(checker, binary->left) != NULL ? binary
                                                                                         : NULL;
}

/* The part whose value is lost, or NULL if the expression is there for its effect. */
static const Expression *idle_part(const Checker *checker, const Expression *expression)
{
    expression = as_written(expression);
    Type *type = expression->type;
    if (expression->kind == EXPRESSION_ACCESSOR)
        return expression;
    if (type->kind == TYPE_VOID || type->kind == TYPE_UNKNOWN ||
        (type->qualifiers & QUALIFIER_VOLATILE))
        return NULL;
    switch (expression->kind) {
    case EXPRESSION_ASSIGN:
    case EXPRESSION_POSTFIX:
    case EXPRESSION_TYPE_BUILTIN:
        return NULL;
    case EXPRESSION_UNARY:
        if (expression->operation == OPERATOR_EXTENSION)
            return idle_part(checker, expression->left);
        return expression->operation == OPERATOR_INCREMENT ||
                       expression->operation == OPERATOR_DECREMENT
                   ? NULL
                   : expression;
    case EXPRESSION_BINARY:
        return idle_part_of_binary(checker, expression);
    case EXPRESSION_CONDITIONAL:
        if (expression->left != NULL && idle_part(checker, expression->left) == NULL)
            return NULL;
        return idle_part(checker, expression->right);
    case EXPRESSION_GENERIC:
        return idle_part(checker, expression->right);
    case EXPRESSION_STATEMENTS: {
        const Statement *last = list_last(expression->body->statements);
        return last->kind == STATEMENT_EXPRESSION ? idle_part(checker, last->value) : NULL;
    }
    case EXPRESSION_NUMBER:
        return is_folded(expression) ? NULL : expression;
    case EXPRESSION_CALL:
    case EXPRESSION_MESSAGE:
        return is_idle_call(checker, expression) ? expression : NULL;
    default:
        return expression;
    }
}

void warn_of_self_assignment(Checker *checker, const Expression *assignment)
{
    if (assignment->left->kind == EXPRESSION_IVAR &&
        are_same_place(assignment->left, assignment->right) &&
        !is_in_macro(checker, assignment->location))
        warn_at(checker, assignment->location, "self-assign-field",
                "assigning instance variable to itself");
}

static void warn_of_unused_comparison(Checker *checker, const Expression *comparison)
{
    bool is_equality = comparison->operation == OPERATOR_EQUAL;
    warn_at(checker, comparison->location, "unused-comparison", "%s comparison result unused%s",
            is_equality                                   ? "equality"
            : comparison->operation == OPERATOR_NOT_EQUAL ? "inequality"
                                                          : "relational",
            is_equality && comparison->left->is_lvalue ? "; use '=' to assign" : "");
}

void warn_if_unused(Checker *checker, const Expression *expression)
{
    const Expression *idle =
        checker->unevaluated_depth == 0 ? idle_part(checker, expression) : NULL;
    if (idle == NULL)
        return;
    Location where = as_written(expression)->location;
    bool is_call = idle->kind == EXPRESSION_CALL || idle->kind == EXPRESSION_MESSAGE;
    const Attribute *demand = is_call ? demand_for_use(idle) : NULL;
    bool is_excused = demand != NULL && idle->kind == EXPRESSION_CALL
                          ? expression->kind == EXPRESSION_STATEMENTS && is_in_macro(checker, where)
                          : is_in_macro_body(checker, where);
    /* To clang, a property is where its parentheses are. */
    is_excused |= idle->kind == EXPRESSION_ACCESSOR && expression->kind == EXPRESSION_PARENTHESES &&
                  is_in_macro(checker, expression->location);
    /* The text cannot tell a macro's own 0 from one among its arguments. */
    is_excused |= idle->kind == EXPRESSION_NUMBER && is_in_macro(checker, where);
    if (is_excused)
        return;
    if (is_comparison(expression))
        warn_of_unused_comparison(checker, expression);
    else if (demand != NULL)
        warn_at(checker, idle->location, "unused-result",
                "ignoring return value of function declared with '%s' attribute", demand->name);
    else if (idle->kind == EXPRESSION_CALL)
        warn_at(checker, idle->location, "unused-value",
                "ignoring return value of a function that has no other effect");
    else if (idle->kind == EXPRESSION_ACCESSOR && idle->arguments.count == 0)
        warn_if_reached(
            checker, expression, idle->location, "unused-getter-return-value",
            "property access result unused - getters should not be used for side effects");
    else
        warn_if_reached(checker, expression, idle->location, "unused-value", "%s result unused",
                        idle->kind == EXPRESSION_ACCESSOR ? "container access" : "expression");
}
