/* Plain C counterparts of the receivers, implemented in limit_callees.c. */
#include "wide.h"

struct object;
typedef long (*method)(struct object *self, long x);
struct object {
    const method *vtable;
    long step;
};

long direct_add(struct object *self, long x);
void keep(void *pointer);

extern struct object plain_counter, plain_shapes[8], plain_wide[WIDE_CLASSES];
