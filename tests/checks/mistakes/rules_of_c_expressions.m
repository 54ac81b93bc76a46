// Builtins, generic selections, literals and vectors that clang refuses.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>

typedef float Pair __attribute__((ext_vector_type(2)));

void mistakes(int count, int *plain, Pair pair, id object)
{
    __builtin_nonsense(count);                  // error: unknown builtin '__builtin_nonsense'
    (void)__builtin_rotateleft8(1);             // error: too few arguments
    (void)__builtin_align_up(count, 3);         // error: not a power of 2
    (void)__c11_atomic_load(plain, 0);          // error: pointer to _Atomic type
    (void)__builtin_bit_cast(long, count);      // error: source size does not equal
    (void)_Generic(count, id: 1, NSString *: 2, int: 3); // error: compatible with previously specified
    (void)_Generic(object, NSArray *: 1, NSString *: 2); // error: more than one generic association
    (void)18446744073709551616;                 // error: too large to be represented
    (void)'é';                                  // error: character too large
    (void)pair.z;                               // error: illegal vector component name
    register int fast = 0;
    (void)&fast;                                // error: address of register variable
    _Atomic struct { int part; } shared;
    (void)shared.part;                          // error: member of an atomic structure
}
