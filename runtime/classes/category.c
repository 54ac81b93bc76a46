/* A category's lists go in front of the class's own, so the last one loaded wins and nothing is
 * removed. Its instance half goes to the class, and its class half to the metaclass. */
#include "runtime/classes/class.h"

/* For each class or metaclass that is not realized yet, its categories, the newest first. */
static struct table pending;

static void trace_replaced_methods(Class cls, const category_t *category, method_list_t *methods)
{
    for_each_entry (method, methods) {
        SEL selector = sel_registerName(method->name);
        const method_t *old = class_find_own_method(cls, selector);
        if (old && selector != selectors.load)
            inform("REPLACED: %c[%s %s]  by category %s  (IMP was %p, now %p)", class_sign(cls),
                   class_name(cls), method->name, category->name, (void *)old->imp,
                   (void *)method->imp);
    }
}

static void attach(Class cls, const category_t *category)
{
    bool is_meta = class_is_meta(cls);
    method_list_t *methods = is_meta ? category->classMethods : category->instanceMethods;
    trace(print_classes, "CLASS: attaching category %c%s(%s)", class_sign(cls), class_name(cls),
          category->name);
    if (options.print_replaced)
        trace_replaced_methods(cls, category, methods);
    class_attach_methods(cls, methods);
    list_array_prepend(&class_rw(cls)->properties,
                       is_meta ? category->_classProperties : category->instanceProperties);
    if (!is_meta)
        list_array_prepend(&class_rw(cls)->protocols, category->protocols);
}

static void attach_or_queue(Class cls, category_t *category)
{
    if (class_is_realized(cls))
        attach(cls, category);
    else
        list_array_prepend((list_array_t *)table_place(&pending, cls), category);
}

void category_add(category_t *category)
{
    runtime_assert_locked();
    Class cls = (Class)category->cls;
    if (category->instanceMethods || category->protocols || category->instanceProperties)
        attach_or_queue(cls, category);
    if (category->classMethods || category->_classProperties)
        attach_or_queue(cls->isa, category);
}

void category_attach_pending(Class cls)
{
    runtime_assert_locked();
    list_array_t queue = {.list = table_remove(&pending, cls)};
    for (uint32_t i = isacc_list_count(queue); i > 0; i--)
        attach(cls, isacc_list_at(queue, i - 1));
    list_array_clear(&queue);
}
