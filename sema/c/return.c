/* Return statements, and the result type that they give a block which states none. */
#include "sema/checker.h"

static const char *kind_of(const Function *function)
{
    return function->is_block ? "block" : function->method != NULL ? "method" : "function";
}

static void report_mismatch(Checker *checker, const Statement *statement)
{
    const Function *function = checker->body->function;
    const char *complaint = statement->value != NULL ? "void %s should not return a value"
                                                     : "non-void %s should return a value";
    const char *text = arena_format(checker->arena, complaint, kind_of(function));
    if (function->is_block)
        error_at(checker, statement->location, "%s", text);
    else
        warn_at(checker, statement->location, "return-mismatch", "%s", text);
}

static void check_tail_call(Checker *checker, const Statement *statement)
{
    const Expression *call = statement->value != NULL ? expression_bare(statement->value) : NULL;
    Function *function = checker->body->function;
    if (call == NULL || call->kind != EXPRESSION_CALL || call->left->type->kind == TYPE_BLOCK ||
        function->is_block || function->method != NULL)
        error_at(checker, statement->location,
                 "'musttail' needs a call of a function from a function");
    function->has_tail_call = true;
}

void check_return(Checker *checker, Statement *statement)
{
    Body *body = checker->body;
    Expression *value = statement->value;
    Type *type = value != NULL ? check_value(checker, value) : type_scalar(SCALAR_VOID);
    if (attribute_find(statement->attributes, "musttail") != NULL)
        check_tail_call(checker, statement);
    if (body->infers_result) {
        list_add(checker->arena, &body->returns, statement);
        if (body->result == NULL || body->result->kind == TYPE_UNKNOWN)
            body->result = type;
        return;
    }
    Type *result = body->result;
    if (result->kind != TYPE_VOID && value != NULL)
        statement->value = convert(checker, value, result, USE_RETURNING);
    else if (type->kind != TYPE_UNKNOWN && result->kind != TYPE_UNKNOWN &&
             type->kind != result->kind)
        report_mismatch(checker, statement);
}

/* ---- Inferred results ---- */

/* C gives an enumerator the type int, but a block that returns only these returns the enum. */
static const Record *enumeration_of(const Expression *value)
{
    if (value == NULL)
        return NULL;
    value = expression_bare(value);
    if (value->kind == EXPRESSION_NAME && value->symbol != NULL &&
        value->symbol->kind == SYMBOL_ENUMERATOR)
        return value->symbol->enumeration;
    if (value->kind == EXPRESSION_BINARY && value->operation == OPERATOR_COMMA)
        return enumeration_of(value->right);
    if (value->kind == EXPRESSION_CONDITIONAL && value->left != NULL) {
        const Record *first = enumeration_of(value->left);
        return first == enumeration_of(value->right) ? first : NULL;
    }
    if (value->kind == EXPRESSION_STATEMENTS && type_is_integer(value->type))
        return enumeration_of(list_last(value->body->statements)->value);
    return value->type->kind == TYPE_ENUM ? value->type->record : NULL;
}

static Type *common_enumeration(StatementList returns)
{
    const Record *common = enumeration_of(returns.items[0]->value);
    for_each (statement, returns) {
        if (enumeration_of(statement->value) != common)
            return NULL;
    }
    return common != NULL && (common->word.name != NULL || common->typedef_name != NULL)
               ? common->type
               : NULL;
}

void settle_inferred_result(Checker *checker)
{
    Body *body = checker->body;
    if (body->returns.count == 0)
        return;
    Type *enumeration = common_enumeration(body->returns);
    if (enumeration != NULL) {
        body->result = enumeration;
        return;
    }
    for_each (statement, body->returns) {
        Type *type = statement->value != NULL ? value_type(checker, statement->value)
                                              : type_scalar(SCALAR_VOID);
        if (type->kind != TYPE_UNKNOWN && !type_compatible(body->result, type)) {
            error_at(checker, statement->location,
                     "return type '%s' must match previous return type '%s' when a block literal "
                     "does not state its own",
                     describe(checker, type), describe(checker, body->result));
        }
    }
}
