/* The one scope stack, which pools, @synchronized, @try, __block variables and ARC all push on, and
 * its unwinding. An exit runs the clean-ups between its own state of the stack and its target's.
 * A throw does not come here: it runs those that were also put on the runtime's chain. */
#include "codegen/writer.h"

/* An exit repeats its clean-ups in place, which is plain to read. Longer exits to one target share
 * their common tail, or the C would grow as the number of exits times the number of clean-ups. */
enum { LONGEST_REPEATED_EXIT = 12 };

/* The place in an earlier exit from which it ran one clean-up and all that follow. */
typedef struct Tail {
    struct Tail *next;
    const Statement *jump; /* NULL for a return. */
    Code *place;
    const char *label;
} Tail;

unsigned cleanup_depth(const Cleanup *cleanup)
{
    return cleanup != NULL ? cleanup->depth : 0;
}

Cleanup *cleanup_push(Writer *writer, Code *work)
{
    Frame *frame = writer->frame;
    Cleanup *outer = frame->cleanups;
    frame->cleanups =
        arena_new(writer->arena, Cleanup, .outer = outer, .depth = cleanup_depth(outer) + 1,
                  .work = work, .has_finally = outer != NULL && outer->has_finally);
    return frame->cleanups;
}

void cleanup_chain(Writer *writer, Code *out, Cleanup *cleanup, Code *function, Code *argument)
{
    Code *link = temporary_of(writer, "isacc_cleanup_t", "link");
    add(writer, out, "isacc_cleanup_push(&%p, %p, %p);", link, function, argument);
    cleanup->unlink = code(writer, "isacc_cleanup_pop(&%p);", link);
}

/* A @finally may start another return, so each of those needs a result of its own. */
bool exit_is_shared(const Exit *exit)
{
    return cleanup_depth(exit->from) - cleanup_depth(exit->to) > LONGEST_REPEATED_EXIT &&
           !exit->from->has_finally;
}

static bool lead_alike(const Statement *left, const Statement *right)
{
    return left == NULL || right == NULL
               ? left == right
               : left->kind == right->kind && left->target == right->target;
}

/* Either jumps to an earlier exit's tail, or offers its own from here on. */
static bool join_tail(Writer *writer, const Exit *exit, Cleanup *cleanup)
{
    Tail *tail = cleanup->tails;
    while (tail != NULL && !lead_alike(tail->jump, exit->statement))
        tail = tail->next;
    if (tail == NULL) {
        if (!exit->is_out_of_reach) {
            cleanup->tails = arena_new(writer->arena, Tail, cleanup->tails, exit->statement,
                                       lines(writer), NULL);
            append(writer, exit->lines, cleanup->tails->place);
        }
        return false;
    }
    if (tail->label == NULL) {
        tail->label = fresh_name(writer, "leave");
        add(writer, tail->place, "\b%s:;", tail->label);
    }
    add(writer, exit->lines, "goto %s;", tail->label);
    return true;
}

Exit exit_from_here(Writer *writer, Code *out, const Statement *jump)
{
    const Frame *frame = writer->frame;
    return (Exit){.lines = out,
                  .from = frame->cleanups,
                  .statement = jump,
                  .is_out_of_reach =
                      frame->has_variable_length || frame->expression->outer != NULL};
}

void unwind(Writer *writer, Exit exit)
{
    bool is_shared = exit.last != NULL && exit_is_shared(&exit);
    for (Cleanup *cleanup = exit.from; cleanup != exit.to; cleanup = cleanup->outer) {
        if (is_shared && join_tail(writer, &exit, cleanup))
            return;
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
