/* A variable that is changed, and also read or changed, in no defined order. Each operand gives a
 * summary of the variables that it touches, of a bounded size so that the work stays linear. */
#include "sema/warnings/topics.h"

enum { MOST_TOUCHES = 8 };

typedef struct {
    const Symbol *variable;
    const Expression *change; /* NULL if it is only read. */
    bool is_pending;          /* The change may still be to come when the value is known. */
} Touch;

typedef struct {
    Touch touches[MOST_TOUCHES];
    unsigned count;
} Summary;

typedef struct {
    Checker *checker;
    const Expression *whole;
    bool has_warned;
} Search;

static Touch *find_touch(Summary *summary, const Symbol *variable)
{
    for (unsigned index = 0; index < summary->count; index++) {
        if (summary->touches[index].variable == variable)
            return &summary->touches[index];
    }
    return NULL;
}

static void add_touch(Summary *summary, Touch touch)
{
    Touch *earlier = find_touch(summary, touch.variable);
    if (earlier == NULL && summary->count < MOST_TOUCHES)
        summary->touches[summary->count++] = touch;
    else if (earlier != NULL && touch.change != NULL)
        *earlier = touch;
}

static void report(Search *search, const Touch *first, const Touch *second)
{
    const Expression *change = first->change != NULL ? first->change : second->change;
    if (change == NULL || search->has_warned)
        return;
    search->has_warned = true;
    warn_if_reached(search->checker, search->whole, change->location, "unsequenced", "%s to '%s'",
                    first->change != NULL && second->change != NULL
                        ? "multiple unsequenced modifications"
                        : "unsequenced modification and access",
                    first->variable->word.name);
}

static void settle(Summary *summary)
{
    for (unsigned index = 0; index < summary->count; index++)
        summary->touches[index].is_pending = false;
}

static bool orders_operands(const Expression *expression)
{
    if (expression->kind == EXPRESSION_BINARY)
        return expression->operation >= OPERATOR_AND;
    if (expression->kind == EXPRESSION_ASSIGN)
        return as_written(expression->left)->kind == EXPRESSION_ACCESSOR;
    return expression->kind == EXPRESSION_CONDITIONAL || expression->kind == EXPRESSION_LIST ||
           expression->kind == EXPRESSION_ACCESSOR;
}

/* The variable that this very operator changes, or NULL. */
static const Symbol *changed_variable(const Expression *expression)
{
    bool changes = expression->kind == EXPRESSION_ASSIGN ||
                   expression->kind == EXPRESSION_POSTFIX ||
                   is_operation(expression, EXPRESSION_UNARY, OPERATOR_INCREMENT) ||
                   is_operation(expression, EXPRESSION_UNARY, OPERATOR_DECREMENT);
    return changes ? symbol_named(expression->left) : NULL;
}

static void summarize(Search *search, const Expression *expression, Summary *summary);

static void add_operand(Search *search, const Expression *operand, Summary *summary,
                        bool is_ordered)
{
    Summary inner = {.count = 0};
    summarize(search, operand, &inner);
    if (is_ordered)
        settle(summary);
    for (unsigned index = 0; index < inner.count; index++) {
        const Touch *earlier = find_touch(summary, inner.touches[index].variable);
        if (earlier != NULL && !is_ordered)
            report(search, earlier, &inner.touches[index]);
        add_touch(summary, inner.touches[index]);
    }
}

static void summarize(Search *search, const Expression *expression, Summary *summary)
{
    const Symbol *named = expression->kind == EXPRESSION_NAME ? expression->symbol : NULL;
    if (named != NULL && named->kind == SYMBOL_VARIABLE)
        add_touch(summary, (Touch){.variable = named});
    if (is_operation(expression, EXPRESSION_UNARY, OPERATOR_BIT_AND) &&
        symbol_named(expression->left) != NULL)
        return;
    Touch own = {changed_variable(expression), expression, true};
    const Expression *operand = NULL;
    for (unsigned index = own.variable != NULL; (operand = operand_at(expression, index)) != NULL;
         index++)
        add_operand(search, operand, summary, orders_operands(expression));
    if (expression->kind == EXPRESSION_CALL || expression->kind == EXPRESSION_MESSAGE)
        settle(summary);
    if (own.variable == NULL)
        return;
    const Touch *inner = find_touch(summary, own.variable);
    if (inner != NULL && inner->is_pending)
        report(search, inner, &own);
    add_touch(summary, own);
}

void warn_of_unsequenced(Checker *checker, const Expression *full_expression)
{
    Summary summary = {.count = 0};
    if (full_expression != NULL && full_expression->has_effects)
        summarize(&(Search){.checker = checker, .whole = full_expression}, full_expression,
                  &summary);
}
