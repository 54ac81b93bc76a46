/* Attaching categories, and the order of +load. */
#include "tests/unit/runtime/fixture.h"

static category_t *answering(Class cls, int number)
{
    return compile_category(cls,
                            (category_t){.instanceMethods = METHODS(ANSWER("number", number))});
}

static Class compile_answering(const char *name, int number)
{
    class_ro_t ro = {.name = name, .baseMethodList = METHODS(ANSWER("number", number))};
    return compile_class(root_class(), ro, NULL);
}

TEST(the_last_category_goes_in_front_and_nothing_is_removed)
{
    Class cls = compile_answering("Layered", 0);
    category_t *first = answering(cls, 1);
    category_t *second = answering(cls, 2);
    load((struct source){.classes = {cls}, .categories = {first, second}});

    const class_rw_t *rw = isacc_class_rw(cls);
    assert_int_equal(isacc_list_count(rw->methods), 3);
    assert_ptr_equal(isacc_list_at(rw->methods, 0), second->instanceMethods);
    assert_ptr_equal(isacc_list_at(rw->methods, 1), first->instanceMethods);
    assert_ptr_equal(isacc_list_at(rw->methods, 2), rw->ro->baseMethodList);
    assert_int_equal(ask(new_object(cls), "number"), 2);

    Method *methods = class_copyMethodList(cls, NULL);
    for (int i = 0; i < 3; i++)
        assert_ptr_equal(method_getImplementation(methods[i]), answers[2 - i]);
    assert_null(methods[3]);
}

TEST(each_half_goes_to_its_own_class)
{
    Class cls = compile_answering("Halved", 0);
    protocol_t *protocol = compile_protocol((protocol_t){.mangledName = "Adopted"});
    category_t *category =
        compile_category(cls, (category_t){.classMethods = METHODS(ANSWER("kind", 5)),
                                           .protocols = adopting(protocol),
                                           .instanceProperties = PROPERTIES({"own", "Ti"}),
                                           ._classProperties = PROPERTIES({"shared", "Ti"})});
    load((struct source){.classes = {cls}, .categories = {category}, .protocols = {protocol}});

    assert_int_equal(ask(cls, "kind"), 5);
    assert_false(class_respondsToSelector(cls, SELECTOR("kind")));
    assert_ptr_equal(isacc_class_rw(cls)->properties.list, category->instanceProperties);
    assert_ptr_equal(isacc_class_rw(cls->isa)->properties.list, category->_classProperties);
    assert_ptr_equal(isacc_class_rw(cls)->protocols.list, category->protocols);
    assert_null(isacc_class_rw(cls->isa)->protocols.list);
}

TEST(categories_wait_in_order_for_a_lazy_class)
{
    Class cls = compile_answering("Patient", 0);
    options.lazy_realize = OPTION_ON;
    load((struct source){.classes = {cls}, .categories = {answering(cls, 1)}});
    load((struct source){.categories = {answering(cls, 2)}});
    options.lazy_realize = OPTION_OFF;
    assert_null(isacc_class_rw(cls));
    assert_int_equal(ask(new_object(cls), "number"), 2);
    assert_int_equal(isacc_list_count(isacc_class_rw(cls)->methods), 3);
}

TEST(a_late_category_beats_warm_caches_and_swizzles)
{
    Class cls = load_class("Warm", root_class(), METHODS(ANSWER("number", 0)), NULL);
    id heir = new_object(load_class("WarmHeir", cls, NULL, NULL));
    class_replaceMethod(cls, SELECTOR("number"), answers[1], NULL);
    assert_int_equal(ask(heir, "number"), 1);
    load((struct source){.categories = {answering(cls, 2)}});
    assert_int_equal(ask(heir, "number"), 2);
}

TEST(a_category_on_a_root_class_reaches_the_metaclasses)
{
    Class root = load_class("OtherRoot", Nil, METHODS(ANSWER("number", 0)), NULL);
    Class cls = load_class("OtherLeaf", root, NULL, NULL);
    assert_int_equal(ask(cls, "number"), 0);
    load((struct source){.categories = {answering(root, 7)}});
    assert_int_equal(ask(cls, "number"), 7);
}

TEST(the_winner_stays_right_among_many_lists)
{
    Class cls = load_class("Crowded", root_class(), METHODS(ANSWER("own", 9)), NULL);
    id object = new_object(cls);
    for (int i = 0; i < 40; i++) {
        load((struct source){.categories = {answering(cls, i % ANSWER_COUNT)}});
        assert_int_equal(ask(object, "number"), i % ANSWER_COUNT);
        assert_int_equal(ask(object, "own"), 9);
    }
}

/* ---- +load ---- */

static void class_load(Class self, SEL selector)
{
    note("%s%s", class_getName(self), class_is_initialized(self) ? "!" : "");
    assert_string_equal(sel_getName(selector), "load");
}

static void category_load(Class self)
{
    note("%s()", class_getName(self));
}

static Class compile_loading(const char *name, Class superclass, void *function)
{
    return compile_class(superclass, (class_ro_t){.name = name},
                         function ? METHODS(METHOD("load", function)) : NULL);
}

static category_t *loading_category(Class cls)
{
    return compile_category(cls,
                            (category_t){.classMethods = METHODS(METHOD("load", category_load))});
}

TEST(load_runs_for_superclasses_then_classes_then_categories)
{
    Class top = compile_loading("Top", root_class(), class_load);
    Class silent = compile_loading("Silent", top, NULL);
    Class bottom = compile_loading("Bottom", silent, class_load);
    Class other = compile_loading("Other", root_class(), class_load);
    load((struct source){.classes = {bottom, other, silent, top},
                         .categories = {loading_category(bottom), loading_category(top)}});
    assert_journal("Top Bottom Other Bottom() Top()");

    load_class("Later", bottom, NULL, NULL);
    Class made = objc_allocateClassPair(top, "Made", 0);
    class_addMethod(made->isa, SELECTOR("load"), (IMP)class_load, "");
    objc_registerClassPair(made);
    assert_journal("");
}

TEST(load_realizes_a_lazy_class)
{
    Class own = compile_loading("Own", root_class(), class_load);
    Class extended = compile_loading("Extended", root_class(), NULL);
    options.lazy_realize = OPTION_ON;
    load((struct source){.classes = {own, extended}, .categories = {loading_category(extended)}});
    options.lazy_realize = OPTION_OFF;
    assert_journal("Own Extended()");
    assert_non_null(isacc_class_rw(own));
    assert_non_null(isacc_class_rw(extended));
}

static void load_another_image(Class self)
{
    load((struct source){.classes = {compile_loading("Inner", self, class_load)}});
    note("%s", objc_getClass("Inner") ? "mapped" : "missing");
}

TEST(an_image_opened_by_load_waits_for_it_to_return)
{
    Class outer = compile_loading("Outer", root_class(), load_another_image);
    load((struct source){.classes = {outer}, .categories = {loading_category(outer)}});
    assert_journal("mapped Inner Outer()");
}

static void noting_dealloc(id self)
{
    note("dealloc");
    _objc_rootDealloc(self);
}

static void autorelease_an_instance(Class self)
{
    objc_autorelease(new_object(self));
    note("returning");
}

TEST(load_runs_inside_a_pool)
{
    load_class("Pooled", root_class(), METHODS(METHOD("dealloc", noting_dealloc)),
               METHODS(METHOD("load", autorelease_an_instance)));
    assert_journal("returning dealloc");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_category_goes_in_front_and_nothing_is_removed),
        cmocka_unit_test(each_half_goes_to_its_own_class),
        cmocka_unit_test(categories_wait_in_order_for_a_lazy_class),
        cmocka_unit_test(a_late_category_beats_warm_caches_and_swizzles),
        cmocka_unit_test(a_category_on_a_root_class_reaches_the_metaclasses),
        cmocka_unit_test(the_winner_stays_right_among_many_lists),
        cmocka_unit_test(load_runs_for_superclasses_then_classes_then_categories),
        cmocka_unit_test(load_realizes_a_lazy_class),
        cmocka_unit_test(an_image_opened_by_load_waits_for_it_to_return),
        cmocka_unit_test(load_runs_inside_a_pool),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
