/* +initialize: what triggers it, its order, and what other threads see meanwhile. */
#include "tests/unit/runtime/fixture.h"

#include <objc/objc-exception.h>
#include <pthread.h>
#include <semaphore.h>
#include <unistd.h>

static void note_initialize(Class self)
{
    note("%s", class_getName(self));
}

static Class load_initializing(const char *name, Class superclass, void *function)
{
    return load_class(name, superclass, NULL,
                      METHODS(METHOD("initialize", function), ANSWER("number", 1)));
}

TEST(it_goes_once_to_each_class_from_the_top)
{
    Class top = load_initializing("Top", root_class(), note_initialize);
    Class bottom = load_class("Bottom", top, NULL, NULL);
    ask(bottom, "number");
    ask(bottom, "number");
    ask(top, "number");
    assert_journal("Top Bottom");
    assert_true(isacc_class_rw(bottom->isa)->flags & RW_INITIALIZED);
    assert_false(isacc_class_rw(bottom)->flags & RW_INITIALIZED);
}

TEST(only_some_functions_trigger_it)
{
    Class quiet = load_initializing("Quiet", root_class(), note_initialize);
    id object = class_createInstance(objc_getClass("Quiet"), 0);
    class_getInstanceMethod(quiet, SELECTOR("retain"));
    class_setSuperclass(quiet, load_initializing("Adoptive", root_class(), note_initialize));
    assert_journal("");

    id weak = nil;
    objc_storeWeak(&weak, object);
    objc_destroyWeak(&weak);
    assert_journal("Adoptive Quiet");
    object_setClass(object, load_initializing("Changed", root_class(), note_initialize));
    assert_journal("Changed");
    class_getMethodImplementation(load_initializing("Asked", root_class(), note_initialize),
                                  SELECTOR("retain"));
    assert_journal("Asked");
}

static void message_self(Class self)
{
    ask(self, "number");
    note("cached:%u", self->isa->cache._occupied);
}

TEST(its_own_thread_may_send_but_nothing_is_cached)
{
    Class cls = load_initializing("Reentrant", root_class(), message_self);
    ask(cls, "number");
    assert_journal("cached:0");
    assert_int_equal(cls->isa->cache._occupied, 1);
}

static void *message_subclass(void *subclass)
{
    ask(subclass, "number");
    note("thread");
    return NULL;
}

static pthread_t other_thread;

static void use_subclass_first(Class self)
{
    Class subclass = load_initializing("Eager", self, note_initialize);
    ask(subclass, "number");
    pthread_create(&other_thread, NULL, message_subclass, subclass);
    usleep(50000);
    note("superclass");
}

TEST(a_subclass_stays_blocked_until_its_superclass_is_done)
{
    ask(load_initializing("Slow", root_class(), use_subclass_first), "number");
    pthread_join(other_thread, NULL);
    assert_journal("Eager superclass thread");
}

static void throw_self(id self)
{
    note("throwing");
    objc_exception_throw(self);
}

static int ask_number(Class cls)
{
    return (int)ask(cls, "number");
}

TEST(an_exception_leaves_the_class_initialized)
{
    static const isacc_clause_t clauses[] = {{isacc_CATCH_ID, NULL}, {isacc_NO_MORE_CLAUSES, NULL}};
    Class cls = load_initializing("Throwing", root_class(), throw_self);
    isacc_outcome_t outcome = isacc_try(cls, (isacc_IMP)ask_number, clauses);
    assert_ptr_equal(isacc_exception_object(outcome.exception), cls);
    isacc_end_catch(outcome.exception);
    assert_int_equal(ask(cls, "number"), 1);
    assert_journal("throwing");
}

static sem_t has_begun, may_end;

static void wait_for_fork(void)
{
    sem_post(&has_begun);
    sem_wait(&may_end);
}

TEST(a_child_cannot_wait_for_a_thread_of_its_parent)
{
    Class cls = load_initializing("Stranded", root_class(), wait_for_fork);
    sem_init(&has_begun, 0, 0);
    sem_init(&may_end, 0, 0);
    pthread_create(&other_thread, NULL, message_subclass, cls);
    sem_wait(&has_begun);
    assert_fatal(ask(cls, "number"), "+\\[Stranded initialize\\] may have been in progress *");
    sem_post(&may_end);
    pthread_join(other_thread, NULL);
    assert_journal("thread");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_once_to_each_class_from_the_top),
        cmocka_unit_test(only_some_functions_trigger_it),
        cmocka_unit_test(its_own_thread_may_send_but_nothing_is_cached),
        cmocka_unit_test(a_subclass_stays_blocked_until_its_superclass_is_done),
        cmocka_unit_test(an_exception_leaves_the_class_initialized),
        cmocka_unit_test(a_child_cannot_wait_for_a_thread_of_its_parent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
