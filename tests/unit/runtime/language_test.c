/* What @synchronized, @throw and for-in call. */
#include "tests/unit/runtime/fixture.h"

#include <objc/objc-exception.h>
#include <objc/objc-sync.h>
#include <pthread.h>

/* ---- @synchronized ---- */

static void *exit_from_another_thread(void *object)
{
    return (void *)(intptr_t)objc_sync_exit(object);
}

TEST(locks_are_recursive_by_address_and_owned)
{
    for (uintptr_t address = 1; address < 2000; address++)
        assert_int_equal(objc_sync_enter((id)address) | objc_sync_enter((id)address), 0);
    for (uintptr_t address = 1; address < 3; address++) {
        pthread_t thread;
        void *result = NULL;
        pthread_create(&thread, NULL, exit_from_another_thread, (id)address);
        pthread_join(thread, &result);
        assert_int_equal((intptr_t)result, OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    }
    for (uintptr_t address = 1; address < 2000; address++) {
        assert_int_equal(objc_sync_exit((id)address) | objc_sync_exit((id)address), 0);
        assert_int_equal(objc_sync_exit((id)address), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
    }
    assert_int_equal(objc_sync_enter(nil) | objc_sync_exit(nil) | objc_sync_exit(nil), 0);
}

/* ---- Exceptions ---- */

static void note_cleanup(void *word)
{
    note("%s", (const char *)word);
}

/* Throws through a clean-up and a frame that catches nothing; returns the clause that matched. */
static int clause_for(id exception, Class first, Class second)
{
    isacc_class_t *const clauses[] = {(isacc_class_t *)first, (isacc_class_t *)second, NULL};
    isacc_try_t outer;
    isacc_try_enter(&outer, clauses, COUNT_OF(clauses));
    if (!isacc_setjmp(outer.jump)) {
        isacc_try_t inner;
        isacc_cleanup_t link;
        isacc_try_enter(&inner, NULL, 0);
        isacc_cleanup_push(&link, note_cleanup, "cleanup");
        objc_exception_throw(exception);
    }
    note("count:%ld", ask(outer.exception, "retainCount"));
    isacc_try_leave(&outer);
    assert_null(isacc_cleanup_chain);
    return outer.clause;
}

TEST(clauses_match_in_order_and_the_object_is_retained_in_flight)
{
    Class error = load_class("Error", root_class(), NULL, NULL);
    Class other = load_class("Other", root_class(), NULL, NULL);
    id exception = new_object(error);
    assert_int_equal(clause_for(exception, root_class(), error), 0);
    assert_journal("cleanup count:2");
    assert_int_equal(clause_for(exception, other, error), 1);
    assert_int_equal(clause_for(nil, root_class(), error), 2);
    assert_int_equal(ask(exception, "retainCount"), 1);
    journal();
}

static id throw_nil_instead(id exception)
{
    (void)exception;
    return nil;
}

static int match_nothing(Class cls, id exception)
{
    (void)cls;
    (void)exception;
    return 0;
}

TEST(hooks_change_what_is_thrown_and_caught)
{
    id exception = new_object(root_class());
    objc_exception_preprocessor preprocessor = objc_setExceptionPreprocessor(throw_nil_instead);
    assert_int_equal(clause_for(exception, root_class(), Nil), 1);
    assert_ptr_equal(objc_setExceptionPreprocessor(preprocessor), throw_nil_instead);
    objc_exception_matcher matcher = objc_setExceptionMatcher(match_nothing);
    assert_int_equal(clause_for(exception, root_class(), Nil), 1);
    assert_ptr_equal(objc_setExceptionMatcher(matcher), match_nothing);
    assert_journal("cleanup count:0 cleanup count:2");
}

static void report_object(id object)
{
    inform("handling %s", object_getClassName(object));
}

TEST(an_uncaught_exception_runs_the_handler_and_aborts)
{
    objc_uncaught_exception_handler previous = objc_setUncaughtExceptionHandler(report_object);
    assert_fatal(objc_exception_throw(new_object(root_class())),
                 "handling NSObject\n*Call stack*language_test+0x* main\n*uncaught exception of "
                 "type NSObject");
    assert_ptr_equal(objc_setUncaughtExceptionHandler(previous), report_object);
    assert_fatal(objc_exception_rethrow(), "*no exception being handled");
    assert_fatal(objc_terminate(), "terminating");
}

/* ---- for-in ---- */

TEST(a_mutation_is_fatal_without_a_handler)
{
    id collection = new_object(root_class());
    assert_fatal(objc_enumerationMutation(collection), "mutation detected during 'for(*");
    objc_setEnumerationMutationHandler(report_object);
    assert_warns(objc_enumerationMutation(collection), "handling NSObject");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(locks_are_recursive_by_address_and_owned),
        cmocka_unit_test(clauses_match_in_order_and_the_object_is_retained_in_flight),
        cmocka_unit_test(hooks_change_what_is_thrown_and_caught),
        cmocka_unit_test(an_uncaught_exception_runs_the_handler_and_aborts),
        cmocka_unit_test(a_mutation_is_fatal_without_a_handler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
