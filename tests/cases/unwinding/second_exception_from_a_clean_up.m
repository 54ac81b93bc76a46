// As in C++, a clean-up that throws while an exception is passing ends the program.
// oracle: clang-19
// exit: abort
// stderr: terminating
#import <Foundation/Foundation.h>

static void close_badly(int *unused)
{
    (void)unused;
    [NSException raise:@"Second" format:@"closing failed"];
}

static void work(BOOL fails)
{
    @try {
        __attribute__((cleanup(close_badly), unused)) int file = 0;
        if (fails)
            [NSException raise:@"First" format:@"work failed"];
    } @catch (NSException *caught) {
        puts(caught.name.UTF8String);
        fflush(stdout);
    }
}

int main(void)
{
    @autoreleasepool {
        work(NO);
        work(YES);
    }
}
