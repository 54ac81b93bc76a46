/* A warning of what happens at run time waits until flow.c has found whether control reaches its
 * expression, so that "sizeof(long) > 4 ? x >> 32 : 0" gets none. */
#include "sema/warnings/topics.h"

typedef struct Delayed {
    const Body *body;
    Location where;
    const char *flag; /* NULL once withdrawn. */
    const char *text;
    struct Delayed *sibling; /* About the same expression. */
    bool is_reached;
} Delayed;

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
    for (; delayed != NULL; delayed = delayed->sibling) {
        if (delayed->flag == flag)
            delayed->flag = NULL;
    }
}

void mark_reached(Checker *checker, const Expression *expression)
{
    Delayed *delayed = table_get(&warnings_of(checker)->delayed_by_expression, expression);
    for (; delayed != NULL; delayed = delayed->sibling)
        delayed->is_reached = true;
}

/* Those of the present body are the last in the list. */
void give_delayed(Checker *checker, bool is_followed)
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
