#!/bin/sh
# Files as people bring them build like clean ones, or are refused with the cause.
# shellcheck source=tests/checks/helpers.sh
. tests/checks/helpers.sh
copy_kennel
barks='Rex says woof, loudly'
no_break=$(printf '\302\240')
ideographic=$(printf '\343\200\200')

# variant FOLDER COMMAND...: the project, with each Objective-C file put through the command.
variant() {
    folder=$1
    shift
    mkdir "$folder"
    for file in Dog.h Dog.m Loud.m main.m; do
        "$@" <$file >"$folder/$file"
    done
}
with_first_line() {
    printf '%b' "$1"
    cat
}
variant crlf sed 's/$/\r/'
variant cr tr '\n' '\r'
variant bom with_first_line '\0357\0273\0277'
variant no_break sed "/\".* .*\"/!s/ /$no_break/g"
variant ideographic sed "s/^/$ideographic/; s/^\(.*#[a-z]*\) /\1$ideographic/"
variant gbk with_first_line '// \0326\0320\0316\0304\n/* \0377 */\n'
variant mark with_first_line "#pragma mark - Rex's \"own\n"
variant "a b'c\"d\\e \$(f) 狗" cat

for folder in */; do
    prints "$barks" isacc run -Wall -Werror -g "$folder"*.m sound.c
done
for folder in no_break/ mark/ a*/; do
    ISACC_CC=clang prints "$barks" isacc run -Wall -Werror "$folder"*.m sound.c
done

# A cleaned file keeps its name, its lines and its strings, whichever way it is reached.
mkdir -p deep/include
ln -s "$PWD/deep" linked
printf '#define%sINNER%s__FILE__\n' "$no_break" "$no_break" >deep/inner.h
printf '#import%s"../inner.h"\n' "$no_break" >deep/include/outer.h
cp deep/inner.h inner.before
cat >named.m <<END
#import$no_break<outer.h>
#include$no_break<stdio.h>
int main(void) { printf("%s %d %zu\n", INNER, __LINE__, sizeof "$no_break"); }
END
prints 'named.m 3 3' isacc run -Ideep/include named.m
prints "$PWD/named.m 3 3" isacc run -I "$PWD/linked/include" "$PWD/named.m"
prints '<stdin> 3 3' isacc run -Ideep/include - <named.m
prints 'named.o: named.m deep/include/outer.h deep/include/../inner.h' isacc -MM -Ideep/include named.m
quietly isacc -c -MMD -I "$PWD/deep/include" "$PWD/named.m"
grep -q "$PWD/deep/include/outer.h" named.d
! grep -q "$TMPDIR" named.d || fail 'a temporary path among the dependencies'
cmp deep/inner.h inner.before

echo 'int main(void) { int 变量 = 0, café = 0; return 变量 + café; }' >变量.m
quietly isacc run 变量.m

iconv -t UTF-16 main.m >marked.m
iconv -t UTF-16LE main.m >unmarked.m
iconv -t UTF-16 Dog.h >wide.h
echo '#import "wide.h"' >includer.m
refuses '^marked.m:1:1: error: .*UTF-16' marked.m
refuses '^unmarked.m:1:1: error: .*UTF-16' unmarked.m
refuses '^wide.h:1:1: error: .*UTF-16' includer.m

printf '#import \342\200\234Dog.h\342\200\235\n' >curly.m
printf '#import \357\274\234stdio.h\357\274\236\n' >full.m
refuses "^curly.m:1:.*U\+201C.*'\"'" curly.m
refuses "^full.m:1:.*U\+FF1C.*'<'" full.m
no_temporaries
