#import <Foundation/Foundation.h>

struct hidden;
struct flags {
    int low : 3;
    const int fixed;
};
int counter;
int copied = counter;               // error: not a compile-time constant
int shared(void);
static int shared(void);            // error: static declaration of 'shared' follows non-static
void spare(int count, void);        // error: 'void' must be the first and only parameter
void twins(int same, int same);     // error: redefinition of 'same'
void stored(static int count);      // error: invalid storage class
struct hidden many[2];              // error: array element has incomplete type
int table[2] = {[2] = 1};           // error: exceeds array bounds

void mistakes(struct hidden *unknown, struct flags one, struct flags other, int *count, char *text)
{
    struct hidden local;            // error: variable has incomplete type
    unknown++;                      // error: arithmetic on a pointer to an incomplete type
    (void)(count - text);           // error: not pointers to compatible types
    (void)&one.low;                 // error: address of bit-field
    (void)sizeof one.low;           // error: 'sizeof' to bit-field
    (void)~1.5;                     // error: invalid argument type 'double'
    (void)(int)one;                 // error: cannot cast 'struct flags' to 'int'
    (void)puts[2];                  // error: subscripted value
    one = other;                    // error: read-only
    extern int outside = 1;         // error: cannot have an initializer
    static int sized[*count];       // error: variable length array cannot have static storage
    switch (*count) {
    case 1 + 1:
    case 2:                         // error: duplicate case value
        break;
    }
}
