#!/bin/sh
# Installs from the release tarball, with no flex or bison, and from a git clone. Each must then run
# an example elsewhere, with its source deleted.
set -eu
release=isacc-$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
example=$(find examples -maxdepth 1 -name '*.m' | sort | head -n 1)
cp "$example" "$work/example.m"
cp "${example%.m}.out" "$work/expected"

make -s dist DIST="$work/$release.tar.gz"
tar -C "$work" -xzf "$work/$release.tar.gz"
git clone -q . "$work/clone"
cd "$work"
unset MAKEFLAGS

try() {
    source=$1
    shift
    make -s -C "$source" -j"$(nproc)" CFLAGS=-O0 PREFIX="$work/prefix" "$@" install
    rm -rf "$source"
    prefix/bin/isacc run example.m | diff expected -
    rm -rf prefix
    echo "ok   installed from $source"
}
try "$release" FLEX=false BISON=false
try clone
