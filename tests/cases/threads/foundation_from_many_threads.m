// Locks, dispatch_once, observing, forwarding and shared immutable objects, used by four threads.
// flags: -fobjc-arc
// oracle: design
#import <Foundation/Foundation.h>
#include <pthread.h>

enum { THREADS = 4, ROUNDS = 300 };

@interface Gauge : NSObject
@property int level;
@property int heard;
@end

@implementation Gauge
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context
{
    _heard++;
}
@end

static NSLock *lock;
static NSRecursiveLock *recursive_lock;
static NSDictionary *shared;
static int starts, heard, found;

static void *work(void *unused)
{
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        usleep(1000);
        starts++;
        lock = [NSLock new];
        recursive_lock = [NSRecursiveLock new];
        shared = @{@"a key that is long" : @[ @"é", @1.5 ]};
    });
    for (int round = 0; round < ROUNDS; round++) {
        @autoreleasepool {
            Gauge *gauge = [Gauge new];
            [gauge addObserver:gauge
                    forKeyPath:@"level"
                       options:NSKeyValueObservingOptionNew
                       context:NULL];
            [gauge setValue:@(round) forKey:@"level"];
            [gauge removeObserver:gauge forKeyPath:@"level"];
            [lock lock];
            heard += gauge.heard;
            [lock unlock];
            [recursive_lock lock];
            if ([recursive_lock tryLock]) {
                found += [shared.description containsString:@"1.5"];
                [recursive_lock unlock];
            }
            [recursive_lock unlock];
        }
    }
    return NULL;
}

int main(void)
{
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], NULL, work, NULL);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    printf("%d %d %d\n", starts, heard, found);
    return 0;
}
