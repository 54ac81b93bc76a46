/* Applies random changes to a family of classes, and checks every send against a naive lookup in a
 * model that has no lists, caches or flags. */
#include "tests/unit/runtime/fixture.h"

#include <stdio.h>

enum { MOST_CLASSES = 12, NAME_COUNT = 24, STEPS = 1500, SEEDS = 30, ABSENT = -1 };

/* One side of a class: its instances' methods, or its own. */
struct side {
    Class cls;
    void *receiver;
    struct side *superclass;
    int answer[NAME_COUNT];
};

struct world {
    uint64_t seed;
    unsigned class_count;
    struct side sides[MOST_CLASSES][2];
};

static char names[NAME_COUNT][NAME_COUNT + 1];

static int *model_lookup(struct side *side, unsigned name)
{
    while (side && side->answer[name] == ABSENT)
        side = side->superclass;
    return side ? &side->answer[name] : NULL;
}

static unsigned below(struct world *world, unsigned limit)
{
    return random_below(&world->seed, limit);
}

static struct side *some_pair(struct world *world)
{
    return world->sides[below(world, world->class_count)];
}

static struct side *some_side(struct world *world)
{
    struct side *pair = some_pair(world);
    return &pair[below(world, 2)];
}

static void model_set_superclass(struct side *pair, struct side *parent)
{
    pair[0].superclass = parent;
    pair[1].superclass = parent ? &parent[1] : &pair[0];
}

static Class new_class(struct world *world, Class superclass)
{
    static unsigned serial;
    char name[32];
    snprintf(name, sizeof name, "Model%u", serial++);
    options.lazy_realize = below(world, 2);
    if (below(world, 2))
        return load_class(strdup(name), superclass, NULL, NULL);
    Class cls = objc_allocateClassPair(superclass, name, 0);
    objc_registerClassPair(cls);
    return cls;
}

static void make_class(struct world *world)
{
    if (world->class_count == MOST_CLASSES)
        return;
    struct side *parent = world->class_count ? some_pair(world) : NULL;
    struct side *pair = world->sides[world->class_count++];
    Class cls = new_class(world, parent ? parent->cls : Nil);
    id instance = allocate(sizeof *instance); /* Made by hand, to leave the class unrealized. */
    instance->isa = cls;
    pair[0] = (struct side){.cls = cls, .receiver = instance};
    pair[1] = (struct side){.cls = cls->isa, .receiver = cls};
    for (int name = 0; name < NAME_COUNT; name++)
        pair[0].answer[name] = pair[1].answer[name] = ABSENT;
    model_set_superclass(pair, parent);
}

static method_t some_method(struct world *world, struct side *side)
{
    unsigned name = below(world, NAME_COUNT);
    side->answer[name] = below(world, ANSWER_COUNT);
    return ANSWER(names[name], side->answer[name]);
}

static void attach_category(struct world *world)
{
    struct side *pair = some_pair(world);
    method_t own = some_method(world, &pair[0]);
    method_t shared = some_method(world, &pair[1]);
    category_t category = {.instanceMethods = METHODS(own), .classMethods = METHODS(shared)};
    load((struct source){.categories = {compile_category(pair->cls, category)}});
}

static void add_or_replace_method(struct world *world)
{
    struct side *side = some_side(world);
    unsigned name = below(world, NAME_COUNT);
    int old = side->answer[name];
    int new = below(world, ANSWER_COUNT);
    bool replaces = below(world, 2);
    if (replaces)
        assert_ptr_equal(class_replaceMethod(side->cls, SELECTOR(names[name]), answers[new], ""),
                         old == ABSENT ? NULL : answers[old]);
    else
        assert_int_equal(class_addMethod(side->cls, SELECTOR(names[name]), answers[new], ""),
                         old == ABSENT);
    side->answer[name] = replaces || old == ABSENT ? new : old;
}

static Method find_some_method(struct world *world, int **answer)
{
    struct side *side = some_side(world);
    unsigned name = below(world, NAME_COUNT);
    Method method = class_getInstanceMethod(side->cls, SELECTOR(names[name]));
    *answer = model_lookup(side, name);
    assert_ptr_equal(method_getImplementation(method), *answer ? answers[**answer] : NULL);
    return method;
}

static void exchange_methods(struct world *world)
{
    int *first_answer;
    int *second_answer;
    Method first = find_some_method(world, &first_answer);
    Method second = find_some_method(world, &second_answer);
    method_exchangeImplementations(first, second);
    if (first && second) {
        int held = *first_answer;
        *first_answer = *second_answer;
        *second_answer = held;
    }
}

static void change_superclass(struct world *world)
{
    struct side *pair = some_pair(world);
    struct side *parent = some_pair(world);
    for (const struct side *ancestor = parent; ancestor; ancestor = ancestor->superclass)
        if (ancestor == pair)
            return;
    assert_ptr_equal(class_setSuperclass(pair->cls, parent->cls), pair->superclass->cls);
    model_set_superclass(pair, parent);
}

static void check_sends(struct world *world)
{
    for (int i = 0; i < 100; i++) {
        struct side *side = some_side(world);
        unsigned name = below(world, NAME_COUNT);
        const int *answer = model_lookup(side, name);
        assert_int_equal(ask(side->receiver, names[name]), answer ? *answer : NOT_UNDERSTOOD);
    }
}

TEST(every_send_agrees_with_the_model)
{
    static void (*const steps[])(struct world *) = {
        make_class,        attach_category, add_or_replace_method, exchange_methods,
        change_superclass, check_sends,     check_sends,           check_sends};
    for (int name = 0; name < NAME_COUNT; name++)
        memset(names[name], 'n', name + 1);
    tolerate_unknown_selectors();
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct world world = {.seed = seed};
        make_class(&world);
        for (int i = 0; i < STEPS; i++)
            steps[below(&world, COUNT_OF(steps))](&world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_send_agrees_with_the_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
