/* What the same work costs in plain C: the floor under the Objective-C rows. */
#include "limit.h"
#include "bench.h"

static long c_direct_call(long n)
{
    long sum = 0;
    for (long i = 0; i < n; i += 8) {
        TIMES8(sum = direct_add(&plain_counter, sum));
    }
    return sum;
}

static long c_vtable_mono(long n)
{
    long sum = 0;
    for (long i = 0; i < n; i += 8) {
        TIMES8(sum = plain_counter.vtable[0](&plain_counter, sum));
    }
    return sum;
}

static long c_vtable_poly(long n)
{
    long sum = 0;
    for (long i = 0; i < n; i++) {
        struct object *receiver = &plain_shapes[i & 7];
        sum = receiver->vtable[0](receiver, sum);
    }
    return 2 * sum;
}

static long c_vtable_wide(long n)
{
    long sum = 0;
    for (long i = 0; i < n / WIDE_SELECTORS; i++) {
        struct object *receiver = &plain_wide[i % WIDE_CLASSES];
#define CALL(c, s) sum = receiver->vtable[(s / 10 - 1) * 8 + s % 10](receiver, sum);
        EACH_SELECTOR(CALL, 0)
    }
    return 2 * sum;
}

static long c_vtable_two_threads(long n)
{
    return bench_on_two_threads(c_vtable_mono, n);
}

static long c_malloc_free(long n)
{
    long sum = 0;
    for (long i = 0; i < n; i++) {
        void *memory = malloc(32);
        keep(memory);
        sum += memory != NULL;
        free(memory);
    }
    return sum;
}

static long c_calloc_free(long n)
{
    long sum = 0;
    for (long i = 0; i < n; i++) {
        void *memory = calloc(1, 32);
        keep(memory);
        sum += memory != NULL;
        free(memory);
    }
    return sum;
}

static long c_atomic_add_sub(long n)
{
    static long count;
    long sum = 0;
    for (long i = 0; i < n; i++) {
        __atomic_fetch_add(&count, 1, __ATOMIC_RELAXED);
        sum += __atomic_fetch_sub(&count, 1, __ATOMIC_ACQ_REL);
    }
    return sum;
}

static long c_mutex_lock_unlock(long n)
{
    static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    long sum = 0;
    for (long i = 0; i < n; i++) {
        sum += pthread_mutex_lock(&mutex) == 0;
        pthread_mutex_unlock(&mutex);
    }
    return sum;
}

int main(void)
{
    bench_become_threaded();
    bench("c_direct_call", c_direct_call, 1);
    bench("c_vtable_mono", c_vtable_mono, 1);
    bench("c_vtable_poly", c_vtable_poly, 9);
    bench_grain("c_vtable_wide", c_vtable_wide, WIDE_UNIT, WIDE_CLASSES * WIDE_SELECTORS);
    bench_grain("c_vtable_two_threads", c_vtable_two_threads, 2, 1L << 20);
    bench("c_malloc_free", c_malloc_free, 1);
    bench("c_calloc_free", c_calloc_free, 1);
    bench("c_atomic_add_sub", c_atomic_add_sub, 1);
    bench("c_mutex_lock_unlock", c_mutex_lock_unlock, 1);
    return 0;
}
