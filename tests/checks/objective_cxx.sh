#!/bin/sh
# The command hands Objective-C++ to clang, and links the C++ library where it is needed.
# shellcheck source=tests/checks/helpers.sh
. tests/checks/helpers.sh
copy_pack
barks='Rex says woof, and no more'
export ISACC_CC=gcc

needs_cxx() {
    ends 0 readelf -d "$1"
    said 'libstdc\+\+'
}

needs_no_cxx() {
    ends 0 readelf -d "$1"
    never_said 'c\+\+'
}

# ---- Files and options ----

cat >facts.mm <<'END'
#include <stdio.h>
int main() { printf("%ld %d %d\n", __cplusplus, __has_feature(objc_arc), __ISACC__ + __OBJC2__); }
END
prints '201703 0 2' isacc run facts.mm
prints '201103 1 2' isacc run -std=c++11 -std=c99 -fobjc-arc -fno-rtti -Wlogical-op -Werror facts.mm Dog.m
echo '__has_feature(cxx_rtti)' >rtti.mm
ends 0 isacc -E -P -fno-rtti rtti.mm
said '^ *0$'
cp facts.mm facts.M
cp facts.mm 'façts of 犬.m'
quietly isacc -E facts.M -o facts.mii
prints '201703 0 2' isacc run facts.mii
prints '201703 0 2' isacc run 'façts of 犬.m' -ObjC++
prints '201703 0 2' isacc run -x objective-c++ - <facts.mm
quietly isacc -S -MMD -x objective-c++ 'façts of 犬.m'
ends 0 cat 'façts of 犬.s' 'façts of 犬.d'
said '^main:'
said '^façts\\ of\\ 犬.o: '
printf '\357\273\277#include\302\240<stdio.h>\r\nint\302\240main() { puts("pasted"); }\r\n' >pasted.mm
prints pasted isacc run pasted.mm

cat >signature.mm <<'END'
#import <Foundation/Foundation.h>
int main() { puts(_Block_signature(^(NSString *) {})); }
END
prints 'v16@?0@"NSString"8' isacc run signature.mm
echo 'int main() { int status = 3; return ^{ return status; }(); }' >block.cpp
ends 3 isacc run -fblocks block.cpp

echo 'int broken = "text";' >broken.mm
echo '#import <UIKit/UIKit.h>' >phone.mm
refuses '^broken.mm:1:5: error' -c broken.mm
absent broken.o
refuses 'not offer the UIKit framework' -fsyntax-only phone.mm
refuses 'Objective-C\+\+.* --emit-c has none' --emit-c facts.mm
refuses 'unknown argument.*-fbogus' -fbogus facts.mm Dog.m
refuses 'would overwrite the source' -o facts.mm Dog.m
refuses 'set ISACC_CC=clang' --coverage -c facts.mm

# ---- The C++ library ----

quietly isacc -fPIC -fobjc-arc -c main.m Dog.m Pack.mm facts.mm
ar rc libpack.a Pack.o Dog.o
for ISACC_CC in gcc clang; do
    for linker in bfd gold lld; do
        quietly isacc -fuse-ld=$linker main.o -L. -lpack -o pack
        prints "$barks" ./pack
        quietly isacc -fuse-ld=$linker facts.o Dog.o -o plain
        needs_no_cxx plain
    done
done
ISACC_CC=gcc
quietly isacc -shared Pack.o Dog.o -o shared.so
needs_cxx shared.so
quietly isacc main.o libpack.a -static-libstdc++ -static-libisacc -o pack
prints "$barks" ./pack
needs_no_cxx pack
refuses 'undefined reference' -nostdlib++ main.o libpack.a
ends 0 isacc inspect libpack.a
said 'Pack'
said '_dogs'

# A Mac's command line works whether or not libc++ is installed.
printf '#include <string>\nstd::string word() { return "plain"; }\n' >word.cc
printf '#include <iostream>\nstd::string word();\nint main() { std::cout << word(); }\n' >say.mm
prints plain isacc run -stdlib=libc++ say.mm word.cc
prints plain isacc run say.mm word.cc -lc++
quietly isacc -S say.mm
prints plain isacc run say.s word.cc

# ---- Optimizing at link time, and sanitizers ----

cat >guard.c <<'END'
#include <stdio.h>
static void say(const char **text) { printf("%s, ", *text); }
void guard(void (*action)(void))
{
    __attribute__((cleanup(say))) const char *text = "cleaned";
    action();
}
END
cat >thrower.mm <<'END'
#import <Foundation/Foundation.h>
extern "C" void guard(void (*action)(void));
int main()
{
    try { guard([] { throw 1; }); } catch (int) { printf("int, "); }
    @try { guard([] { @throw [NSObject new]; }); } @catch (id) { printf("object"); }
}
END
for ISACC_CC in gcc clang; do
    quietly isacc -O2 -flto -fexceptions -fobjc-arc -c guard.c thrower.mm
    quietly isacc -O2 -flto guard.o thrower.o -o thrower
    prints 'cleaned, int, cleaned, object' ./thrower
done
ISACC_CC=gcc
echo 'int main() { int *number = new int(0); delete number; return *number; }' >freed.mm
ends 1 isacc run -fsanitize=address,undefined freed.mm
said heap-use-after-free

# ---- Finding clang, on a machine that has only gcc ----

mkdir bin
for tool in as ld; do
    ln -s "$(command -v $tool)" bin
done
cat >bin/gcc <<END
#!/bin/sh
case "\$*" in
-print-file-name=*) echo "\${1#*=}" ;;
*stdc++*) exit 1 ;;
*) exec $(command -v gcc) "\$@" ;;
esac
END
chmod +x bin/gcc
bare() {
    PATH=$PWD/bin "$ISACC" "$@"
}
quietly bare -fPIC -c Dog.m
quietly bare -shared Dog.o -o dog.so
ends 1 bare -c facts.mm
said "'facts.mm' is Objective-C\+\+, which needs clang; install it .*apt install clang"
echo __clang_major__ >version.mm
ln -s "$(command -v clang-19)" bin
ln -s "$(command -v false)" bin/clang-9
ends 0 bare -E -P version.mm
said '^19$'
ends 0 env ISACC_CLANG=clang-19 "$ISACC" -E -P version.mm
said '^19$'
ends 0 env ISACC_CC=clang-19 "$ISACC" -E -P version.mm
said '^19$'
ends 1 env ISACC_CLANG=no-such-clang "$ISACC" -c facts.mm
said "cannot run .* 'no-such-clang'.*ISACC_CLANG"
no_temporaries
