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

# adds_no_warnings OPTIONS SOURCE...: the options turn off what the sources themselves draw.
adds_no_warnings() {
    options=$1
    shift
    for source; do
        for compiler in gcc clang; do
            # shellcheck disable=SC2046,SC2086
            ISACC_CC=$compiler quietly isacc -fsyntax-only -Wall -Wextra $options \
                $(sed -n 's|^// flags: ||p' "$source") "$source"
        done
    done
}

# Silence below means something only if the options reach the C compiler.
echo 'int f(int idle) { int spare; return 0; }' >warned.m
for compiler in gcc clang; do
    ISACC_CC=$compiler ends 0 isacc -fsyntax-only -Wall -Wextra warned.m
    said 'Wunused-variable'
    said 'Wunused-parameter'
done

cases=$project/tests/cases
adds_no_warnings '-Wno-unused-parameter -Wno-gnu-folding-constant' "$cases"/arc/*.m \
    "$cases"/exceptions/*.m "$cases"/blocks/*.m "$cases"/core/[a-l]*.m
adds_no_warnings '-Wno-unused-parameter -Wno-unused-but-set-variable -Wno-pointer-arith' \
    "$cases"/unwinding/*.m
