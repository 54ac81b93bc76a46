#!/bin/sh
# A caret stands under the token as the user wrote it, and odd characters are named.
# shellcheck source=tests/checks/helpers.sh
. tests/checks/helpers.sh

# marks SOURCE PLACE MARKS: the first message is at line:column, with these marks below its line.
marks() {
    printf '%b\n' "$1" >a.m
    refuses "^a.m:$2: error: " -fsyntax-only a.m
    [ "$(sed -n 3p "$work/log")" = "$(printf '%b' "$3")" ] || fail "marks of $1: $(cat "$work/log")"
}

marks 'int   x  =   gone;' 1:14 '             ^~~~'
marks 'int x = /* gone */ gone;' 1:20 '                   ^~~~'
marks '\tint x =\tgone;' 1:10 '\t       \t^~~~'
marks 'int 变量 = 未知;' 1:14 '           ^~~~'
marks 'char *s = "😀" + gone;' 1:20 '                 ^~~~'
marks 'char *s = "e\0314\0201" + gone;' 1:19 '                ^~~~'
marks 'int\0302\0240x =\0343\0200\0200gone;' 1:12 '         ^~~~'
marks '\0357\0273\0277int x = gone;\r' 1:9 '        ^~~~'
marks '#define ONE 1000000\nint x = ONE + gone;' 2:15 '              ^~~~'
marks '#define BAD gone\nint x = 1 + BAD;' 2:13 '            ^~~'
marks '#define SUM(a, b) a + b\nint x = SUM(1,\n  gone);' 3:3 '  ^~~~'
marks 'int x = 1 // none\nint y;' 1:10 '         ^'

marks 'int x = 1；' 1:10 '         ^~'
said "\(U\+FF1B\); did you mean ASCII ';'"
marks 'int x = 2 \0342\0200\0223 1;' 1:11 '          ^'
said "\(U\+2013\); did you mean ASCII '-'"
marks 'char *s = \0342\0200\0234a, b\0342\0200\0235;' 1:11 '          ^'
said 'U\+201C'
never_said undeclared
marks 'int x = 1 \0377;' 1:11 '          ^'
said 'not valid UTF-8'

# A control character in the line must not reach the terminal.
marks 'int x = /* \033[2J */ gone;' 1:20 '                   ^~~~'
never_said "$(printf '\033')"

seq 30 | sed 's/.*/int x& = ;/' >a.m
refuses 'too many errors, stopping now' -fsyntax-only a.m
said '^a.m:20:'
never_said '^a.m:21:'
