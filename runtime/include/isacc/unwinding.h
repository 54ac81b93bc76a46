/* The part of <isacc/abi.h> that is about exceptions. Include that header, not this one. */
#ifndef isacc_unwinding_h
#define isacc_unwinding_h

/* A link in the thread's chain of things that a throw must pass: a clean-up to run or, where
 * function is null, the isacc_try_t that starts with this link. */
typedef struct isacc_cleanup_t {
    struct isacc_cleanup_t *outer;
    void (*function)(void *);
    void *argument;
} isacc_cleanup_t;

/* A throw first finds the innermost frame with a matching clause. It then unlinks and runs what
 * lies above that frame (releasing the exceptions of the frames that it passes), fills in clause
 * and exception, zeroes clause_count and jumps. The frame stays linked while its handler runs. */
typedef struct isacc_try_t {
    isacc_cleanup_t link;
    isacc_class_t *const *clauses; /* A null class catches everything. */
    volatile int clause_count;
    volatile int clause;         /* The one that matched, or -1. */
    isacc_id volatile exception; /* Owned. With clause -1, a result waiting for @finally. */
    long jump[25];               /* A jmp_buf. */
} isacc_try_t;

extern __thread isacc_cleanup_t *isacc_cleanup_chain __attribute__((tls_model("initial-exec")));

/* Makes a variable live in memory, where a jump to the handler finds its latest value. */
#define isacc_keep(variable) __asm__ __volatile__("" : : "r"(&(variable)) : "memory")

/* What glibc's _setjmp does, without the detour. */
#define isacc_setjmp(jump) isacc_sigsetjmp(jump, 0)
isacc_hot int isacc_sigsetjmp(void *jump, int saves_mask) __asm__("__sigsetjmp")
    __attribute__((returns_twice));

void objc_exception_throw(isacc_id exception) __attribute__((noreturn));
/* Throws again, without the preprocessor hook. */
void isacc_exception_rethrow(isacc_id exception) __attribute__((noreturn));

/* gcc cannot see that every link is popped before its frame ends. */
#pragma GCC diagnostic push
#if !defined(__clang__) && __GNUC__ >= 12
#pragma GCC diagnostic ignored "-Wdangling-pointer"
#endif
static inline void isacc_cleanup_push(isacc_cleanup_t *link, void (*function)(void *),
                                      const volatile void *argument)
{
    link->outer = isacc_cleanup_chain;
    link->function = function;
    link->argument = (void *)(unsigned long)argument;
    isacc_cleanup_chain = link;
}
#pragma GCC diagnostic pop

static inline void isacc_cleanup_pop(const isacc_cleanup_t *link)
{
    isacc_cleanup_chain = link->outer;
}

static inline void isacc_try_enter(isacc_try_t *frame, isacc_class_t *const *clauses, int count)
{
    frame->clauses = clauses;
    frame->clause_count = count;
    frame->clause = -1;
    frame->exception = 0;
    isacc_cleanup_push(&frame->link, 0, 0);
}

static inline void isacc_try_leave(isacc_try_t *frame)
{
    isacc_cleanup_pop(&frame->link);
    if (frame->exception)
        objc_release(frame->exception);
}

#endif
