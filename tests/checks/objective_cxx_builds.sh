#!/bin/sh
# A project with Objective-C++ builds with make, CMake and Meson.
# shellcheck source=tests/checks/helpers.sh
. tests/checks/helpers.sh
copy_pack
barks='Rex says woof, and no more'

builds_with_make "$barks" Pack.o

# CMake sees clang in one language and gcc in the other, and gives each its own options.
ends 0 cmake -B cmake -G Ninja -DCMAKE_OBJC_COMPILER="$ISACC" -DCMAKE_OBJCXX_COMPILER="$ISACC" \
    -DCMAKE_OBJCXX_FLAGS='-flto=thin -fno-objc-convert-messages-to-runtime-calls'
ends 0 cmake --build cmake
never_said warning
prints "$barks" cmake/pack
ends 0 ninja -C cmake -t deps CMakeFiles/dogs.dir/Pack.mm.o
said 'Dog\.h'

ends 0 env OBJC="$ISACC" OBJCXX="$ISACC" meson setup meson -Db_lto=true
ends 0 ninja -C meson
never_said warning
prints "$barks" meson/pack
