// pthread_exit and cancellation run @finally, leave @synchronized and destroy __block variables.
// flags: -fobjc-arc
// oracle: clang
#import <Foundation/Foundation.h>
#import <objc/objc-sync.h>
#include <pthread.h>
#include <unistd.h>

static id lock;

@interface Item : NSObject
@end

@implementation Item
- (void)dealloc { puts("dealloc"); }
@end

static void announce(void *text) { puts(text); }

/* AddressSanitizer hears of a cancellation only by the call of a function that never returns. */
static __attribute__((noreturn, noinline)) void end_thread(void *is_cancelled)
{
    if (!is_cancelled)
        pthread_exit("exited");
    pthread_cancel(pthread_self());
    for (;;)
        pause();
}

static void *work(void *is_cancelled)
{
    pthread_cleanup_push(announce, "pushed");
    @try {
        @throw @"handled meanwhile";
    } @catch (NSString *handled) {
        @synchronized (lock) {
            __block Item *shared = [Item new];
            @autoreleasepool { (void)[^{ (void)shared; } copy]; }
            @try {
                end_thread(is_cancelled);
            } @catch (id thrown) {
                puts("wrongly caught");
            } @finally {
                @try { @throw @"inner"; } @catch (id inner) { puts("inner finally"); }
            }
        }
    } @finally {
        puts("outer finally");
    }
    pthread_cleanup_pop(0);
    return "returned";
}

static void *refuse_to_end(void *unused)
{
    @try {
        @try { pthread_exit("exited anyway"); } @finally { goto escaped; }
    escaped:
        puts("wrongly went on");
    } @finally {
        puts("still ending");
    }
    return "returned";
}

static void run(void *(*function)(void *), void *argument)
{
    pthread_t thread;
    void *result;
    pthread_create(&thread, NULL, function, argument);
    pthread_join(thread, &result);
    @synchronized (lock) {
        puts(result == PTHREAD_CANCELED ? "cancelled" : result);
    }
}

int main(void)
{
    lock = [NSObject new];
    run(work, NULL);
    run(work, "cancel");
    run(refuse_to_end, NULL);
}
