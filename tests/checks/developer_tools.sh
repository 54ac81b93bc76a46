#!/bin/sh
# gdb, the sanitizers, gcov, ccache and distcc all work through isacc.
# shellcheck source=tests/checks/helpers.sh
. tests/checks/helpers.sh
copy_kennel
barks='Rex says woof, loudly'
sources='main.m Dog.m Loud.m sound.c'
cat >overflow.m <<'END'
#import <objc/NSObject.h>
@interface Row : NSObject { int cells[2]; }
@end
@implementation Row
- (int)cellAt:(int)index { int *first = cells; return first[index]; }
- (int)doubled:(int)number { return number * 2; }
@end
int main(int count, char **words) { return count > 1 ? [[Row new] doubled:2147483647] : [[Row new] cellAt:4]; }
END

# shellcheck disable=SC2086
for compiler in gcc clang; do
    ISACC_CC=$compiler quietly isacc -g $sources -o debugged
    ends 0 gdb -nx -batch -ex 'break Dog.m:6' -ex run -ex 'print count' -ex next -ex backtrace \
        -ex 'info source' ./debugged
    said 'Dog.say.times.*\(self=0x[0-9a-f]+.* at (.*/)?Dog.m:6'
    said '^.1 = 1$'
    said '^7.*if \(count > 1\)'
    said 'main \(\) at (.*/)?main.m:11'
    never_said "$TMPDIR"
    ends 0 gdb -nx -batch -x "${ISACC%/bin/isacc}/lib/isacc/isacc.gdb" -ex 'break main.m:10' -ex run \
        -ex 'po dog' -ex 'ivars dog' -ex step -ex 'psel _cmd' ./debugged
    # Before version 14, gdb gets no result from a call on a processor that has AMX.
    said "^<Dog: 0x|^Couldn't write extended state status"
    said ' _name '
    said '^_I_Dog.setName. '
    said '^setName:$'
    never_said 'abi\.h'
done

# shellcheck disable=SC2086
ASAN_OPTIONS=detect_leaks=0 prints "$barks" isacc run -fsanitize=address,undefined $sources
ends 1 isacc run -g -fsanitize=address overflow.m
said 'heap-buffer-overflow'
said 'overflow.m:5'
ends 1 isacc run -fsanitize=undefined -fno-sanitize-recover=all overflow.m -- double
said '^overflow.m:6:.*signed integer overflow'

# The library is not instrumented, so it must tell ThreadSanitizer of its locks and counts.
ends 0 "$project/tests/run-cases" --cc "$ISACC" --flags=-fsanitize=thread "$project/tests/cases/threads"
cat >race.m <<'END'
#include <pthread.h>
static int count;
static void *add(void *unused) { count++; return unused; }
int main(void) { pthread_t other; pthread_create(&other, 0, add, 0); add(0); pthread_join(other, 0); }
END
ends 66 isacc run -fsanitize=thread race.m
said 'data race'

mkdir objects
quietly isacc --coverage -c Dog.m -o objects/Dog.o
quietly isacc --coverage main.m objects/Dog.o Loud.m sound.c -o covered
prints "$barks" ./covered
ends 0 gcov --stdout objects/Dog.o covered-main.gcda
said '^ +1: +6:.*NSString \*line'
said '^ +#####: +8:'
said '^ +1: +10:.*Rex'
never_said 'Cannot open'
absent covered-main.o

# The same source gives the same object, and a hit in the cache.
export CCACHE_DIR="$work/ccache"
for debug in -g0 -g; do
    quietly isacc $debug -c Dog.m -o first.o
    quietly isacc $debug -c Dog.m -o second.o
    cmp first.o second.o
    ISACC_CC='ccache gcc' quietly isacc $debug -O2 -c Dog.m
    ccache --zero-stats >/dev/null
    ISACC_CC='ccache gcc' quietly isacc $debug -O2 -c Dog.m
    ends 0 ccache --print-stats
    said '^(direct|preprocessed)_cache_hit.1$'
done

# A distccd of our own on loopback, which has only gcc. There is no falling back to a local build.
port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
mkdir -m 777 "$work/server" "$work/distcc"
chmod 755 "$work"
TMPDIR=$work/server distccd --daemon --no-detach --listen 127.0.0.1 --allow 127.0.0.1 --port "$port" \
    --jobs 1 --log-stderr --log-level info 2>"$work/served" &
server=$!
trap 'kill $server; wait $server || true; rm -rf "$work"' EXIT
until grep -q 'listening on' "$work/served"; do
    kill -0 $server || fail "distccd: $(cat "$work/served")"
    sleep 0.05
done
export DISTCC_DIR="$work/distcc" DISTCC_HOSTS="127.0.0.1:$port" DISTCC_FALLBACK=0
# shellcheck disable=SC2086
ISACC_CC='distcc gcc' quietly isacc -O2 -g $sources -o spread
prints "$barks" ./spread
grep -q 'COMPILE_OK.*Dog.m.c' "$work/served" || fail "not built remotely: $(cat "$work/served")"
no_temporaries
