/* The points at which sema asks for warnings, and the topics that each one concerns. */
#include "sema/warnings/topics.h"

Warnings *warnings_of(Checker *checker)
{
    if (checker->warnings == NULL)
        checker->warnings = arena_allocate(checker->arena, sizeof *checker->warnings);
    return checker->warnings;
}

static void warn_of_binary(Checker *checker, const Expression *binary)
{
    warn_of_precedence(checker, binary);
    warn_of_arithmetic(checker, binary);
    if (is_comparison(binary)) {
        warn_of_comparison(checker, binary);
    } else if (binary->operation == OPERATOR_AND || binary->operation == OPERATOR_OR) {
        warn_of_truth(checker, binary->left);
        warn_of_truth(checker, binary->right);
    } else if (binary->operation == OPERATOR_DIVIDE) {
        warn_of_size_division(checker, binary);
    } else if (binary->operation == OPERATOR_COMMA) {
        warn_if_unused(checker, binary->left);
    }
}

static void warn_of_assignment(Checker *checker, const Expression *assignment)
{
    if (assignment->operation != OPERATOR_NONE) {
        warn_of_arithmetic(checker, assignment);
        return;
    }
    warn_of_precedence(checker, assignment);
    warn_of_self_assignment(checker, assignment);
    check_bit_field_value(checker, expression_field(assignment->left), assignment->right,
                          assignment->location);
    if (as_written(assignment->left)->kind != EXPRESSION_ACCESSOR)
        warn_of_element_types(checker, assignment->right, assignment->type);
    warn_of_null_dereference(checker, assignment->left);
    warn_of_null_arguments(checker, assignment);
    warn_of_circular_container(checker, assignment);
    warn_of_block_variable_cycle(checker, symbol_named(assignment->left), assignment->right);
    note_store(checker, assignment);
}

static void warn_of_call(Checker *checker, const Expression *call)
{
    note_call_or_selector(checker, call);
    warn_of_format(checker, call);
    warn_of_null_arguments(checker, call);
    if (call->kind == EXPRESSION_CALL) {
        warn_of_absolute_value(checker, call);
        warn_of_memory_call(checker, call);
        warn_of_overflow(checker, call);
        warn_of_variadic_start(checker, call);
    } else {
        warn_of_perform_selector(checker, call);
        warn_of_circular_container(checker, call);
        warn_of_redundant_literal(checker, call);
        warn_of_initialize_call(checker, call);
        warn_of_boxed_string(checker, call);
    }
}

void warn_of_expression(Checker *checker, const Expression *expression)
{
    if (expression->type->kind == TYPE_UNKNOWN || is_in_system_header(expression->location))
        return;
    switch (expression->kind) {
    case EXPRESSION_NAME:
        warn_of_captured_out_parameter(checker, expression);
        if (expression->symbol != NULL && expression->symbol->enumeration != NULL)
            check_availability(checker, expression->location, expression->name,
                               expression->symbol->enumeration->attributes);
        break;
    case EXPRESSION_BOOLEAN:
        warn_of_platform_test(checker, expression);
        break;
    case EXPRESSION_CHARACTER:
        warn_of_character(checker, expression);
        break;
    case EXPRESSION_UNARY:
        if (expression->operation == OPERATOR_NOT)
            warn_of_truth(checker, expression->left);
        else if (expression->operation == OPERATOR_BIT_AND)
            allow_address(checker, expression);
        else if (expression->operation == OPERATOR_MULTIPLY)
            warn_of_void_indirection(checker, expression);
        break;
    case EXPRESSION_BINARY:
        warn_of_binary(checker, expression);
        break;
    case EXPRESSION_ASSIGN:
        warn_of_assignment(checker, expression);
        break;
    case EXPRESSION_CONDITIONAL:
        warn_of_precedence(checker, expression);
        warn_of_arms(checker, expression);
        if (expression->left != NULL)
            warn_of_truth(checker, expression->condition);
        break;
    case EXPRESSION_CAST:
        warn_of_cast(checker, expression);
        break;
    case EXPRESSION_CALL:
    case EXPRESSION_MESSAGE:
        warn_of_call(checker, expression);
        break;
    case EXPRESSION_INDEX:
        warn_of_index(checker, expression);
        break;
    case EXPRESSION_DOT:
    case EXPRESSION_ARROW:
    case EXPRESSION_IVAR:
        if (expression_field(expression) != NULL)
            check_availability(checker, expression->location, expression->name,
                               expression_field(expression)->attributes);
        break;
    case EXPRESSION_SIZEOF:
        warn_of_sizeof(checker, expression);
        break;
    case EXPRESSION_SELECTOR:
        note_call_or_selector(checker, expression);
        break;
    case EXPRESSION_ARRAY:
    case EXPRESSION_DICTIONARY:
        warn_of_collection(checker, expression);
        break;
    default:
        break;
    }
}

void warn_of_condition(Checker *checker, const Expression *condition)
{
    warn_of_assigning_condition(checker, condition);
}

void warn_of_conversion(Checker *checker, const Expression *value, Type *target, Use use)
{
    if (is_in_system_header(value->location))
        return;
    warn_of_changed_value(checker, value, target, use);
    if (use != USE_ASSIGNING)
        warn_of_element_types(checker, value, target);
    warn_of_null_dereference(checker, value);
}

void warn_of_statement(Checker *checker, const Statement *statement)
{
    StatementKind kind = statement->kind;
    if (is_in_system_header(statement->location))
        return;
    if (kind == STATEMENT_EXPRESSION && statement != checker->body->valued_statement)
        warn_if_unused(checker, statement->value);
    if (kind == STATEMENT_FOR && statement->second != NULL)
        warn_if_unused(checker, statement->second);
    if ((kind == STATEMENT_IF || kind == STATEMENT_WHILE || kind == STATEMENT_DO ||
         kind == STATEMENT_FOR) &&
        statement->value != NULL) {
        warn_of_bracketed_equality(checker, statement->value);
        warn_of_truth(checker, statement->value);
    }
    if (kind == STATEMENT_IF)
        allow_platform_test(checker, statement->value);
    if (kind == STATEMENT_RETURN)
        warn_of_return(checker, statement);
    warn_of_unsequenced(checker, statement->value);
    warn_of_layout(checker, statement);
}

void warn_of_declarator(Checker *checker, const Declarator *declarator)
{
    warn_of_hiding(checker, declarator->symbol);
    const Expression *initializer = declarator->initializer;
    if (initializer == NULL || initializer->type == NULL)
        return;
    warn_of_block_variable_cycle(checker, declarator->symbol, initializer);
    warn_of_unsequenced(checker, initializer);
    if (checker->body == NULL)
        follow_initializer(checker, initializer);
}

void warn_of_body(Checker *checker)
{
    for_each (parameter, checker->body->function->type->parameters)
        warn_of_hiding(checker, parameter);
    warn_of_layout(checker, checker->body->function->body);
    warn_of_ending(checker, follow_body(checker));
    note_unchained_dealloc(checker);
}

void warn_of_unit(Checker *checker)
{
    warn_of_assumed_arc(checker);
}
