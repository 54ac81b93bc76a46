#!/bin/sh
# What the runtime makes of several images, and what its own library exports. linking.sh has the
# ways of linking.
# shellcheck source=tests/checks/helpers.sh
. tests/checks/helpers.sh
cat >head.h <<'END'
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>
#include <string.h>
@interface Host : NSObject
+ (const char *)origin;
+ (const char *)word;
@end
END
cat >host.m <<'END'
#import "head.h"
@implementation Host
+ (const char *)origin { return "program"; }
+ (const char *)word { return [self origin]; }
@end
int main(void)
{
    const char *image = class_getImageName(objc_getClass("Guest"));
    printf("%s %s\n", [Host word], image ? strrchr(image, '/') : "alone");
}
END

# A library loads before the program, and may already find, subclass and message its classes.
cat >guest.m <<'END'
#import "head.h"
@interface Guest : Host
@end
@implementation Guest
+ (void)load { printf("%s %d, ", [[[self new] class] word], objc_getClass("Host") == [Host class]); }
@end
END
quietly isacc -shared -fPIC guest.m -o libguest.so
for options in -O2 -no-pie -static-libisacc '-fuse-ld=lld -Wl,--gc-sections' '-O2 -flto'; do
    # shellcheck disable=SC2086
    prints 'program 1, program /libguest.so' isacc run $options host.m "$PWD/libguest.so"
done

# The first definition of a class serves every image.
sed 's/"program"/"twin"/; /^int main/,$d' host.m >twin.m
quietly isacc -shared -fPIC twin.m -o libtwin.so
ends 0 isacc run host.m "$PWD/libtwin.so"
said '^objc\[[0-9]+\]: Class Host is implemented in both .* and .*/libtwin.so'
said '^program alone$'

# Every function and variable that the library exports is declared in a public header, but for the
# two that the command's objects call, the one that refuses old objects, and those that only clang
# names.
library=$(dirname "$ISACC")/../lib
find "$library/isacc/include" -name '*.h' -exec cat {} + | grep -oE '[A-Za-z_][A-Za-z0-9_]*' |
    sort -u >declared
nm -D --defined-only "$library/libisacc.so" | awk '{ print $3 }' | grep -v '^OBJC_' | sort -u >exported
grep -qx objc_msgSend exported || fail 'no exports found'
printf '%s\n' _isacc_inspect isacc_adopt_cxx_library isacc_load_image __NSArray0__ __NSDictionary0__ \
    __CFConstantStringClassReference __objc_personality_v0 | sort -u - declared >known
quietly comm -23 exported known
