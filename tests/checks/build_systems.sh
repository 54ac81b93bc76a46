#!/bin/sh
# A project of several files builds with make's built-in rules, CMake and Meson.
# shellcheck source=tests/checks/helpers.sh
. tests/checks/helpers.sh
copy_kennel
barks='Rex says woof, loudly'

builds_with_make "$barks" Loud.o

# CMake links the program with the C compiler, because it has a C file.
for ISACC_CC in gcc clang; do
    export ISACC_CC
    ends 0 cmake -B $ISACC_CC -G Ninja -DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_OBJC_COMPILER="$ISACC"
    ends 0 cmake --build $ISACC_CC
    prints "$barks" $ISACC_CC/kennel
    ends 0 ninja -C $ISACC_CC -t deps
    said 'Dog\.h'
done
unset ISACC_CC

ends 0 env OBJC="$ISACC" meson setup meson
ends 0 ninja -C meson
never_said warning
prints "$barks" meson/kennel
