/* Timing harness shared by every benchmark program.
 *
 * A row is a function that performs n operations and returns a checksum equal
 * to n * unit. Rounds are about a millisecond long, so that on a busy machine
 * some of them still run undisturbed; the fastest round is reported. */
#ifndef BENCH_H
#define BENCH_H

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef long (*bench_row)(long n);

/* n is always a multiple of the row's grain, which is a multiple of 8. */
enum { BENCH_GRAIN = 8, BENCH_ROUNDS = 100, BENCH_ROUND_NS = 700000 };

#define TIMES8(statement)                                                                          \
    statement;                                                                                     \
    statement;                                                                                     \
    statement;                                                                                     \
    statement;                                                                                     \
    statement;                                                                                     \
    statement;                                                                                     \
    statement;                                                                                     \
    statement

static inline double bench_round(const char *name, bench_row row, long n, long unit)
{
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    long sum = row(n);
    clock_gettime(CLOCK_MONOTONIC, &end);
    if (sum != n * unit) {
        fprintf(stderr, "%s: checksum %ld, expected %ld\n", name, sum, n * unit);
        exit(1);
    }
    return (end.tv_sec - start.tv_sec) * 1e9 + (end.tv_nsec - start.tv_nsec);
}

static inline double bench_best(const char *name, bench_row row, long n, long unit, int rounds)
{
    double best = bench_round(name, row, n, unit);
    while (--rounds > 0) {
        double elapsed = bench_round(name, row, n, unit);
        if (elapsed < best)
            best = elapsed;
    }
    return best;
}

static inline void bench_grain(const char *name, bench_row row, long unit, long grain)
{
    long n = grain;
    while (bench_best(name, row, n, unit, 3) < BENCH_ROUND_NS && n < (1L << 30))
        n *= 2;
    printf("%s %.2f\n", name, bench_best(name, row, n, unit, BENCH_ROUNDS) / n);
    fflush(stdout);
}

static inline void bench(const char *name, bench_row row, long unit)
{
    bench_grain(name, row, unit, BENCH_GRAIN);
}

struct bench_job {
    bench_row row;
    long n, sum;
};

static inline void *bench_run_job(void *argument)
{
    struct bench_job *job = (struct bench_job *)argument;
    job->sum = job->row(job->n);
    return NULL;
}

/* Runs n operations on this thread and n on another; returns both checksums added. */
static inline long bench_on_two_threads(bench_row row, long n)
{
    struct bench_job job = {row, n, 0};
    pthread_t thread;
    if (pthread_create(&thread, NULL, bench_run_job, &job) != 0) {
        fprintf(stderr, "cannot start a thread\n");
        exit(1);
    }
    long sum = row(n);
    pthread_join(thread, NULL);
    return sum + job.sum;
}

static inline long bench_idle(long n)
{
    return n;
}

/* Turns off single-thread short cuts in libc and in the runtime. */
static inline void bench_become_threaded(void)
{
    bench_on_two_threads(bench_idle, 0);
}

#endif
