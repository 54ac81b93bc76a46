#!/bin/sh
# An installed tree works after it is moved, serves plain C too, and uninstalls to nothing.
# shellcheck source=tests/checks/helpers.sh
. tests/checks/helpers.sh
copy_kennel
manage() {
    built=$(realpath --relative-to="$project" "${ISACC%/bin/isacc}")
    make -s -C "$project" -o all BUILD="$built" DESTDIR="$PWD/the stage" PREFIX=/opt/objc "$1"
}

quietly manage install
cp -RP 'the stage/opt/objc' moved
quietly manage uninstall
quietly find 'the stage' ! -type d

quietly moved/bin/isacc main.m Dog.m Loud.m sound.c
prints 'Rex says woof, loudly' ./a.out
ends 0 ldd ./a.out
said "libisacc.so.1 => $PWD/moved/lib/"
ln -s moved/bin/isacc linked
prints 'Rex says woof, loudly' ./linked run -static-libisacc main.m Dog.m Loud.m sound.c

cat >runtime.c <<'END'
#include <objc/runtime.h>
#include <stdio.h>
int main(void) { puts(class_getName(objc_allocateClassPair(objc_getClass("NSObject"), "Made", 0))); }
END
export PKG_CONFIG_PATH="$PWD/moved/lib/pkgconfig"
# shellcheck disable=SC2046
quietly cc runtime.c $(pkg-config --cflags --libs isacc)
prints Made ./a.out
prints "isacc $(pkg-config --modversion isacc)" sh -c './linked --version | sed -n 1p'

quietly groff -man -ww -z moved/share/man/man1/isacc.1
