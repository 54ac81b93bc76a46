#import <Foundation/Foundation.h>

struct point {
    int x, y;
};
int twice(int value);

int mistakes(struct point point, struct point *pointer, const int limit)
{
    int total = 0;
    int total = 1;                             // error: redefinition of 'total'
    totl++;                                    // error: did you mean 'total'?
    point.z = 1;                               // error: no member named 'z'
    pointer.x = 1;                             // error: did you mean to use '->'?
    point->x = 1;                              // error: did you mean to use '.'?
    limit = 2;                                 // error: read-only
    twice(1, 2);                               // error: too many arguments
    twice(point);                              // error: incompatible types
    thrice(1);                                 // error: undeclared function 'thrice'
    total();                                   // error: not a function
    (void)(point + 1);                         // error: invalid operands
    (void)*total;                              // error: invalid argument type 'int'
    struct point other = {.w = 1};             // error: field designator 'w'
    _Static_assert(sizeof point == 4, "size"); // error: static assertion failed
    switch (total) {
    case limit:                                // error: not an integer constant
        return;                                // error: should return a value
    }
    return 0;
}
