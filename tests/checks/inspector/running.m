// Under ARC: swizzling, added methods, a block as a method, a class pair, observing, exceptions.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <signal.h>
#include <unistd.h>

@interface Cat : NSObject
@property int lives;
@property (weak) Cat *friend;
@property (copy) void (^onFeed)(void);
@end

@implementation Cat
- (void)speak {}
- (void)hiss {}
@end

static void purr(id self, SEL _cmd) {}

static void add_late(void)
{
    class_addMethod([Cat class], sel_registerName("late"), (IMP)purr, "v@:");
}

static int overflow_stack(void)
{
    int (*volatile again)(void) = overflow_stack;
    volatile char frame[4096] = {0};
    return again() + frame[0];
}

int main(int count, char **arguments)
{
    puts("the program's own output");
    fflush(stdout);
    Cat *cat = [Cat new];
    [cat speak];
    method_exchangeImplementations(class_getInstanceMethod([Cat class], @selector(speak)),
                                   class_getInstanceMethod([Cat class], @selector(hiss)));
    class_addMethod([Cat class], sel_registerName("nap"), imp_implementationWithBlock(^(id self) {}), "v@:");
    class_replaceMethod([NSObject class], @selector(debugDescription), (IMP)purr, "v@:");
    Class lion = objc_allocateClassPair([Cat class], "Lion", 0);
    class_addIvar(lion, "mane", sizeof(short), 1, "s");
    objc_registerClassPair(lion);
    [cat addObserver:[NSObject new] forKeyPath:@"lives" options:0 context:NULL];
    @try { @throw cat; } @catch (Cat *thrown) {}
    [cat speak];
    [cat speak];

    const char *ending = count > 1 ? arguments[1] : "";
    if (strcmp(ending, "throw") == 0)
        [NSException raise:@"Hairball" format:@"ack"];
    if (strcmp(ending, "vanish") == 0)
        _exit(0);
    if (strcmp(ending, "recurse") == 0)
        overflow_stack();
    if (strcmp(ending, "terminate") == 0)
        raise(SIGTERM);
    atexit(add_late);
    exit(chdir("/") == 0 ? atoi(ending) : 1);
}
