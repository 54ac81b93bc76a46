/* Operators that bind otherwise than their writer may think, and '=' mixed up with '=='. */
#include <string.h>

#include "sema/warnings/topics.h"

static bool is_bitwise(const Expression *expression)
{
    return expression->kind == EXPRESSION_BINARY && expression->operation >= OPERATOR_BIT_AND &&
           expression->operation <= OPERATOR_BIT_OR;
}

static void check_comparison_in_bitwise(Checker *checker, const Expression *binary)
{
    const Expression *left = binary->left;
    const Expression *right = binary->right;
    if (is_comparison(left) == is_comparison(right) || is_bitwise(left) || is_bitwise(right))
        return;
    const char *inner = operator_spelling((is_comparison(left) ? left : right)->operation);
    warn_at(checker, binary->location, "parentheses",
            "%s has lower precedence than %s; %s will be evaluated first",
            operator_spelling(binary->operation), inner, inner);
}

static void check_sum_in_shift(Checker *checker, const Expression *shift, const Expression *operand)
{
    if (!is_operation(operand, EXPRESSION_BINARY, OPERATOR_ADD) &&
        !is_operation(operand, EXPRESSION_BINARY, OPERATOR_SUBTRACT))
        return;
    const char *inner = operator_spelling(operand->operation);
    warn_at(checker, operand->location, "shift-op-parentheses",
            "operator '%s' has lower precedence than '%s'; '%s' will be evaluated first",
            operator_spelling(shift->operation), inner, inner);
}

static bool is_relational(const Expression *expression)
{
    return is_comparison(expression) && expression->operation < OPERATOR_EQUAL;
}

static void check_negated_operand(Checker *checker, const Expression *binary)
{
    const Expression *left = binary->left;
    if (is_operation(left, EXPRESSION_UNARY, OPERATOR_NOT) && !is_truth_value(left->left) &&
        !is_truth_value(binary->right))
        warn_at(checker, left->location, "logical-not-parentheses",
                "logical not is only applied to the left hand side of this %s",
                is_comparison(binary) ? "comparison" : "bitwise operator");
}

/* As in "sum + is_odd ? 1 : 0". */
static void check_arithmetic_condition(Checker *checker, const Expression *conditional)
{
    const Expression *condition = conditional->condition;
    if (condition->kind != EXPRESSION_BINARY || condition->operation == OPERATOR_BIT_XOR ||
        (condition->operation > OPERATOR_SHIFT_RIGHT && !is_bitwise(condition)))
        return;
    if (!is_truth_value(condition->right) && (condition->right->type->kind != TYPE_POINTER ||
                                              type_is_retainable(condition->right->type)))
        return;
    const char *inner = operator_spelling(condition->operation);
    warn_at(checker, conditional->location,
            is_bitwise(condition) ? "bitwise-conditional-parentheses" : "parentheses",
            "operator '?:' has lower precedence than '%s'; '%s' will be evaluated first", inner,
            inner);
}

/* As in "total =+ 1". */
static void check_reversed_assignment(Checker *checker, const Expression *assignment)
{
    const Expression *right = assignment->right;
    if ((!is_operation(right, EXPRESSION_UNARY, OPERATOR_ADD) &&
         !is_operation(right, EXPRESSION_UNARY, OPERATOR_SUBTRACT)) ||
        assignment->location.line == NULL)
        return;
    const char *text = location_position(assignment->location);
    if ((text[1] == '+' || text[1] == '-') && text[2] == ' ' &&
        !is_in_macro(checker, assignment->location))
        warn_at(checker, assignment->location, UNNAMED_WARNING,
                "use of unary operator that may be intended as compound assignment (%c=)", text[1]);
}

void warn_of_precedence(Checker *checker, const Expression *operation)
{
    if (operation->kind == EXPRESSION_CONDITIONAL)
        check_arithmetic_condition(checker, operation);
    if (is_operation(operation, EXPRESSION_ASSIGN, OPERATOR_NONE))
        check_reversed_assignment(checker, operation);
    if (operation->kind != EXPRESSION_BINARY)
        return;
    if (is_relational(operation) && is_relational(operation->left))
        warn_at(checker, operation->location, "parentheses",
                "comparisons like 'X<=Y<=Z' don't have their mathematical meaning");
    if (is_bitwise(operation))
        check_comparison_in_bitwise(checker, operation);
    if (is_comparison(operation) || operation->operation == OPERATOR_BIT_AND)
        check_negated_operand(checker, operation);
    if (operation->operation == OPERATOR_SHIFT_LEFT ||
        operation->operation == OPERATOR_SHIFT_RIGHT) {
        check_sum_in_shift(checker, operation, operation->left);
        check_sum_in_shift(checker, operation, operation->right);
    }
}

/* ---- Conditions ---- */

/* "self = [super init]" and "item = [items nextObject]". */
static bool is_idiom(Checker *checker, const Expression *assignment)
{
    const Expression *message = without_casts(assignment->right);
    if (message->kind != EXPRESSION_MESSAGE || message->send == NULL)
        return false;
    const Symbol *target = symbol_named(assignment->left);
    return strcmp(message->name, "nextObject") == 0 ||
           (target != NULL && target == current_self(checker) &&
            message->send->method->family == FAMILY_INIT);
}

void warn_of_assigning_condition(Checker *checker, const Expression *condition)
{
    if ((is_operation(condition, EXPRESSION_ASSIGN, OPERATOR_NONE) ||
         is_operation(condition, EXPRESSION_ASSIGN, OPERATOR_BIT_OR)) &&
        !is_idiom(checker, condition))
        warn_at(checker, condition->location, "parentheses",
                "using the result of an assignment as a condition without parentheses; use '==' to "
                "compare");
}

void warn_of_bracketed_equality(Checker *checker, const Expression *condition)
{
    const Expression *inner = as_written(condition);
    if (condition->kind != EXPRESSION_PARENTHESES ||
        !is_operation(inner, EXPRESSION_BINARY, OPERATOR_EQUAL))
        return;
    const Expression *left = as_written(inner->left);
    const Symbol *variable = symbol_named(left);
    bool is_fixed = (left->type->qualifiers & QUALIFIER_CONST) || left->type->kind == TYPE_ARRAY ||
                    (variable != NULL && variable->is_automatic &&
                     (variable->is_borrowed || variable->function != checker->body->function));
    if (left->is_lvalue && !is_fixed && !is_in_macro(checker, condition->location))
        warn_at(checker, inner->location, "parentheses-equality",
                "equality comparison with extraneous parentheses");
}
