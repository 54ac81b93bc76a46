#!/bin/sh
# Prints isacc/probe_answers.h, with which __has_attribute, __has_builtin and __is_identifier answer
# from the compiler's own tables. isacc/probes.h explains the form of the macros.
#
#   tools/probes.sh ATTRIBUTES BUILTINS KEYWORDS
set -eu
attributes=$1 builtins=$2 keywords=$3

echo '/* Made by tools/probes.sh. */'

# enable_if is let through, but never chooses among overloads. clang has likely and unlikely only
# in brackets.
sed -nE '/^ATTRIBUTE\((enable_if|likely|unlikely),/d
    s/^ATTRIBUTE\(([A-Za-z0-9_]+), (FOLLOWED|PASSED|HARMLESS),.*/#define isacc_attribute___\1__ , 1,/p' \
    "$attributes"

sed -nE 's/^BUILTIN\(([A-Za-z0-9_]+)[,)].*/#define isacc_builtin_\1 , 1,/p' "$builtins"

print_keywords() {
    sed -nE "/^static const Keyword $1/,/^}/p" "$keywords" | sed -nE '
        s/^ *KEYWORD\("([A-Za-z0-9_]+)".*/#define isacc_keyword_\1 , 0,/p
        s/^ *GNU_KEYWORD\("([a-z_]+)".*/#define isacc_keyword___\1 , 0,\
#define isacc_keyword___\1__ , 0,/p'
}

print_keywords keywords
echo '#ifdef isacc_c23'
print_keywords c23_keywords
echo '#endif'
