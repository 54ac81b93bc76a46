// A throw runs the clean-ups of a C file that was built with -fexceptions.
// flags: -fexceptions
// oracle: clang
#import <Foundation/Foundation.h>

void call_between_cleanups(void (*function)(void));

static void throw_object(void) { @throw @"thrown"; }

int main(void)
{
    @try {
        call_between_cleanups(throw_object);
    } @catch (NSString *thrown) {
        puts(thrown.UTF8String);
    }
}
