/* The hash table, the list of lists and method lists, each against a simple model. */
#include "tests/unit/runtime/fixture.h"

#include <stdio.h>

TEST(table_agrees_with_an_array)
{
    enum { KEYS = 300 };
    void *model[KEYS] = {0};
    struct table table = {0};
    uint64_t seed = 1;
    for (uintptr_t step = 1; step < 100000; step++) {
        uintptr_t key = random_below(&seed, KEYS);
        assert_ptr_equal(table_find(&table, (void *)(key * 16)), model[key]);
        if (random_below(&seed, 2)) {
            *table_place(&table, (void *)(key * 16)) = model[key] = (void *)step;
        } else {
            assert_ptr_equal(table_remove(&table, (void *)(key * 16)), model[key]);
            model[key] = NULL;
        }
    }
    unsigned visited = 0;
    for_each_slot (slot, &table) {
        assert_ptr_equal(slot->value, model[(uintptr_t)slot->key / 16]);
        visited++;
    }
    assert_int_equal(visited, table.count);
}

TEST(list_of_lists_has_apples_three_forms)
{
    static long lists[70];
    list_array_t array = {0};
    list_array_prepend(&array, NULL);
    assert_int_equal(array.arrayAndFlag, 0);
    list_array_prepend(&array, &lists[0]);
    assert_ptr_equal(array.list, &lists[0]);
    for (unsigned count = 2; count <= COUNT_OF(lists); count++) {
        list_array_prepend(&array, &lists[count - 1]);
        assert_int_equal(array.arrayAndFlag & 1, 1);
        const array_t *many = (array_t *)(array.arrayAndFlag - 1);
        assert_int_equal(many->count, count);
        for (unsigned i = 0; i < count; i++)
            assert_ptr_equal(many->lists[i], &lists[count - 1 - i]);
    }
    list_array_clear(&array);
}

TEST(method_lists_sort_stably_and_find_the_first)
{
    enum { METHOD_COUNT = 500, NAME_COUNT = 100 };
    static char names[NAME_COUNT][16];
    method_t entries[METHOD_COUNT];
    uint64_t seed = 2;
    for (int i = 0; i < NAME_COUNT; i++)
        snprintf(names[i], sizeof names[i], "m%d", i);
    for (uintptr_t i = 0; i < METHOD_COUNT; i++)
        entries[i] = METHOD(names[random_below(&seed, NAME_COUNT)], i);
    method_list_t *list = list_of(entries, sizeof entries, sizeof *entries);
    method_list_fix_up(list);

    assert_int_equal(list->entsizeAndFlags, 27);
    for (int i = METHOD_COUNT - 1; i >= 0; i--) {
        const method_t *found = method_list_find(list, SELECTOR(entries[i].name));
        assert_string_equal(found->name, entries[i].name);
        assert_true((uintptr_t)found->imp <= (uintptr_t)i);
    }
    assert_null(method_list_find(list, SELECTOR("absent")));
}

TEST(selectors_are_unique_copies_of_their_names)
{
    char name[] = "fetch:with:";
    assert_false(sel_isMapped((SEL)name));
    SEL selector = sel_registerName(name);
    name[0] = 'x';
    assert_string_equal(sel_getName(selector), "fetch:with:");
    assert_ptr_equal(sel_getName(selector), selector);
    assert_true(sel_isEqual(selector, sel_getUid("fetch:with:")));
    assert_false(sel_isEqual(selector, sel_getUid("fetch:")));
    assert_true(sel_isMapped(selector));
    assert_false(sel_isMapped((SEL) "fetch:with:"));
    assert_false(sel_isMapped(NULL));
    assert_null(sel_registerName(NULL));
    assert_string_equal(sel_getName(NULL), "<null selector>");
}

TEST(a_selector_may_be_longer_than_a_chunk_of_names)
{
    static char name[200000];
    memset(name, 'a', sizeof name - 1);
    assert_string_equal(sel_getName(SELECTOR(name)), name);
    assert_string_equal(sel_getName(SELECTOR("next")), "next");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(table_agrees_with_an_array),
        cmocka_unit_test(list_of_lists_has_apples_three_forms),
        cmocka_unit_test(method_lists_sort_stably_and_find_the_first),
        cmocka_unit_test(selectors_are_unique_copies_of_their_names),
        cmocka_unit_test(a_selector_may_be_longer_than_a_chunk_of_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
