/* goto, break, continue and return: exits through the scope stack. */
#include "codegen/writer.h"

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
    while (cleanup_depth(reached) > cleanup_depth(exit.to))
        reached = reached->outer;
    if (reached == exit.to)
        unwind(writer, exit);
    else
        report_entry(writer, exit.statement->location);
}

void lower_jump(Writer *writer, Code *out, const Statement *jump)
{
    Exit exit = exit_from_here(writer, out, jump);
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

static Code *result_variable(Writer *writer, const Exit *exit, Type *type)
{
    Frame *frame = writer->frame;
    if (exit_is_shared(exit) && frame->shared_result != NULL)
        return frame->shared_result;
    Code *variable = type_is_retainable(type) ? temporary_of(writer, "isacc_id", "result")
                                              : temporary(writer, type, "result");
    if (exit_is_shared(exit))
        frame->shared_result = variable;
    return variable;
}

/* Gives code for the result that stays valid while the scopes are left. */
static Code *evaluate_result(Writer *writer, Exit *exit, const Expression *value, Type *type)
{
    bool is_owned = is_counted(writer, type);
    bool is_shared = exit_is_shared(exit);
    Symbol *moved = is_owned && !is_shared ? movable_variable(writer, value) : NULL;
    exit->moved = moved;
    if (moved != NULL)
        return variable_lvalue(writer, moved);

    FullExpression full;
    full_begin(writer, &full, false);
    Code *result = is_owned ? lower_owned(writer, value) : lower_expression(writer, value);
    Code *statement = writer->nothing;
    if (is_shared || full_has_cleanups(&full) || (is_owned && !is_immortal(value)) ||
        (exit->from != NULL && steadiness(value) != STEADY_ALWAYS)) {
        Code *saved = result_variable(writer, exit, type);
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
    Exit exit = exit_from_here(writer, out, NULL);
    exit.last = code(writer, "return;");
    if (value != NULL && value->type->kind == TYPE_VOID) {
        FullExpression full;
        full_begin(writer, &full, false);
        full_end(writer, &full, out, code(writer, "%p;", lower_discarded(writer, value)));
    } else if (value != NULL) {
        Type *type = function->base->kind == TYPE_VOID ? value->type : function->base;
        Code *result = evaluate_result(writer, &exit, value, type);
        if (is_counted(writer, type) && type_is_retainable(type) && !function->returns_retained &&
            (exit_is_shared(&exit) || !is_immortal(value)))
            result = code(writer, "isacc_return_autoreleased(%p)", result);
        exit.last = code(writer, "return %p;", result);
    }
    unwind(writer, exit);
}
