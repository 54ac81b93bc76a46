// A string literal is an instance of the class that -fconstant-string-class names.
// flags: -fconstant-string-class=Text -fno-constant-cfstrings
// oracle: clang-19
#import <objc/NSObject.h>
#include <stdio.h>

@interface Text : NSObject { const char *_bytes; unsigned _length; }
@end
@implementation Text
- (void)print { printf("%s %u\n", _bytes, _length); }
@end

static Text *const greeting = @"héllo";
int main(void) { [greeting print]; [@"a" @"b" print]; }
