/* The variables of the function being written: the user's own, and temporaries. Temporaries stand
 * at the top of the function, since a statement expression around them would end the life of any
 * compound literal inside. */
#include "codegen/writer.h"

void frame_enter(Writer *writer, Frame *frame, Function *function)
{
    *frame = (Frame){.outer = writer->frame,
                     .function = function,
                     .is_uncounted = function == NULL,
                     .temporaries = lines(writer)};
    writer->frame = frame;
    /* For the lengths of arrays among the parameters, which belong to no statement. */
    full_begin(writer, arena_new(writer->arena, FullExpression, .outer = NULL), false);
    frame->cleanups = NULL;
}

void frame_leave(Writer *writer)
{
    writer->frame = writer->frame->outer;
}

const char *fresh_name(Writer *writer, const char *hint)
{
    return arena_format(writer->arena, "%s$%u", hint, ++writer->frame->name_count);
}

Code *temporary_of(Writer *writer, const char *c_type, const char *hint)
{
    Code *name = code(writer, "%s", fresh_name(writer, hint));
    add(writer, writer->frame->temporaries, "%s %p;", c_type, name);
    return name;
}

/* Most temporaries hold objects. Those serve again in the next statement, to keep frames small. */
static Code *object_temporary(Writer *writer, const char *hint)
{
    Frame *frame = writer->frame;
    Temporary *found = table_get(&frame->idle_objects, hint);
    if (found != NULL)
        table_set(writer->arena, &frame->idle_objects, hint, found->next);
    else
        found =
            arena_new(writer->arena, Temporary, hint, temporary_of(writer, "isacc_id", hint), NULL);
    found->next = frame->busy_objects;
    frame->busy_objects = found;
    return found->name;
}

Code *temporary(Writer *writer, Type *type, const char *hint)
{
    if (type_is_retainable(type))
        return object_temporary(writer, hint);
    Code *name = code(writer, "%s", fresh_name(writer, hint));
    add(writer, writer->frame->temporaries, "%p;",
        declare_as(writer, plain_type(writer, type), name));
    return name;
}

/* C cannot assign a struct that has a const member. */
Code *assign_whole(Writer *writer, Type *type, Code *target, Code *value)
{
    if (type->kind != TYPE_RECORD || !(type->record->slot_qualifiers & QUALIFIER_CONST))
        return code(writer, "%p = %p", target, value);
    return code(writer, "__builtin_memcpy((void *)&%p, (%p[]){%p}, sizeof %p)", target,
                spell(writer, plain_type(writer, type)), value, target);
}

Code *hold(Writer *writer, Code *steps, Type *type, const char *hint, Code *value)
{
    Code *name = temporary(writer, type, hint);
    append(writer, steps, assign_whole(writer, type, name, value));
    return name;
}

Variable *variable_declare(Writer *writer, const Symbol *symbol)
{
    Variable *variable = arena_new(writer->arena, Variable, .try_depth = try_depth(writer->frame));
    table_set(writer->arena, &writer->frame->variables, symbol, variable);
    return variable;
}

static bool is_captured(const Writer *writer, const Symbol *symbol)
{
    const Variable *variable = table_get(&writer->frame->variables, symbol);
    return variable != NULL && variable->is_captured;
}

Code *variable_storage(Writer *writer, Symbol *symbol)
{
    const char *name = symbol_name(writer, symbol);
    if (is_captured(writer, symbol))
        return code(writer, "isacc_block->%s", name);
    if (symbol->is_byref)
        return code(writer, "&%s", name);
    Variable *variable = table_get(&writer->frame->variables, symbol);
    if (variable != NULL) {
        variable->is_mentioned = true;
        if (symbol->is_modified || type_is_retainable(symbol->type) ||
            !(type_is_pointer(symbol->type) || type_is_arithmetic(symbol->type)))
            keep_across_try(writer, variable, name);
    }
    return code(writer, "%s", name);
}

Code *variable_lvalue(Writer *writer, Symbol *symbol)
{
    if (!symbol->is_byref)
        return variable_storage(writer, symbol);
    if (is_captured(writer, symbol))
        return code(writer, "%p->__forwarding->value", variable_storage(writer, symbol));
    return code(writer, "%s.__forwarding->value", symbol_name(writer, symbol));
}
