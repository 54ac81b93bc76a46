#import "base/internal.h"

#include <pthread.h>

static NSString *describe_lock(id lock, NSString *name)
{
    return [NSString stringWithFormat:@"<%@: %p>{name = %@}", [lock class], lock,
                                      name ? [NSString stringWithFormat:@"'%@'", name] : @"nil"];
}

/* The two classes cannot inherit these, as both descend from NSObject. */
/* clang-format off */
#define MUTEX_METHODS                                                                              \
    - (void)dealloc                                                                                \
    {                                                                                              \
        pthread_mutex_destroy(&_mutex);                                                            \
        [_name release];                                                                           \
        [super dealloc];                                                                           \
    }                                                                                              \
    - (void)lock                                                                                   \
    {                                                                                              \
        pthread_mutex_lock(&_mutex);                                                               \
    }                                                                                              \
    - (BOOL)tryLock                                                                                \
    {                                                                                              \
        return pthread_mutex_trylock(&_mutex) == 0;                                                \
    }                                                                                              \
    - (NSString *)description                                                                      \
    {                                                                                              \
        return describe_lock(self, self.name);                                                     \
    }
/* clang-format on */

/* A zeroed mutex is an initialized one in glibc. */
@implementation NSLock {
    pthread_mutex_t _mutex;
}

MUTEX_METHODS

- (void)unlock
{
    pthread_mutex_unlock(&_mutex);
}

@end

@implementation NSRecursiveLock {
    pthread_mutex_t _mutex;
}

- (instancetype)init
{
    if ((self = [super init]))
        _mutex = (pthread_mutex_t)PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
    return self;
}

MUTEX_METHODS

- (void)unlock
{
    if (pthread_mutex_unlock(&_mutex) != 0)
        NSLog(@"*** %@: lock (%@) unlocked when not locked", method_name(self, _cmd), self);
}

@end
