// A variable has the alignment that it asked for, in a @try and in a block too.
// oracle: clang-19
#include <stdio.h>

int main(void)
{
    char bytes[8] __attribute__((aligned(64))) = "";
    _Alignas(32) int number = 0;
    @try {
        printf("%zu %zu %d\n", __alignof__(bytes), __alignof__((number)), bytes[number]);
    } @finally {
        ^{ printf("%zu\n", __alignof__(number)); }();
    }
}
