#!/bin/sh
# The generated C is short, repeatable, builds by itself, and adds no warnings to the source's own.
. tests/checks/helpers.sh

cat >shapes.m <<'END'
#import <Foundation/Foundation.h>
#include <stdio.h>

@interface Shape : NSObject
@property (nonatomic, copy) NSString *name;
- (double)area;
@end

@interface Square : Shape
@property double side;
@end

@interface Shape (Report)
- (void)report;
@end

@implementation Shape
- (double)area { return 0; }
@end

@implementation Square
- (double)area { return self.side * self.side; }
@end

@implementation Shape (Report)
- (void)report { printf("%s %g\n", self.name.UTF8String, [self area]); }
@end

int main(void)
{
    @autoreleasepool {
        Square *square = [[[Square alloc] init] autorelease];
        square.name = @"square";
        square.side = 3;
        [square report];
    }
    return 0;
}
END
quietly isacc --emit-c shapes.m -o shapes.c
[ "$(wc -l <shapes.c)" -lt 600 ] || fail "$(wc -l <shapes.c) lines of C"
isacc --emit-c shapes.m | cmp -s - shapes.c || fail "the C differs from run to run"
quietly isacc -Wall -Wextra shapes.c -o shapes
prints 'square 9' ./shapes

printf 'static inline int one(void) { return 1; }\nstatic const int two = 2;\n' >spare.h
printf '#import "spare.h"\n@class Shape;\n' >spare.m
ISACC_CC=clang quietly isacc -c -Wall -Wextra spare.m

# Some of these programs leave a parameter of their own unused.
for compiler in gcc clang; do
    for source in "$project"/tests/cases/arc/*.m "$project"/tests/cases/exceptions/*.m \
        "$project"/tests/cases/blocks/*.m "$project"/tests/cases/core/[a-l]*.m; do
        # shellcheck disable=SC2046
        ISACC_CC=$compiler quietly isacc -fsyntax-only -Wall -Wextra -Wno-unused-parameter \
            $(sed -n 's|^// flags: ||p' "$source") "$source"
    done
done
