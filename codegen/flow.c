/* Whether control can reach the end of a statement. A wrong "yes" costs only dead code, or a
 * warning from cc about a missing return; the answer "no" must be certain. */
#include <string.h>

#include "codegen/writer.h"

static bool never_returns(const Expression *expression)
{
    expression = expression_bare(expression);
    if (expression->kind != EXPRESSION_CALL || expression->left->kind != EXPRESSION_NAME)
        return false;
    const Symbol *callee = expression->left->symbol;
    if (callee == NULL)
        return strcmp(expression->left->name, "__builtin_unreachable") == 0 ||
               strcmp(expression->left->name, "__builtin_trap") == 0;
    return attribute_find(callee->attributes, "noreturn") != NULL;
}

static bool loop_may_complete(const Statement *loop)
{
    int64_t condition = 1;
    if (loop->has_break)
        return true;
    if (loop->kind == STATEMENT_DO && !loop->has_continue && !statement_may_complete(loop->body))
        return false;
    return (loop->value != NULL && !constant_integer(loop->value, &condition)) || condition == 0;
}

static bool any_may_complete(StatementList statements)
{
    for_each (statement, statements) {
        if (statement_may_complete(statement))
            return true;
    }
    return false;
}

bool statement_may_complete(const Statement *statement)
{
    switch (statement->kind) {
    case STATEMENT_RETURN:
    case STATEMENT_GOTO:
    case STATEMENT_BREAK:
    case STATEMENT_CONTINUE:
    case STATEMENT_THROW:
        return false;
    case STATEMENT_EXPRESSION:
        return !never_returns(statement->value);
    case STATEMENT_COMPOUND:
        return statement->statements.count == 0 ||
               statement_may_complete(list_last(statement->statements));
    case STATEMENT_IF:
        return statement->otherwise == NULL || statement_may_complete(statement->body) ||
               statement_may_complete(statement->otherwise);
    case STATEMENT_WHILE:
    case STATEMENT_DO:
    case STATEMENT_FOR:
        return loop_may_complete(statement);
    case STATEMENT_SWITCH:
        return statement->has_break || !statement->has_default ||
               statement_may_complete(statement->body);
    case STATEMENT_TRY:
        return (statement->otherwise == NULL || statement_may_complete(statement->otherwise)) &&
               (statement_may_complete(statement->body) || any_may_complete(statement->statements));
    case STATEMENT_LABEL:
    case STATEMENT_CASE:
    case STATEMENT_DEFAULT:
    case STATEMENT_POOL:
    case STATEMENT_SYNCHRONIZED:
    case STATEMENT_CATCH:
        return statement_may_complete(statement->body);
    default:
        return true;
    }
}

bool ends_in_enum_switch(const Statement *statement)
{
    if (statement->kind == STATEMENT_TRY)
        return ends_in_enum_switch(statement->body);
    if (statement->kind == STATEMENT_COMPOUND && statement->statements.count > 0)
        return ends_in_enum_switch(list_last(statement->statements));
    return statement->kind == STATEMENT_SWITCH && statement->value->type->kind == TYPE_ENUM &&
           !statement_may_complete(statement->body);
}
