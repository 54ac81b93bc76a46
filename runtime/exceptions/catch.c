/* The exceptions that a thread is handling. Their list is on the heap, so a longjmp out of a
 * handler leaves nothing that points into a dead frame. */
#include "runtime/exceptions/cxx.h"

#include <assert.h>
#include <stdlib.h>

struct caught {
    struct caught *outer;
    unwind_exception_t *exception;
    /* The C++ library's innermost one at the start. If that changes, a C++ handler has begun. */
    unwind_exception_t *cxx_innermost;
    bool is_kept_by_cxx;
    bool is_rethrown;
};

static THREAD_LOCAL struct caught *innermost;
THREAD_LOCAL unwind_exception_t *thread_ending;

/* The link to the innermost handler of the exception; it holds NULL if there is none. */
static struct caught **link_to(const unwind_exception_t *exception)
{
    struct caught **link = &innermost;
    while (*link && (*link)->exception != exception)
        link = &(*link)->outer;
    return link;
}

/* Several handlers have one exception if it was thrown again inside the first. */
static void set_rethrown(const unwind_exception_t *exception, bool is_rethrown)
{
    for (struct caught *caught = innermost; caught; caught = caught->outer)
        if (caught->exception == exception)
            caught->is_rethrown = is_rethrown;
}

void begin_catch(unwind_exception_t *exception)
{
    bool is_kept_by_cxx = is_cxx_exception(exception) && cxx_library();
    if (is_kept_by_cxx)
        cxx_library()->begin_catch(exception);
    else if (exception->exception_class != OWN_EXCEPTION_CLASS)
        set_rethrown(exception, false);
    struct caught *caught = must_have(malloc(sizeof *caught));
    *caught =
        (struct caught){innermost, exception, cxx_innermost_exception(), is_kept_by_cxx, false};
    innermost = caught;
}

id isacc_exception_object(void *exception)
{
    const struct thrown_object *thrown = thrown_object_of(exception);
    return thrown ? thrown->object : nil;
}

id objc_begin_catch(void *unwind_exception)
{
    begin_catch(unwind_exception);
    return isacc_exception_object(unwind_exception);
}

/* Handlers on different stacks of one thread (swapcontext) may end in any order. */
void isacc_end_catch(void *exception)
{
    struct caught **link = link_to(exception);
    assert(*link);
    struct caught ended = **link;
    free(*link);
    *link = ended.outer;
    if (ended.is_kept_by_cxx) {
        cxx_make_innermost(exception);
        cxx_library()->end_catch();
    } else if (!ended.is_rethrown && !*link_to(exception)) {
        /* A thread that has begun to end cannot go on, even if @finally jumps away. */
        if (exception == thread_ending)
            _Unwind_Resume_or_Rethrow(exception);
        _Unwind_DeleteException(exception);
    }
}

void objc_end_catch(void)
{
    if (!innermost)
        fatal("objc_end_catch() was called with no exception being handled");
    isacc_end_catch(innermost->exception);
}

/* An object flies in a new exception, so the old one simply ends with its handler. */
void isacc_rethrow(void *exception)
{
    const struct thrown_object *thrown = thrown_object_of(exception);
    if (thrown)
        throw_object(thrown->object);
    const struct caught *caught = *link_to(exception);
    if (!caught || caught->is_kept_by_cxx) {
        cxx_make_innermost(exception);
        cxx_library()->rethrow();
    }
    set_rethrown(exception, true);
    _Unwind_Resume_or_Rethrow(exception);
    fatal("terminating due to uncaught foreign exception");
}

/* Of the innermost handler in either language, or NULL. */
static unwind_exception_t *current_exception(void)
{
    unwind_exception_t *of_cxx = cxx_innermost_exception();
    return innermost && (!of_cxx || of_cxx == innermost->cxx_innermost) ? innermost->exception
                                                                        : of_cxx;
}

void objc_exception_rethrow(void)
{
    unwind_exception_t *exception = current_exception();
    if (!exception)
        fatal("objc_exception_rethrow() was called with no exception being handled");
    isacc_rethrow(exception);
}

void objc_terminate(void)
{
    unwind_exception_t *exception = current_exception();
    const struct thrown_object *thrown = exception ? thrown_object_of(exception) : NULL;
    if (thrown)
        die_of(thrown->object);
    if (exception && is_cxx_exception(exception) && cxx_library())
        cxx_library()->terminate();
    fatal("terminating");
}
