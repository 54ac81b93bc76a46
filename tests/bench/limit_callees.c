#include "limit.h"

long direct_add(struct object *self, long x)
{
    return x + self->step;
}
void keep(void *pointer)
{
    (void)pointer;
}

static const method counter_vtable[] = {direct_add};
struct object plain_counter = {counter_vtable, 1};

#define SHAPE(n)                                                                                   \
    static long shape##n(struct object *self, long x)                                              \
    {                                                                                              \
        (void)self;                                                                                \
        return x + n;                                                                              \
    }                                                                                              \
    static const method shape_vtable##n[] = {shape##n}
SHAPE(1);
SHAPE(2);
SHAPE(3);
SHAPE(4);
SHAPE(5);
SHAPE(6);
SHAPE(7);
SHAPE(8);

struct object plain_shapes[8] = {
    {shape_vtable1, 0}, {shape_vtable2, 0}, {shape_vtable3, 0}, {shape_vtable4, 0},
    {shape_vtable5, 0}, {shape_vtable6, 0}, {shape_vtable7, 0}, {shape_vtable8, 0},
};

#define DEFINE_STEP(c, s)                                                                          \
    static long step##c##s(struct object *self, long x)                                            \
    {                                                                                              \
        (void)self;                                                                                \
        return x + WIDE_AMOUNT(c, s);                                                              \
    }
#define NAME_STEP(c, s) step##c##s,
#define DEFINE_CLASS(c)                                                                            \
    EACH_SELECTOR(DEFINE_STEP, c)                                                                  \
    static const method wide_vtable##c[] = {EACH_SELECTOR(NAME_STEP, c)};
EACH_CLASS(DEFINE_CLASS)

#define INSTANCE(c) {wide_vtable##c, 0},
struct object plain_wide[WIDE_CLASSES] = {EACH_CLASS(INSTANCE)};
