#!/bin/sh
# Messages from the C compiler and the linker speak of the user's source, and of nothing else.
# shellcheck source=tests/checks/helpers.sh
. tests/checks/helpers.sh
cat >warned.m <<'END'
#import <objc/NSObject.h>
@interface Box : NSObject
@end
@implementation Box
- (int)put:(int)item at:(int)place
{
    /* 盒子 */ int spare;
    void (^later)(void) = ^{ int idle; };
    later();
    struct { int side; } shape = {1};
    __builtin_printf("%d %d", self, shape);
    return item << 40;
}
@end
END
cat >unlinked.m <<'END'
#import <objc/NSObject.h>
@interface Ghost : NSObject
@end
void nowhere(void);
@implementation NSObject (Haunted)
+ (id)haunt:(int)times { nowhere(); return [Ghost new]; }
@end
int main(void) { return 0; }
END
cp warned.m again.m
echo '#import <UIKit/UIKit.h>' >phone.m
echo '#import <Foundation/NSXMLParser.h>' >part.m
echo '#import "Typo.h"' >typo.m
echo '@import UIKit;' >module.m
echo '#warning mind the gap' >gap.m

for ISACC_CC in gcc clang; do
    export ISACC_CC
    ends 0 isacc -Wall -c warned.m
    said "^warned.m:7:[0-9]+: warning: unused variable 'spare'"
    said "^warned.m:8:[0-9]+: warning: unused variable 'idle'"
    said '^warned.m:12:[0-9]+: warning: .*shift count'
    said '^ {19}\^'
    said "^warned.m:11:.*type 'Box \*' \["
    never_said 'isacc[_-]|_I_|\.m\.c|objc_object|\$'
    quietly isacc -Wall -w -c warned.m
    quietly isacc -Wall -Wno-unused-variable -Wno-format -Wno-shift-count-overflow -c warned.m
    rm warned.o
    refuses '^warned.m:12:[0-9]+: error' -Werror -c warned.m
    absent warned.o

    for option in -g0 -g -fuse-ld=lld; do
        refuses 'undefined .*nowhere' $option unlinked.m
        said '\+\[NSObject\(Haunted\) haunt:\]'
        said "no file .* @implementation of 'Ghost'; see unlinked.m$"
        never_said 'isacc[_-]|_C_|OBJC_|\.m\.c|[0-9]\.o'
        refuses "more than one .* of 'Box'; see warned.m and again.m$" $option -w warned.m again.m
        never_said 'OBJC_'
    done

    refuses '^phone.m:1:.*not offer the UIKit framework' phone.m
    refuses '^part.m:1:.*not offer this part of Foundation' part.m
    refuses '^typo.m:1:.*Typo.h' typo.m
    never_said 'not offer'
    refuses '^module.m:1:.*UIKit' module.m
    ends 0 isacc -c gap.m
    said '^gap.m:1:.* warning: .*mind the gap'
    ends 0 isacc -fdiagnostics-color=always -c gap.m
    said "$(printf '\033')"
done
no_temporaries
