/* What the runtime's tests share: tables as the compiler would write them, a root class that counts
 * as NSObject does, and ways to see what happened. No Objective-C compiler is involved. */
#ifndef TESTS_RUNTIME_FIXTURE_H
#define TESTS_RUNTIME_FIXTURE_H

#include "runtime/classes/image.h"
#include "runtime/dispatch/lookup.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define SELECTOR(name) sel_registerName(name)
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* ---- Tables ---- */

/* Methods that return their own index. */
enum { ANSWER_COUNT = 16 };
extern const IMP answers[ANSWER_COUNT];

#define METHOD(name, function) ((method_t){name, "q16@0:8", (IMP)(function)})
#define ANSWER(name, number) METHOD(name, answers[number])

void *list_of(const void *entries, size_t size, size_t entry_size);
#define LIST_OF(type, ...)                                                                         \
    list_of((type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}), sizeof(type))
#define METHODS(...) LIST_OF(method_t, __VA_ARGS__)
#define IVARS(...) LIST_OF(ivar_t, __VA_ARGS__)
#define PROPERTIES(...) LIST_OF(property_t, __VA_ARGS__)
protocol_list_t *adopting(protocol_t *protocol);

/* A class and its metaclass, not yet loaded. An ro without sizes adds no ivars. */
Class compile_class(Class superclass, class_ro_t ro, method_list_t *class_methods);
category_t *compile_category(Class cls, category_t category);
protocol_t *compile_protocol(protocol_t protocol);

/* Each list ends at its first NULL. */
struct source {
    Class classes[4];
    category_t *categories[4];
    protocol_t *protocols[4];
};

/* Loads an image of one file. */
void load(struct source source);
/* Compiles and loads a class whose methods are all that it has. */
Class load_class(const char *name, Class superclass, method_list_t *methods,
                 method_list_t *class_methods);
/* NSObject, loaded at the first call. */
Class root_class(void);

/* ---- Objects ---- */

id new_object(Class cls);
/* Sends a message through the inline probe, as compiled code does. */
long ask(void *receiver, const char *name);
/* Makes an unknown selector answer NOT_UNDERSTOOD instead of aborting. */
enum { NOT_UNDERSTOOD = -1 };
void tolerate_unknown_selectors(void);

/* ---- Seeing what happened ---- */

/* Adds a word to the journal. */
__attribute__((format(printf, 1, 2))) void note(const char *format, ...);
/* Returns the words noted since the last call. */
const char *journal(void);
#define assert_journal(expected) assert_string_equal(journal(), expected)

/* These run a statement in a child process, whose stderr must be "objc[PID]: " and a text that
 * matches the shell pattern. The child must then go on, or abort. */
#define assert_warns(statement, pattern) assert_child(statement, 0, pattern)
#define assert_fatal(statement, pattern) assert_child(statement, 1, pattern)
#define assert_child(statement, aborts, pattern)                                                   \
    do {                                                                                           \
        if (child_begin()) {                                                                       \
            statement;                                                                             \
            _Exit(0);                                                                              \
        }                                                                                          \
        assert_true(child_end(aborts, pattern));                                                   \
    } while (0)
bool child_begin(void);
bool child_end(bool aborts, const char *pattern);

/* A number below limit, from a generator that gives the same sequence everywhere. */
unsigned random_below(uint64_t *seed, unsigned limit);

#define TEST(name) static void name(__attribute__((unused)) void **state)

#endif
