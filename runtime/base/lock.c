/* The waiting halves of locks and conditions, on Linux futexes, and the identity of threads. */
#include "runtime/base/lock.h"

#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

struct lock runtime_lock;

/* Any message may come this way, and a message must not change errno. */
static void futex(void *word, int operation, uint32_t value, const struct timespec *timeout)
{
    int saved = errno;
    syscall(SYS_futex, word, operation, value, timeout, NULL, 0);
    errno = saved;
}

/* A waiter that gets the lock leaves has_waiters set, on behalf of any others. */
void lock_wait(struct lock *lock)
{
    static const struct timespec longest_sleep = {.tv_nsec = 10 * 1000 * 1000};
    static const union {
        struct lock lock;
        uint32_t word;
    } contended = {{.is_held = true, .has_waiters = true}};
    for (;;) {
        store_relaxed(&lock->has_waiters, true);
        if (!exchange(&lock->is_held, true))
            return;
        futex(lock, FUTEX_WAIT_PRIVATE, contended.word, &longest_sleep);
    }
}

void lock_wake(struct lock *lock)
{
    store_relaxed(&lock->has_waiters, false);
    futex(lock, FUTEX_WAKE_PRIVATE, 1, NULL);
}

void lock_acquire_both(struct lock *first, struct lock *second)
{
    lock_acquire(first < second ? first : second);
    if (first != second)
        lock_acquire(first < second ? second : first);
}

void lock_release_both(struct lock *first, struct lock *second)
{
    lock_release(first);
    if (first != second)
        lock_release(second);
}

void condition_wait(struct condition *condition, struct lock *lock)
{
    uint32_t generation = condition->generation;
    condition->has_waiters = true;
    lock_release(lock);
    futex(&condition->generation, FUTEX_WAIT_PRIVATE, generation, NULL);
    lock_acquire(lock);
}

void condition_broadcast(struct condition *condition)
{
    if (!condition->has_waiters)
        return;
    condition->has_waiters = false;
    condition->generation++;
    futex(&condition->generation, FUTEX_WAKE_PRIVATE, INT_MAX, NULL);
}

static THREAD_LOCAL uint64_t own_serial;
static uint64_t last_serial;
static uint64_t last_serial_at_fork;
static uint64_t forking_serial;

uint64_t thread_serial(void)
{
    if (!own_serial)
        own_serial = __atomic_add_fetch(&last_serial, 1, __ATOMIC_RELAXED);
    return own_serial;
}

bool thread_is_gone(uint64_t serial)
{
    return serial <= last_serial_at_fork && serial != forking_serial;
}

void thread_did_fork(void)
{
    forking_serial = thread_serial();
    last_serial_at_fork = last_serial;
}
