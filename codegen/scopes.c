/* The one scope stack, which pools, @synchronized, @try, __block variables and ARC all push on, and
 * the jumps that unwind it. A jump runs the clean-ups between its own state of the stack and its
 * target's. A throw does not come here: it runs those that were also put on the runtime's chain. */
#include "codegen/writer.h"

static unsigned depth_of(const Cleanup *cleanup)
{
    return cleanup != NULL ? cleanup->depth : 0;
}

Cleanup *cleanup_push(Writer *writer, Code *work)
{
    Frame *frame = writer->frame;
    frame->cleanups = arena_new(writer->arena, Cleanup, .outer = frame->cleanups,
                                .depth = depth_of(frame->cleanups) + 1, .work = work);
    return frame->cleanups;
}

void cleanup_chain(Writer *writer, Code *out, Cleanup *cleanup, Code *function, Code *argument)
{
    Code *link = temporary_of(writer, "isacc_cleanup_t", "link");
    add(writer, out, "isacc_cleanup_push(&%p, %p, %p);", link, function, argument);
    cleanup->unlink = code(writer, "isacc_cleanup_pop(&%p);", link);
}

static void unwind(Writer *writer, Exit exit)
{
    for (const Cleanup *cleanup = exit.from; cleanup != exit.to; cleanup = cleanup->outer) {
        if (cleanup->finally != NULL)
            leave_through_finally(writer, &exit, cleanup->finally);
        if (cleanup->unlink != NULL)
            append(writer, exit.lines, cleanup->unlink);
        if (cleanup->work != NULL && (exit.moved == NULL || cleanup->variable != exit.moved))
            append(writer, exit.lines, cleanup->work);
    }
    if (exit.last != NULL)
        append(writer, exit.lines, exit.last);
}

void scope_close(Writer *writer, Code *out, Cleanup *start, Location end)
{
    if (out != NULL && writer->frame->cleanups != start) {
        Code *work = lines(writer);
        unwind(writer, (Exit){.lines = work, .from = writer->frame->cleanups, .to = start});
        append(writer, out, at(writer, end, work));
    }
    writer->frame->cleanups = start;
}

/* ---- goto, break and continue ---- */

void mark_jump_target(Writer *writer, const Statement *statement)
{
    table_set(writer->arena, &writer->frame->cleanups_at, statement, writer->frame->cleanups);
}

static void report_entry(Writer *writer, Location location)
{
    diagnose_error(writer->source, location,
                   "cannot jump into the scope of something that must be destroyed; put braces "
                   "around the statement that makes it");
}

void check_case_entry(Writer *writer, const Statement *label)
{
    if (writer->frame->cleanups != table_get(&writer->frame->cleanups_at, label->target))
        report_entry(writer, label->location);
}

static void jump_to_target(Writer *writer, Exit exit)
{
    exit.to = table_get(&writer->frame->cleanups_at, exit.statement->target);
    const Cleanup *reached = exit.from;
    while (depth_of(reached) > depth_of(exit.to))
        reached = reached->outer;
    if (reached == exit.to)
        unwind(writer, exit);
    else
        report_entry(writer, exit.statement->location);
}

void lower_jump(Writer *writer, Code *out, const Statement *jump)
{
    Exit exit = {.lines = out, .from = writer->frame->cleanups, .statement = jump};
    if (jump->kind != STATEMENT_GOTO) {
        exit.last = code(writer, "%s;", jump->kind == STATEMENT_BREAK ? "break" : "continue");
        jump_to_target(writer, exit);
    } else if (jump->value != NULL) {
        add(writer, out, "goto *%p;", lower_expression(writer, jump->value));
    } else {
        exit.lines = lines(writer);
        exit.last = code(writer, "goto %s;", jump->name);
        append(writer, out, exit.lines);
        list_add(writer->arena, &writer->frame->gotos,
                 arena_copy(writer->arena, &exit, sizeof exit));
    }
}

/* A label may follow its goto, so these wait for the end of the function. */
void resolve_gotos(Writer *writer)
{
    for_each (exit, writer->frame->gotos)
        jump_to_target(writer, *exit);
}

/* ---- return ---- */

/* Returning a local that is about to be released hands its reference over instead. A @finally could
 * still look at the variable, and a block may yet have to be copied. */
static Symbol *movable_variable(const Writer *writer, const Expression *value)
{
    value = expression_bare(value);
    if (value->kind != EXPRESSION_NAME || !type_is_object_pointer(value->type))
        return NULL;
    bool is_released = false;
    for (const Cleanup *cleanup = writer->frame->cleanups; cleanup != NULL;
         cleanup = cleanup->outer) {
        if (cleanup->finally != NULL)
            return NULL;
        is_released |= cleanup->variable == value->symbol;
    }
    return is_released ? value->symbol : NULL;
}

/* Gives code for the result that stays valid while the scopes are left. */
static Code *evaluate_result(Writer *writer, Exit *exit, const Expression *value, Type *type)
{
    bool is_owned = is_counted(writer, type);
    Symbol *moved = is_owned ? movable_variable(writer, value) : NULL;
    exit->moved = moved;
    if (moved != NULL)
        return variable_lvalue(writer, moved);

    FullExpression full;
    full_begin(writer, &full, false);
    Code *result = is_owned ? lower_owned(writer, value) : lower_expression(writer, value);
    Code *statement = writer->nothing;
    if (full_has_cleanups(&full) || (is_owned && !is_immortal(value)) ||
        (exit->from != NULL && steadiness(value) != STEADY_ALWAYS)) {
        Code *saved = type_is_retainable(type) ? temporary_of(writer, "isacc_id", "result")
                                               : temporary(writer, type, "result");
        statement = code(writer, "%p;", assign_whole(writer, type, saved, result));
        result = saved;
        exit->owned_result = is_owned && type_is_retainable(type) ? saved : NULL;
    }
    full_end(writer, &full, exit->lines, statement);
    return result;
}

void lower_return(Writer *writer, Code *out, const Statement *statement)
{
    Type *function = writer->frame->function->type;
    const Expression *value = statement->value;
    Exit exit = {.lines = out, .from = writer->frame->cleanups, .last = code(writer, "return;")};
    if (value != NULL && value->type->kind == TYPE_VOID) {
        FullExpression full;
        full_begin(writer, &full, false);
        full_end(writer, &full, out, code(writer, "%p;", lower_discarded(writer, value)));
    } else if (value != NULL) {
        Type *type = function->base->kind == TYPE_VOID ? value->type : function->base;
        Code *result = evaluate_result(writer, &exit, value, type);
        if (is_counted(writer, type) && type_is_retainable(type) && !function->returns_retained &&
            !is_immortal(value))
            result = code(writer, "isacc_return_autoreleased(%p)", result);
        exit.last = code(writer, "return %p;", result);
    }
    unwind(writer, exit);
}
