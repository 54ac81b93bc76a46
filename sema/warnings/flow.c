/* Follows control through a body, to learn whether it reaches the end, and which expressions it
 * reaches at all. A goto that leads back to a label that seemed dead calls for another pass; after
 * a few, every label counts as reached. */
#include <stdlib.h>

#include "sema/warnings/topics.h"

typedef struct {
    Checker *checker;
    bool is_live;
    bool has_returned;
    unsigned throw_count;
    bool has_finally; /* clang does not follow such a body, so neither do we. */
    Table entered;    /* Sets of statements: switches that were reached, */
    Table broken;     /* and what a reached break or continue leads to. */
    Table continued;
    Table jumped_to; /* Sets of labels: those of a reached goto, */
    Table passed;    /* and those that were passed as dead. */
    bool reaches_every_label;
    bool needs_another_pass;
} Flow;

/* Whether control leaves a condition as true, and whether as false. */
typedef struct {
    bool if_true;
    bool if_false;
} Exits;

static void follow_statement(Flow *flow, const Statement *statement);
static void follow_expression(Flow *flow, const Expression *expression);

/* ---- Expressions ---- */

static bool never_returns(const Expression *call)
{
    if (string_matches(library_name(call), "assume") && call->arguments.count == 1)
        return constant_is_null(call->arguments.items[0]);
    Type *callee = call->left->type;
    if (callee != NULL && type_is_pointer(callee))
        callee = callee->base;
    return (callee != NULL && callee->is_noreturn) ||
           attribute_find(callee_attributes(call), "noreturn") != NULL ||
           string_matches(library_name(call), "abort exit _Exit longjmp trap unreachable");
}

static bool is_logical(const Expression *expression)
{
    return is_operation(expression, EXPRESSION_BINARY, OPERATOR_AND) ||
           is_operation(expression, EXPRESSION_BINARY, OPERATOR_OR);
}

static bool is_known_truth(const Expression *condition, bool *truth)
{
    const Expression *bare = as_written(condition);
    int64_t value = 0;
    *truth = true;
    if (is_platform_test(bare))
        return false;
    if (bare->kind == EXPRESSION_STRING || bare->kind == EXPRESSION_OBJC_STRING)
        return true;
    if (is_operation(bare, EXPRESSION_BINARY, OPERATOR_BIT_OR) &&
        constant_integer(bare->right, &value) && value != 0)
        return true;
    if (bare->kind == EXPRESSION_NUMBER && bare->type->kind == TYPE_FLOATING)
        *truth = strtold(bare->text, NULL) != 0;
    else if (constant_is_null(condition))
        *truth = false;
    else if (constant_integer(condition, &value))
        *truth = value != 0;
    else
        return false;
    return true;
}

static Exits possible_exits(const Expression *condition)
{
    if (string_matches(library_name(condition), "expect") && condition->arguments.count > 0)
        condition = condition->arguments.items[0];
    bool truth = false;
    return is_known_truth(condition, &truth) ? (Exits){truth, !truth} : (Exits){true, true};
}

static Exits follow_condition(Flow *flow, const Expression *condition)
{
    if (flow->is_live)
        mark_reached(flow->checker, condition);
    if (condition->kind == EXPRESSION_PARENTHESES)
        return follow_condition(flow, condition->left);
    if (is_operation(condition, EXPRESSION_UNARY, OPERATOR_NOT)) {
        Exits inner = follow_condition(flow, condition->left);
        return (Exits){inner.if_false, inner.if_true};
    }
    if (is_logical(condition)) {
        bool is_and = condition->operation == OPERATOR_AND;
        Exits left = follow_condition(flow, condition->left);
        flow->is_live = is_and ? left.if_true : left.if_false;
        Exits right = follow_condition(flow, condition->right);
        return (Exits){right.if_true || (!is_and && left.if_true),
                       right.if_false || (is_and && left.if_false)};
    }
    follow_expression(flow, condition);
    Exits possible = possible_exits(condition);
    return (Exits){flow->is_live && possible.if_true, flow->is_live && possible.if_false};
}

static void follow_conditional(Flow *flow, const Expression *conditional)
{
    Exits exits = follow_condition(flow, conditional->condition);
    flow->is_live = exits.if_true;
    follow_expression(flow, conditional->left);
    bool leaves_first = flow->is_live;
    flow->is_live = exits.if_false;
    follow_expression(flow, conditional->right);
    flow->is_live |= leaves_first;
}

static void follow_expression(Flow *flow, const Expression *expression)
{
    if (expression == NULL)
        return;
    if (flow->is_live)
        mark_reached(flow->checker, expression);
    if (is_logical(expression)) {
        Exits exits = follow_condition(flow, expression);
        flow->is_live = exits.if_true || exits.if_false;
    } else if (expression->kind == EXPRESSION_CONDITIONAL) {
        follow_conditional(flow, expression);
    } else if (expression->kind == EXPRESSION_STATEMENTS) {
        follow_statement(flow, expression->body);
    } else {
        const Expression *operand = NULL;
        for (unsigned index = 0; (operand = operand_at(expression, index)) != NULL; index++)
            follow_expression(flow, operand);
        flow->is_live &= expression->kind != EXPRESSION_CALL || !never_returns(expression);
    }
}

/* ---- Statements ---- */

static void add_if_live(Flow *flow, Table *set, const Statement *statement)
{
    if (flow->is_live)
        table_set(flow->checker->arena, set, statement, flow);
}

static void follow_if(Flow *flow, const Statement *statement)
{
    Exits exits = follow_condition(flow, statement->value);
    flow->is_live = exits.if_true;
    follow_statement(flow, statement->body);
    bool leaves_first = flow->is_live;
    flow->is_live = exits.if_false;
    follow_statement(flow, statement->otherwise);
    flow->is_live |= leaves_first;
}

static Exits follow_test(Flow *flow, const Statement *loop)
{
    if (loop->kind != STATEMENT_FOR_IN && loop->value != NULL)
        return follow_condition(flow, loop->value);
    follow_expression(flow, loop->value);
    return (Exits){flow->is_live, flow->is_live && loop->kind == STATEMENT_FOR_IN};
}

/* The test is followed again after the body, which a label may have entered. */
static void follow_loop(Flow *flow, const Statement *loop)
{
    follow_statement(flow, loop->first);
    Exits exits = {flow->is_live, false};
    bool is_tested = loop->kind != STATEMENT_DO && flow->is_live;
    if (is_tested)
        exits = follow_test(flow, loop);
    flow->is_live = exits.if_true;
    follow_statement(flow, loop->body);
    flow->is_live |= table_get(&flow->continued, loop) != NULL;
    follow_expression(flow, loop->second);
    if (!is_tested)
        exits = follow_test(flow, loop);
    flow->is_live = exits.if_false || table_get(&flow->broken, loop) != NULL;
}

static void follow_switch(Flow *flow, const Statement *selection)
{
    follow_expression(flow, selection->value);
    add_if_live(flow, &flow->entered, selection);
    bool may_skip = flow->is_live && !selection->has_default &&
                    table_get(&warnings_of(flow->checker)->settled_switches, selection) == NULL;
    flow->is_live = false;
    follow_statement(flow, selection->body);
    flow->is_live |= may_skip || table_get(&flow->broken, selection) != NULL;
}

static bool is_chosen(const Flow *flow, const Statement *label)
{
    const Statement *selection = label->target;
    const Statement *settled = table_get(&warnings_of(flow->checker)->settled_switches, selection);
    return table_get(&flow->entered, selection) != NULL &&
           (settled == NULL || settled == label ||
            (settled == selection && label->kind == STATEMENT_CASE));
}

/* For clang, only a @throw leads to a handler. */
static void follow_try(Flow *flow, const Statement *attempt)
{
    unsigned throw_count = flow->throw_count;
    follow_statement(flow, attempt->body);
    bool is_entered = flow->throw_count > throw_count;
    bool is_left = flow->is_live;
    for_each (handler, attempt->statements) {
        flow->is_live = is_entered;
        follow_statement(flow, handler->body);
        is_left |= flow->is_live;
    }
    flow->is_live = is_left;
    flow->has_finally |= attempt->otherwise != NULL;
}

static void follow_goto(Flow *flow, const Statement *label)
{
    if (!flow->is_live || flow->reaches_every_label)
        return;
    if (label == NULL) {
        flow->reaches_every_label = flow->needs_another_pass = true;
    } else if (table_get(&flow->jumped_to, label) == NULL) {
        add_if_live(flow, &flow->jumped_to, label);
        flow->needs_another_pass |= table_get(&flow->passed, label) != NULL;
    }
}

static void follow_label(Flow *flow, const Statement *label)
{
    flow->is_live |= flow->reaches_every_label || table_get(&flow->jumped_to, label) != NULL;
    if (!flow->is_live)
        table_set(flow->checker->arena, &flow->passed, label, flow);
    follow_statement(flow, label->body);
}

static void follow_jump(Flow *flow, const Statement *jump)
{
    follow_expression(flow, jump->value);
    if (jump->kind == STATEMENT_GOTO)
        follow_goto(flow, jump->target);
    if (jump->kind == STATEMENT_BREAK)
        add_if_live(flow, &flow->broken, jump->target);
    if (jump->kind == STATEMENT_CONTINUE)
        add_if_live(flow, &flow->continued, jump->target);
    flow->throw_count += flow->is_live && jump->kind == STATEMENT_THROW;
    flow->has_returned |= flow->is_live && jump->kind == STATEMENT_RETURN;
    flow->is_live = false;
}

static void follow_statement(Flow *flow, const Statement *statement)
{
    if (statement == NULL)
        return;
    switch (statement->kind) {
    case STATEMENT_DECLARATION:
        for_each (declarator, statement->declaration->declarators)
            follow_expression(flow, declarator->initializer);
        break;
    case STATEMENT_COMPOUND:
        for_each (inner, statement->statements)
            follow_statement(flow, inner);
        break;
    case STATEMENT_IF:
        follow_if(flow, statement);
        break;
    case STATEMENT_SWITCH:
        follow_switch(flow, statement);
        break;
    case STATEMENT_CASE:
    case STATEMENT_DEFAULT:
        flow->is_live |= is_chosen(flow, statement);
        follow_statement(flow, statement->body);
        break;
    case STATEMENT_LABEL:
        follow_label(flow, statement);
        break;
    case STATEMENT_ASM:
        if (statement->assembly->sections[3].count > 0)
            follow_goto(flow, NULL);
        break;
    case STATEMENT_WHILE:
    case STATEMENT_DO:
    case STATEMENT_FOR:
    case STATEMENT_FOR_IN:
        follow_loop(flow, statement);
        break;
    case STATEMENT_GOTO:
    case STATEMENT_BREAK:
    case STATEMENT_CONTINUE:
    case STATEMENT_RETURN:
    case STATEMENT_THROW:
        follow_jump(flow, statement);
        break;
    case STATEMENT_TRY:
        follow_try(flow, statement);
        break;
    default:
        follow_expression(flow, statement->value);
        follow_statement(flow, statement->body);
    }
}

/* After a mistake the tree may have holes, so nothing is followed. */
Ending follow_body(Checker *checker)
{
    enum { MOST_PASSES = 8 };
    Flow flow = {.checker = checker, .needs_another_pass = true};
    bool is_sound = !diagnostics_found_mistake(checker->source);
    for (int pass = 1; is_sound && flow.needs_another_pass; pass++) {
        flow.is_live = true;
        flow.needs_another_pass = false;
        flow.reaches_every_label |= pass == MOST_PASSES;
        follow_statement(&flow, checker->body->function->body);
    }
    give_delayed(checker, is_sound && !flow.has_finally);
    if (!is_sound || flow.has_finally || !flow.is_live)
        return END_NEVER_REACHED;
    return flow.has_returned ? END_SOMETIMES_REACHED : END_ALWAYS_REACHED;
}

void follow_initializer(Checker *checker, const Expression *initializer)
{
    Flow flow = {.checker = checker, .is_live = true};
    bool is_sound = !diagnostics_found_mistake(checker->source);
    if (is_sound && warnings_of(checker)->delayed.count > 0)
        follow_expression(&flow, initializer);
    give_delayed(checker, is_sound);
}
