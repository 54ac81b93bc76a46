/* Work that is repeated must leave the heap as it was. */
#include "tests/unit/runtime/fixture.h"

#include <malloc.h>
#include <objc/objc-sync.h>
#include <stdio.h>

static size_t heap_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void assert_flat(void (*work)(int), int repeats)
{
    enum { WARM_UP = 1000, SLACK = 16 * 1024 };
    for (int i = 0; i < WARM_UP; i++)
        work(i);
    size_t before = heap_in_use();
    if (before == 0)
        skip(); /* A sanitizer has replaced malloc. */
    for (int i = 0; i < repeats; i++)
        work(i);
    assert_in_range(heap_in_use(), 0, before + SLACK);
}

static void swizzle_and_send(int round)
{
    static id object;
    if (!object)
        object = new_object(
            load_class("Swizzled", root_class(), METHODS(ANSWER("a", 1), ANSWER("b", 0)), NULL));
    Class cls = object_getClass(object);
    method_exchangeImplementations(class_getInstanceMethod(cls, SELECTOR("a")),
                                   class_getInstanceMethod(cls, SELECTOR("b")));
    assert_int_equal(ask(object, "a"), round % 2);
}

TEST(a_million_swizzles)
{
    assert_flat(swizzle_and_send, 1000000);
}

static void make_and_dispose_of_a_pair(int round)
{
    static Protocol *protocol;
    if (!protocol) {
        protocol = objc_allocateProtocol("Passing");
        objc_registerProtocol(protocol);
    }
    char name[32];
    snprintf(name, sizeof name, "Passing%d", round);
    Class cls = objc_allocateClassPair(root_class(), name, 0);
    class_addIvar(cls, "value", 8, 3, "@");
    class_addProtocol(cls, protocol);
    class_addProperty(cls, "value", &(objc_property_attribute_t){"T", "@"}, 1);
    for (char selector[] = "a"; *selector < 'm'; ++*selector)
        class_addMethod(cls, SELECTOR(selector), answers[1], "q@:");
    class_replaceMethod(cls, SELECTOR("a"), answers[2], "q@:");
    objc_registerClassPair(cls);
    id object = new_object(cls);
    assert_int_equal(ask(object, "a") + ask(object, "b") + ask(object, "c"), 4);
    objc_setAssociatedObject((id)cls, NULL, object, OBJC_ASSOCIATION_RETAIN);
    objc_release(object);
    objc_disposeClassPair(cls);
}

TEST(a_hundred_thousand_class_pairs)
{
    assert_flat(make_and_dispose_of_a_pair, 100000);
}

static void use_every_side_table(int round)
{
    id weak[2];
    void *pool = objc_autoreleasePoolPush();
    id object = objc_autorelease(class_createInstance(root_class(), round % 64));
    objc_initWeak(&weak[0], object);
    objc_initWeak(&weak[1], object);
    objc_setAssociatedObject(object, weak, object, OBJC_ASSOCIATION_ASSIGN);
    for (int i = 0; i < 300; i++)
        objc_autorelease(objc_retain(object));
    objc_sync_enter(object);
    objc_sync_enter(object + 1);
    objc_sync_exit(object);
    objc_sync_exit(object + 1);
    objc_autoreleasePoolPop(pool);
    assert_null(weak[0]);
}

TEST(objects_with_weak_references_associations_and_locks)
{
    assert_flat(use_every_side_table, 20000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_swizzles),
        cmocka_unit_test(a_hundred_thousand_class_pairs),
        cmocka_unit_test(objects_with_weak_references_associations_and_locks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
