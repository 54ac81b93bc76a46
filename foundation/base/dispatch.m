/* dispatch_once. A predicate goes from NOT_RUN, through the identity of the thread that is running
 * its function, to DONE. */
#import "base/internal.h"

#include <pthread.h>

enum { NOT_RUN = 0, DONE = -1 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;

/* Waits out any other thread. True if this one must now run the function. */
static bool claim(dispatch_once_t *predicate)
{
    dispatch_once_t this_thread = (dispatch_once_t)pthread_self();
    pthread_mutex_lock(&lock);
    while (*predicate != NOT_RUN && *predicate != DONE) {
        if (*predicate == this_thread) {
            fputs("dispatch_once: trying to lock recursively\n", stderr);
            abort();
        }
        pthread_cond_wait(&changed, &lock);
    }
    bool is_claimed = *predicate == NOT_RUN;
    if (is_claimed)
        __atomic_store_n(predicate, this_thread, __ATOMIC_RELAXED);
    pthread_mutex_unlock(&lock);
    return is_claimed;
}

static void settle(dispatch_once_t *predicate, dispatch_once_t state)
{
    pthread_mutex_lock(&lock);
    __atomic_store_n(predicate, state, __ATOMIC_RELEASE);
    pthread_cond_broadcast(&changed);
    pthread_mutex_unlock(&lock);
}

/* A function that throws has not run. */
static __attribute__((noinline)) void run_claimed(dispatch_once_t *predicate, void *context,
                                                  dispatch_function_t function)
{
    dispatch_once_t outcome = NOT_RUN;
    @try {
        function(context);
        outcome = DONE;
    } @finally {
        settle(predicate, outcome);
    }
}

void dispatch_once_f(dispatch_once_t *predicate, void *context, dispatch_function_t function)
{
    if (__atomic_load_n(predicate, __ATOMIC_ACQUIRE) != DONE && claim(predicate))
        run_claimed(predicate, context, function);
}

static void call_block(void *block)
{
    ((dispatch_block_t)block)();
}

void dispatch_once(dispatch_once_t *predicate, dispatch_block_t block)
{
    dispatch_once_f(predicate, block, call_block);
}
