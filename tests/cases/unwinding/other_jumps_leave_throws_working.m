// longjmp and swapcontext pass scopes unseen, and later exceptions are none the worse.
// not-by-clang: its handlers on one thread must end in the reverse order of their starts
// oracle: design
#import <Foundation/Foundation.h>
#include <setjmp.h>
#include <ucontext.h>

static jmp_buf landing;
static ucontext_t main_context, other_context;

static void throw_and_catch(const char *text)
{
    @try { @throw @(text); } @catch (NSString *thrown) { puts(thrown.UTF8String); }
}

static void coroutine(void)
{
    __block int steps = 0;
    @try {
        swapcontext(&other_context, &main_context);
        @throw [[[NSMutableString alloc] initWithString:@"other stack"] autorelease];
    } @catch (NSString *thrown) {
        swapcontext(&other_context, &main_context);
        printf("%s %d\n", thrown.UTF8String, ^{ return ++steps; }());
    }
}

int main(void)
{
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    if (!setjmp(landing))
        [@[@1, @2] enumerateObjectsUsingBlock:^(id object, NSUInteger index, BOOL *stop) {
            longjmp(landing, 1);
        }];
    throw_and_catch("after a callback");
    if (!setjmp(landing))
        @try { longjmp(landing, 1); } @finally { puts("never"); }
    throw_and_catch("after a @try");
    if (!setjmp(landing))
        @try { @throw @"left"; } @catch (id thrown) { longjmp(landing, 1); }
    throw_and_catch("after a @catch");

    static char stack[1 << 18];
    getcontext(&other_context);
    other_context.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    other_context.uc_link = &main_context;
    makecontext(&other_context, coroutine, 0);
    swapcontext(&main_context, &other_context);
    @try {
        @try {
            @throw @"main stack";
        } @catch (NSString *thrown) {
            NSAutoreleasePool *inner = [NSAutoreleasePool new];
            swapcontext(&main_context, &other_context);
            [inner drain];
            @throw;
        }
    } @catch (NSString *thrown) {
        puts(thrown.UTF8String);
    }
    swapcontext(&main_context, &other_context);
    throw_and_catch("after a coroutine");
    [pool drain];
}
