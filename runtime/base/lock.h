/* Locks of one word. Unlike a pthread mutex, one is taken inline, and a forked child may release
 * it. start.c lists them all, in the order in which they nest. */
#ifndef RUNTIME_BASE_LOCK_H
#define RUNTIME_BASE_LOCK_H

#include "runtime/base/table.h"

#include <assert.h>

/* A program built with -fsanitize=thread cannot see the atomics in a library built without it.
 * These tell it that what precedes a release of an address happens before a later acquire. */
void __tsan_acquire(void *address) __attribute__((weak, visibility("default")));
void __tsan_release(void *address) __attribute__((weak, visibility("default")));

static inline void sanitizer_acquire(void *address)
{
    if (unlikely(__tsan_acquire))
        __tsan_acquire(address);
}

static inline void sanitizer_release(void *address)
{
    if (unlikely(__tsan_release))
        __tsan_release(address);
}

enum lock_state { LOCK_FREE, LOCK_HELD, LOCK_CONTENDED };

struct lock {
    uint32_t state;
};

void lock_wait(struct lock *lock);
void lock_wake(struct lock *lock);

static inline void lock_acquire(struct lock *lock)
{
    uint32_t expected = LOCK_FREE;
    if (unlikely(!compare_and_swap(&lock->state, &expected, LOCK_HELD)))
        lock_wait(lock);
    sanitizer_acquire(lock);
}

static inline void lock_release(struct lock *lock)
{
    sanitizer_release(lock);
    if (unlikely(exchange(&lock->state, LOCK_FREE) == LOCK_CONTENDED))
        lock_wake(lock);
}

/* For two locks of one rank, which may be the same lock. */
void lock_acquire_both(struct lock *first, struct lock *second);
void lock_release_both(struct lock *first, struct lock *second);

/* Guards every class, category, protocol and image. No message is sent while it is held. */
INTERNAL struct lock runtime_lock;
#define runtime_assert_locked() assert(load_relaxed(&runtime_lock.state) != LOCK_FREE)

/* Both functions need the lock that guards the condition. A wait may end early. */
struct condition {
    uint32_t generation;
    bool has_waiters;
};

void condition_wait(struct condition *condition, struct lock *lock);
void condition_broadcast(struct condition *condition);

/* A table about objects is split by address, so that threads seldom meet at one lock. */
enum { STRIPE_COUNT = 64 };

struct stripe {
    _Alignas(64) struct lock lock;
    struct table table;
};

static inline size_t stripe_index(const void *address)
{
    return ((uintptr_t)address >> 4 ^ (uintptr_t)address >> 10) % STRIPE_COUNT;
}

/* A number for this thread, above 0 and never used again. */
uint64_t thread_serial(void);
/* Whether a fork has left that thread behind in the parent. */
bool thread_is_gone(uint64_t serial);
void thread_did_fork(void);

#endif
