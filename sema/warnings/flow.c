/* Follows control through a body in one pass, to learn whether it reaches the end, and which
 * expressions it reaches at all. A warning of what happens at run time waits for that, so that
 * "sizeof(long) > 4 ? x >> 32 : 0" gets none. Every label of a goto counts as reached. */
#include "sema/warnings/topics.h"

typedef struct Delayed {
    const Body *body;
    Location where;
    const char *flag; /* NULL once withdrawn. */
    const char *text;
    struct Delayed *sibling; /* About the same expression. */
    bool is_reached;
} Delayed;

typedef struct {
    Checker *checker;
    bool is_live;
    bool has_returned;
    unsigned throw_count;
    bool has_finally; /* clang does not follow such a body, so neither do we. */
    Table entered;    /* Sets of statements: switches that were reached, */
    Table broken;     /* and what a reached break or continue leads to. */
    Table continued;
} Flow;

/* Whether control leaves a condition as true, and whether as false. */
typedef struct {
    bool if_true;
    bool if_false;
} Exits;

static void follow_statement(Flow *flow, const Statement *statement);
static void follow_expression(Flow *flow, const Expression *expression);

/* ---- Delayed warnings ---- */

void warn_if_reached(Checker *checker, const Expression *expression, Location where,
                     const char *flag, const char *format, ...)
{
    if (checker->unevaluated_depth > 0)
        return;
    Warnings *warnings = warnings_of(checker);
    va_list arguments;
    va_start(arguments, format);
    Delayed *delayed =
        arena_new(checker->arena, Delayed, .body = checker->body, .where = where, .flag = flag,
                  .text = arena_vformat(checker->arena, format, arguments),
                  .sibling = table_get(&warnings->delayed_by_expression, expression));
    va_end(arguments);
    list_add(checker->arena, &warnings->delayed, delayed);
    table_set(checker->arena, &warnings->delayed_by_expression, expression, delayed);
}

void withdraw_warning(Checker *checker, const Expression *expression, const char *flag)
{
    Delayed *delayed = table_get(&warnings_of(checker)->delayed_by_expression, expression);
    if (delayed != NULL && delayed->flag == flag)
        delayed->flag = NULL;
}

static void mark_reached(const Flow *flow, const Expression *expression)
{
    Delayed *delayed = table_get(&warnings_of(flow->checker)->delayed_by_expression, expression);
    for (; delayed != NULL; delayed = delayed->sibling)
        delayed->is_reached |= flow->is_live;
}

/* Those of the present body are the last in the list. */
static void give_delayed(Checker *checker, bool is_followed)
{
    Warnings *warnings = warnings_of(checker);
    unsigned first = warnings->delayed.count;
    while (first > 0 && warnings->delayed.items[first - 1]->body == checker->body)
        first--;
    for (unsigned index = first; index < warnings->delayed.count; index++) {
        const Delayed *delayed = warnings->delayed.items[index];
        if (delayed->flag != NULL && (delayed->is_reached || !is_followed))
            warn_at(checker, delayed->where, delayed->flag, "%s", delayed->text);
    }
    warnings->delayed.count = first;
}

/* ---- Expressions ---- */

static bool never_returns(const Expression *call)
{
    Type *callee = call->left->type;
    if (callee != NULL && type_is_pointer(callee))
        callee = callee->base;
    return (callee != NULL && callee->is_noreturn) ||
           is_declared_noreturn(symbol_named(call->left)) ||
           attribute_find(callee_attributes(call), "noreturn") != NULL ||
           is_among(library_name(call), "abort exit _Exit longjmp trap unreachable");
}

static bool is_logical(const Expression *expression)
{
    return is_operation(expression, EXPRESSION_BINARY, OPERATOR_AND) ||
           is_operation(expression, EXPRESSION_BINARY, OPERATOR_OR);
}

static Exits follow_condition(Flow *flow, const Expression *condition)
{
    mark_reached(flow, condition);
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
    int64_t value = 1;
    const Expression *tested =
        is_among(library_name(condition), "expect") && condition->arguments.count > 0
            ? condition->arguments.items[0]
            : condition;
    bool is_null = constant_is_null(tested);
    if (is_null || tested->kind == EXPRESSION_STRING || constant_integer(tested, &value))
        return (Exits){flow->is_live && !is_null && value != 0,
                       flow->is_live && (is_null || value == 0)};
    return (Exits){flow->is_live, flow->is_live};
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
    mark_reached(flow, expression);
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

static void follow_jump(Flow *flow, const Statement *jump)
{
    follow_expression(flow, jump->value);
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
    case STATEMENT_LABEL:
        flow->is_live |= statement->kind == STATEMENT_LABEL || is_chosen(flow, statement);
        follow_statement(flow, statement->body);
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
    Flow flow = {.checker = checker, .is_live = true};
    bool is_sound = !diagnostics_found_mistake(checker->source);
    if (is_sound)
        follow_statement(&flow, checker->body->function->body);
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
