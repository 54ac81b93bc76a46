/* Locks of one word. Unlike a pthread mutex, one is taken inline, and a forked child may release
 * it. start.c lists them all, in the order in which they nest. */
#ifndef RUNTIME_BASE_LOCK_H
#define RUNTIME_BASE_LOCK_H

#include "runtime/base/table.h"

#include <assert.h>
#include <sys/single_threaded.h>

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

/* compare_and_swap, for a word that *expected was read from just now. A locked instruction costs
 * several times as much as the rest of a retain, and a process with one thread needs none. */
#define replace_word(word, expected, value)                                                        \
    (__libc_single_threaded ? (store_relaxed(word, value), true)                                   \
                            : compare_and_swap(word, expected, value))

/* The whole of it is the futex. */
struct lock {
    _Alignas(uint32_t) bool is_held;
    bool has_waiters;
    uint16_t zero;
};

void lock_wait(struct lock *lock);
void lock_wake(struct lock *lock);

static inline void lock_acquire(struct lock *lock)
{
    if (__libc_single_threaded && !lock->is_held)
        lock->is_held = true;
    else if (unlikely(exchange(&lock->is_held, true)))
        lock_wait(lock);
    sanitizer_acquire(lock);
}

/* Without a fence between the store and the load, a waiter that arrives at that very moment could
 * be missed. Waiters therefore sleep for a limited time. */
static inline void lock_release(struct lock *lock)
{
    sanitizer_release(lock);
    store_release(&lock->is_held, false);
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    if (unlikely(load_relaxed(&lock->has_waiters)))
        lock_wake(lock);
}

/* For two locks of one rank, which may be the same lock. */
void lock_acquire_both(struct lock *first, struct lock *second);
void lock_release_both(struct lock *first, struct lock *second);

/* Guards every class, category, protocol and image. No message is sent while it is held. */
INTERNAL struct lock runtime_lock;
#define runtime_assert_locked() assert(load_relaxed(&runtime_lock.is_held))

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
