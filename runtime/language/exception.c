/* Throwing. Compiled code keeps a chain of @try frames and clean-ups for each thread. A throw first
 * finds its handler, so that an uncaught exception still has the whole stack to show. It then runs
 * the clean-ups, while their frames are alive, and jumps. */
#include "runtime/dispatch/lookup.h"
#include "runtime/language/backtrace.h"
#include "runtime/objects/root.h"

#include <objc/objc-exception.h>
#include <setjmp.h>

_Static_assert(sizeof(jmp_buf) <= sizeof((isacc_try_t *)0)->jump, "a frame holds a jmp_buf");

THREAD_LOCAL isacc_cleanup_t *isacc_cleanup_chain;

static id default_preprocessor(id exception)
{
    return exception;
}

static int default_matcher(Class catch_type, id exception)
{
    return class_inherits_from(class_of(exception), catch_type);
}

static void default_uncaught_handler(id exception)
{
    (void)exception;
}

static objc_exception_preprocessor preprocessor = default_preprocessor;
static objc_exception_matcher matcher = default_matcher;
static objc_uncaught_exception_handler uncaught_handler = default_uncaught_handler;

objc_exception_preprocessor objc_setExceptionPreprocessor(objc_exception_preprocessor hook)
{
    return exchange(&preprocessor, hook ? hook : default_preprocessor);
}

objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher hook)
{
    return exchange(&matcher, hook ? hook : default_matcher);
}

objc_uncaught_exception_handler
objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler hook)
{
    return exchange(&uncaught_handler, hook ? hook : default_uncaught_handler);
}

/* NULL if the link is a clean-up. */
static isacc_try_t *as_frame(isacc_cleanup_t *link)
{
    return link->function ? NULL : (isacc_try_t *)link;
}

/* If the handler itself throws, it is not called a second time. */
static __attribute__((noreturn)) void die_of(id exception)
{
    static THREAD_LOCAL bool is_dying;
    trace(print_exceptions, "EXCEPTIONS: terminating");
    isacc_cleanup_chain = NULL;
    if (!is_dying) {
        is_dying = true;
        objc_uncaught_exception_handler handle = load_acquire(&uncaught_handler);
        handle(exception);
    }
    backtrace_print();
    fatal("terminating due to uncaught exception of type %s", object_getClassName(exception));
}

static int matching_clause(const isacc_try_t *frame, id exception)
{
    objc_exception_matcher matches = load_acquire(&matcher);
    for (int i = 0; i < frame->clause_count; i++) {
        Class cls = (Class)frame->clauses[i];
        bool is_match = !cls || (exception && matches(cls, exception));
        trace(print_exceptions, "EXCEPTIONS: %scatch(%s)", is_match ? "" : "skipping ",
              cls ? class_name(cls) : "id");
        if (is_match)
            return i;
    }
    return -1;
}

static void drop_exception(isacc_try_t *frame)
{
    id handled = frame->exception;
    frame->exception = nil;
    objc_release(handled);
}

static __attribute__((noreturn)) void unwind_to(isacc_try_t *handler, int clause, id exception)
{
    while (isacc_cleanup_chain != &handler->link) {
        isacc_cleanup_t *link = isacc_cleanup_chain;
        isacc_cleanup_pop(link);
        if (link->function)
            link->function(link->argument);
        else
            drop_exception(as_frame(link));
    }
    drop_exception(handler);
    handler->clause_count = 0;
    handler->clause = clause;
    handler->exception = exception;
    _longjmp((struct __jmp_buf_tag *)handler->jump, 1);
}

void isacc_exception_rethrow(id exception)
{
    trace(print_exceptions, "EXCEPTIONS: throwing object %p, a %s", (void *)exception,
          object_getClassName(exception));
    objc_retain(exception);
    for (isacc_cleanup_t *link = isacc_cleanup_chain; link; link = link->outer) {
        int clause = as_frame(link) ? matching_clause(as_frame(link), exception) : -1;
        if (clause >= 0)
            unwind_to(as_frame(link), clause, exception);
    }
    die_of(exception);
}

void objc_exception_throw(id exception)
{
    objc_exception_preprocessor preprocess = load_acquire(&preprocessor);
    isacc_exception_rethrow(preprocess(exception));
}

/* The innermost frame that is running a handler, or NULL. */
static const isacc_try_t *handling_frame(void)
{
    for (isacc_cleanup_t *link = isacc_cleanup_chain; link; link = link->outer)
        if (as_frame(link) && as_frame(link)->clause >= 0)
            return as_frame(link);
    return NULL;
}

void objc_exception_rethrow(void)
{
    const isacc_try_t *frame = handling_frame();
    if (!frame)
        fatal("objc_exception_rethrow() was called with no exception being handled");
    isacc_exception_rethrow(frame->exception);
}

void objc_terminate(void)
{
    const isacc_try_t *frame = handling_frame();
    if (!frame)
        fatal("terminating");
    die_of(frame->exception);
}
