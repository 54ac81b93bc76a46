/* The life of what an expression makes. A full expression has an entry on the scope stack from its
 * start, and adds to it as it goes, so a jump out of a statement expression unwinds it too. */
#include "codegen/writer.h"

static Lifetime lifetime_begin(Writer *writer)
{
    Code *work = lines(writer);
    work->is_reversed = true;
    return (Lifetime){lines(writer), lines(writer), cleanup_push(writer, work)};
}

void full_begin(Writer *writer, FullExpression *full, bool is_statement)
{
    Frame *frame = writer->frame;
    *full = (FullExpression){.outer = frame->expression};
    if (is_statement)
        full->lasting = lifetime_begin(writer);
    full->passing = lifetime_begin(writer);
    frame->expression = full;
}

Lifetime *lasting_lifetime(Writer *writer)
{
    FullExpression *full = writer->frame->expression;
    return full->lasting.cleanup != NULL ? &full->lasting : &full->passing;
}

void lifetime_add(Writer *writer, Lifetime *lifetime, Code *reset, Code *work)
{
    bool is_conditional = writer->frame->expression->conditional_depth > 0;
    append(writer, is_conditional ? lifetime->setup : lifetime->setup_for_jumps, reset);
    append(writer, lifetime->cleanup->work, work);
}

void lifetime_destroy(Writer *writer, Lifetime *lifetime, Type *type, Code *lvalue)
{
    Code *reset = type_is_retainable(type)
                      ? code(writer, "%p = 0;", lvalue)
                      : code(writer, "__builtin_memset(&%p, 0, sizeof %p);", lvalue, lvalue);
    Code *work = code(writer, "%p;", destroy(writer, type, lvalue));
    if (!is_destroyed_by_throw(writer, type)) {
        lifetime_add(writer, lifetime, reset, work);
        return;
    }
    Cleanup chained = {0};
    append(writer, lifetime->setup, reset);
    cleanup_chain(writer, lifetime->setup, &chained,
                  code(writer, "%s", destroy_function(writer, type)), code(writer, "&%p", lvalue));
    add(writer, lifetime->cleanup->work, "%p\n%p", chained.unlink, work);
}

static bool has_work(const Lifetime *lifetime)
{
    return lifetime->cleanup != NULL && !is_empty(lifetime->cleanup->work);
}

bool full_has_cleanups(const FullExpression *full)
{
    return has_work(&full->passing) || has_work(&full->lasting);
}

static void add_setup(Writer *writer, Code *out, const FullExpression *full,
                      const Lifetime *lifetime)
{
    if (!has_work(lifetime))
        return;
    if (full->has_statements)
        append(writer, out, lifetime->setup_for_jumps);
    if (!is_empty(lifetime->setup))
        append(writer, out, lifetime->setup);
}

static void free_temporaries(Writer *writer)
{
    Frame *frame = writer->frame;
    while (frame->busy_objects != NULL) {
        Temporary *freed = frame->busy_objects;
        frame->busy_objects = freed->next;
        freed->next = table_get(&frame->idle_objects, freed->hint);
        table_set(writer->arena, &frame->idle_objects, freed->hint, freed);
    }
}

static void full_leave(Writer *writer, FullExpression *full)
{
    Frame *frame = writer->frame;
    frame->cleanups = full->passing.cleanup->outer;
    if (full->lasting.cleanup != NULL && !has_work(&full->lasting))
        frame->cleanups = full->lasting.cleanup->outer;
    frame->expression = full->outer;
    if (frame->expression->outer == NULL)
        free_temporaries(writer);
}

void full_end(Writer *writer, FullExpression *full, Code *out, Code *statement)
{
    add_setup(writer, out, full, &full->lasting);
    add_setup(writer, out, full, &full->passing);
    append(writer, out, statement);
    if (has_work(&full->passing))
        append(writer, out, full->passing.cleanup->work);
    full_leave(writer, full);
}

Code *full_end_value(Writer *writer, FullExpression *full, Type *type, Code *value)
{
    if (has_work(&full->passing)) {
        Code *setup = lines(writer);
        Code *steps = commas(writer);
        add_setup(writer, setup, full, &full->passing);
        if (!is_empty(setup))
            add(writer, steps, "({\n%p\n})", setup);
        Code *result = code(writer, "(void)0");
        if (type->kind == TYPE_VOID)
            append(writer, steps, value);
        else
            result = hold(writer, steps, type, "value", value);
        add(writer, steps, "({\n%p\n})", full->passing.cleanup->work);
        value = after_steps(writer, steps, result);
    }
    full_leave(writer, full);
    return value;
}
