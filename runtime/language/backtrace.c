/* Prints a backtrace. Methods are static functions, which dladdr cannot name, so a frame's function
 * is also looked for in the method lists. */
#include "runtime/language/backtrace.h"

#include "runtime/classes/class.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <gnu/lib-names.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_FRAMES = 128, NAME_SIZE = 512 };

/* backtrace() has loaded the unwinder. Linking it instead would slow the start of every program. */
static void *start_of_function(void *return_address)
{
    void *unwinder = dlopen(LIBGCC_S_SO, RTLD_LAZY | RTLD_NOLOAD);
    void *(*find)(void *) = unwinder ? dlsym(unwinder, "_Unwind_FindEnclosingFunction") : NULL;
    return find ? find(return_address) : NULL;
}

static void name_method_of(Class cls, void *function, char *name)
{
    if (!class_is_realized(cls))
        return;
    for_each_list (method_list_t, list, &class_rw(cls)->methods)
        for_each_entry (method, list)
            if ((void *)method_original_imp(method) == function)
                snprintf(name, NAME_SIZE, "%c[%s %s]", class_sign(cls), class_name(cls),
                         method->name);
}

static void name_method(void *function, char *name)
{
    lock_acquire(&runtime_lock);
    for_each_slot (slot, &classes_by_name.table) {
        Class cls = slot->value;
        name_method_of(cls, function, name);
        name_method_of(cls->isa, function, name);
    }
    lock_release(&runtime_lock);
}

/* The offset within the file is what addr2line takes. */
static void print_frame(int index, char *return_address)
{
    Dl_info info = {.dli_fname = "?"};
    dladdr(return_address - 1, &info);
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s", info.dli_sname ? info.dli_sname : "");
    void *function = start_of_function(return_address);
    if (function && !info.dli_sname)
        name_method(function, name);
    dprintf(STDERR_FILENO, "\t%-3d %s+%#lx %s\n", index, basename(info.dli_fname),
            (uintptr_t)return_address - (uintptr_t)info.dli_fbase, name);
}

__attribute__((noinline)) void backtrace_print(void)
{
    void *frames[MOST_FRAMES];
    int count = backtrace(frames, MOST_FRAMES);
    dprintf(STDERR_FILENO, "*** Call stack:\n(\n");
    for (int i = 1; i < count; i++)
        print_frame(i - 1, frames[i]);
    dprintf(STDERR_FILENO, ")\n");
}
