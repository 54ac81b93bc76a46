/* @try is a frame on the runtime's chain and a _setjmp:
 *
 *     isacc_try_enter(&try, clauses, 1);
 *     if (isacc_setjmp(try.jump) == 0) { body } else { the @catch }
 *     isacc_try_leave(&try);
 *
 * @finally is a second such frame around that, which catches everything. Its code is written once:
 * a jump that must pass through it notes its number, and is resumed afterwards. */
#include "codegen/writer.h"

typedef struct Try {
    struct Try *outer;
    unsigned depth;
    const char *name;
    Code *keeps;
} Try;

typedef struct Finally {
    const char *frame;
    const char *label;
    const char *pending;
    unsigned exit_count;
    Code *declaration; /* These two stay empty if no jump leads through. */
    Code *entry;
    Code *resumptions;
} Finally;

unsigned try_depth(const Frame *frame)
{
    return frame->try != NULL ? frame->try->depth : 0;
}

/* A jump to the handler restores registers, so whatever the body may change must live in memory. */
void keep_across_try(Writer *writer, Variable *variable, const char *name)
{
    const Try *outermost = NULL;
    for (const Try *try = writer->frame->try; try != NULL && try->depth > variable->try_depth;
         try = try->outer)
        outermost = try;
    if (outermost != NULL && outermost != variable->kept_by) {
        add(writer, outermost->keeps, "isacc_keep(%s);", name);
        variable->kept_by = outermost;
    }
}

static void try_begin(Writer *writer, Code *out, Try *try, const Code *clauses)
{
    Frame *frame = writer->frame;
    *try = (Try){frame->try, try_depth(frame) + 1, fresh_name(writer, "try"), lines(writer)};
    const char *list = fresh_name(writer, "clauses");
    add(writer, out, "static isacc_class_t *const %s[] = {%p};", list, clauses);
    add(writer, out, "isacc_try_t %s;\n%p", try->name, try->keeps);
    add(writer, out, "isacc_try_enter(&%s, %s, %u);", try->name, list, clauses->parts.count);
    cleanup_push(writer, code(writer, "isacc_try_leave(&%s);", try->name));
    frame->try = try;
    writer->has_try = true;
}

/* ---- @catch ---- */

static Code *clause_class(Writer *writer, const Statement *catch)
{
    if (catch->declaration == NULL)
        return code(writer, "0");
    const Class *class = catch->declaration->declarators.items[0]->symbol->type->base->class;
    return class != NULL ? class_address(writer, class, SIDE_INSTANCE) : code(writer, "0");
}

static Code *lower_catch(Writer *writer, const Statement *catch, const char *frame_name)
{
    Frame *frame = writer->frame;
    const char *outer_handled = frame->handled;
    Cleanup *start = frame->cleanups;
    Code *out = lines(writer);
    frame->handled = frame_name;
    if (catch->declaration != NULL)
        bind_variable(writer, out, catch->declaration, code(writer, "%s.exception", frame_name));
    add(writer, out, "{\n%p\n}", lower_scoped(writer, catch->body));
    scope_close(writer, statement_may_complete(catch) ? out : NULL, start, catch->body->end);
    frame->handled = outer_handled;
    return at(writer, catch->location, out);
}

static Code *lower_catches(Writer *writer, const Statement *statement)
{
    StatementList catches = statement->statements;
    if (catches.count == 0)
        return lower_scoped(writer, statement->body);
    Cleanup *start = writer->frame->cleanups;
    Code *clauses = commas(writer);
    for_each (catch, catches)
        append(writer, clauses, clause_class(writer, catch));
    Code *out = lines(writer);
    Try *try = arena_new(writer->arena, Try, .outer = NULL);
    try_begin(writer, out, try, clauses);
    Code *branches = code_sequence(writer->arena, " else ");
    add(writer, branches, "if (isacc_setjmp(%s.jump) == 0) {\n%p\n}", try->name,
        lower_scoped(writer, statement->body));
    writer->frame->try = try->outer;
    for (unsigned index = 0; index < catches.count; index++) {
        Code *handler = lower_catch(writer, catches.items[index], try->name);
        if (index + 1 < catches.count)
            add(writer, branches, "if (%s.clause == %u) {\n%p\n}", try->name, index, handler);
        else
            add(writer, branches, "{\n%p\n}", handler);
    }
    append(writer, out, branches);
    scope_close(writer, out, start, (Location){0});
    return out;
}

/* ---- @finally ---- */

/* A result waits in the frame, which releases it if the @finally never lets the return finish. */
void leave_through_finally(Writer *writer, Exit *exit, Finally *finally)
{
    if (finally->exit_count++ == 0) {
        add(writer, finally->declaration, "int %s = 0;", finally->pending);
        add(writer, finally->entry, "\b%s:", finally->label);
    }
    Code *rest = lines(writer);
    if (exit->owned_result != NULL) {
        add(writer, exit->lines, "%s.exception = %p;", finally->frame, exit->owned_result);
        add(writer, rest, "%s.exception = 0;", finally->frame);
    }
    add(writer, exit->lines, "%s = %u;\ngoto %s;", finally->pending, finally->exit_count,
        finally->label);
    add(writer, finally->resumptions, "if (%s == %u) {\n%p\n}", finally->pending,
        finally->exit_count, rest);
    exit->lines = rest;
}

static Code *lower_finally(Writer *writer, const Statement *statement)
{
    Frame *frame = writer->frame;
    Cleanup *start = frame->cleanups;
    Code *everything = commas(writer);
    add(writer, everything, "0");
    Code *out = lines(writer);
    Code *declaration = lines(writer);
    append(writer, out, declaration);
    Try *try = arena_new(writer->arena, Try, .outer = NULL);
    try_begin(writer, out, try, everything);
    Finally *finally =
        arena_new(writer->arena, Finally, try->name, fresh_name(writer, "finally"),
                  fresh_name(writer, "pending"), 0, declaration, lines(writer), lines(writer));

    Cleanup *way_out = cleanup_push(writer, NULL);
    way_out->finally = finally;
    way_out->has_finally = true;
    add(writer, out, "if (isacc_setjmp(%s.jump) == 0) {\n%p\n}", try->name,
        lower_catches(writer, statement));
    frame->cleanups = frame->cleanups->outer;
    frame->try = try->outer;

    add(writer, out, "%p\n%s.clause_count = 0;", finally->entry, try->name);
    add(writer, out, "{\n%p\n}", lower_scoped(writer, statement->otherwise));
    add(writer, out, "if (%s.clause >= 0) {\nisacc_exception_rethrow(%s.exception);\n}", try->name,
        try->name);
    append(writer, out, finally->resumptions);
    bool may_complete = statement_may_complete(statement);
    scope_close(writer, may_complete ? out : NULL, start, (Location){0});
    if (!may_complete)
        add(writer, out, "__builtin_unreachable();");
    return out;
}

void lower_try(Writer *writer, Code *out, const Statement *statement)
{
    add(writer, out, "{\n%p\n}",
        statement->otherwise != NULL ? lower_finally(writer, statement)
                                     : lower_catches(writer, statement));
}

void lower_throw(Writer *writer, Code *out, const Statement *statement)
{
    if (statement->value == NULL) {
        add(writer, out, "isacc_exception_rethrow(%s.exception);", writer->frame->handled);
        return;
    }
    FullExpression full;
    full_begin(writer, &full, false);
    Code *thrown = lower_owned(writer, statement->value);
    if (is_counted(writer, statement->value->type))
        thrown = code(writer, "objc_autorelease(%p)", thrown);
    add(writer, out, "objc_exception_throw(%p);",
        full_end_value(writer, &full, writer->object, thrown));
}
