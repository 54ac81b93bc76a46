/* +initialize: sent once before a class's first message, superclass first. The thread that sends it
 * may use the class meanwhile; all others wait. */
#include "runtime/dispatch/lookup.h"

static struct condition some_class_finished;

/* For each class still initializing, the subclasses that have run their own +initialize. Other
 * threads may not use those until the superclass is done. */
static struct table held_back;

static void finish(Class cls)
{
    trace(print_initialize, "INITIALIZE: thread %lu: %s is fully +initialized", thread_serial(),
          class_name(cls));
    class_set_flags(cls->isa, RW_INITIALIZED);
    class_clear_flags(cls->isa, RW_INITIALIZING);
    fast_paths_update(cls);
    fast_paths_update(cls->isa);

    list_array_t subclasses = {.list = table_remove(&held_back, cls)};
    for_each_list (struct objc_class, subclass, &subclasses)
        finish(subclass);
    list_array_clear(&subclasses);
}

static void finish_after_superclass(const Class *initialized)
{
    Class cls = *initialized;
    lock_acquire(&runtime_lock);
    if (cls->superclass && class_has_flag(cls->superclass->isa, RW_INITIALIZING))
        list_array_prepend((list_array_t *)table_place(&held_back, cls->superclass), cls);
    else
        finish(cls);
    condition_broadcast(&some_class_finished);
    lock_release(&runtime_lock);
}

static void send_initialize(Class cls)
{
    trace(print_initialize, "INITIALIZE: thread %lu: calling +[%s initialize]", thread_serial(),
          class_name(cls));
    /* The class counts as initialized even if the method throws. */
    __attribute__((cleanup(finish_after_superclass), unused)) Class initialized = cls;
    /* A root class made at run time need not have the method. */
    IMP imp = lookup_imp(cls->isa, (id)cls, selectors.initialize, 0);
    if (imp != _objc_msgForward)
        ((void (*)(id, SEL))imp)((id)cls, selectors.initialize);
    trace(print_initialize, "INITIALIZE: thread %lu: finished +[%s initialize]", thread_serial(),
          class_name(cls));
}

/* NSObject's +initialize, or the one that the runtime gives a root class. */
static bool initializer_is_empty(Class cls)
{
    const method_t *method = class_find_method(cls->isa, selectors.initialize);
    Class root = cls->isa->isa;
    method_list_t *root_methods = class_ro(root)->baseMethodList;
    if (!method || method->imp == (IMP)default_initialize)
        return true;
    return name_table_find(&classes_by_name, "NSObject") == root->superclass && root_methods &&
           method == method_list_find(root_methods, selectors.initialize) &&
           method->imp == method_original_imp(method);
}

/* The thread that was initializing cls did not survive a fork, so nothing will end the wait. */
static void take_over_after_fork(Class cls)
{
    if (!initializer_is_empty(cls))
        fatal("+[%s initialize] may have been in progress in another thread when fork() was "
              "called. We cannot safely call it or ignore it in the fork() child process.",
              class_name(cls));
    finish(cls);
}

static void wait_for_initializer(Class cls)
{
    uint64_t initializer = class_record(cls->isa)->initializer;
    if (initializer == thread_serial())
        return;
    while (!class_is_initialized(cls)) {
        if (thread_is_gone(initializer))
            take_over_after_fork(cls);
        else
            condition_wait(&some_class_finished, &runtime_lock);
    }
}

void class_initialize(Class cls)
{
    if (class_is_initialized(cls))
        return;
    realize_class_unlocked(cls);
    if (class_superclass(cls))
        class_initialize(class_superclass(cls));

    lock_acquire(&runtime_lock);
    bool is_first = !class_has_flag(cls->isa, RW_INITIALIZING | RW_INITIALIZED);
    if (is_first) {
        class_set_flags(cls->isa, RW_INITIALIZING);
        class_record(cls->isa)->initializer = thread_serial();
    } else {
        wait_for_initializer(cls);
    }
    lock_release(&runtime_lock);
    if (is_first)
        send_initialize(cls);
}
