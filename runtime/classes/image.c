/* Loading an image: where the compiler's tables enter the runtime. */
#include "runtime/classes/image.h"

#include "runtime/classes/protocol.h"
#include "runtime/start.h"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <stdlib.h>

/* Absent only where the tables are written in C. */
#pragma weak isacc_program_units

struct image *first_image;
bool (*image_observer)(const struct image *image);

/* ---- Files ---- */

struct file_search {
    uintptr_t address;
    const char *name;
};

static int match_file(struct dl_phdr_info *file, size_t size, void *argument)
{
    struct file_search *search = argument;
    (void)size;
    for (size_t i = 0; i < file->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &file->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD &&
            search->address - (file->dlpi_addr + segment->p_vaddr) < segment->p_memsz)
            search->name = file->dlpi_name;
    }
    return search->name != NULL;
}

/* The dynamic loader's name for the file, which for the program is empty. */
static const char *file_containing(const void *address)
{
    struct file_search search = {.address = (uintptr_t)address};
    dl_iterate_phdr(match_file, &search);
    return search.name;
}

static const char *program_path;

static void find_program_path(void)
{
    program_path = realpath("/proc/self/exe", NULL);
}

const char *image_path(const void *address)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    const char *name = file_containing(address);
    if (!name || *name)
        return name;
    pthread_once(&once, find_program_path);
    return program_path;
}

/* NULL for the program, and for the runtime's own library. */
static const char *library_containing(const void *address)
{
    const char *name = file_containing(address);
    return name && *name && name != file_containing(&first_image) ? name : NULL;
}

/* ---- Tables ---- */

static void check_version(const isacc_unit_t *unit)
{
    if (unit->version != isacc_abi_version)
        fatal("%s in %s has tables of format version %u, but this runtime knows only version %d. "
              "Compile it again, or use a newer runtime.",
              unit->source, image_path(unit), unit->version, isacc_abi_version);
}

Class class_of_entry(const isacc_class_entry_t *entry)
{
    Class cls = (Class)entry->cls;
    return class_compiled_ro(cls) == entry->ro ? cls : Nil;
}

static void enter_class(const isacc_class_entry_t *entry)
{
    if (class_of_entry(entry))
        class_enter_name((Class)entry->cls);
    else
        class_warn_duplicate(entry->ro->name, class_compiled_ro((Class)entry->cls), entry->ro);
}

static void enter_protocols(const struct image *image)
{
    for_each_unit (unit, image)
        for (unsigned i = 0; i < unit->protocol_count; i++)
            protocol_enter(unit->protocols[i]);
    for_each_unit (unit, image)
        for (unsigned i = 0; i < unit->protocol_reference_count; i++)
            unit->protocol_references[i] = protocol_canonical(unit->protocol_references[i]);
}

/* Enough for the image's code to run, and for its classes to be found. */
static void enter_names(const struct image *image)
{
    for_each_unit (unit, image) {
        check_version(unit);
        selectors_unique(unit->selectors, unit->selector_count, sizeof(SEL));
    }
    for_each_class_entry (entry, image)
        enter_class(entry);
    enter_protocols(image);
}

static bool is_program(const struct image *image)
{
    return isacc_program_units && image->first == isacc_program_units[0];
}

/* The first library to load does this early, since it may extend or message the program's classes.
 * The program's categories must still wait, so that they beat those of libraries. */
static void enter_program_names(void)
{
    static bool is_done;
    if (!is_done && isacc_program_units)
        enter_names(
            &(struct image){.first = isacc_program_units[0], .end = isacc_program_units[1]});
    is_done = true;
}

static void map_image(const struct image *image)
{
    runtime_assert_locked();
    trace(print_images, "IMAGES: loading image for %s", image_path(image->first));
    if (is_program(image) || library_containing(image->first))
        enter_program_names();
    if (!is_program(image))
        enter_names(image);
    for_each_unit (unit, image)
        for (unsigned i = 0; i < unit->category_count; i++)
            category_add(unit->categories[i]);
    if (!options.lazy_realize)
        for_each_class_entry (entry, image)
            realize_class(class_of_entry(entry));
}

/* NULL if the image is known already. */
static struct image *add_image(const isacc_unit_t *const *first, const isacc_unit_t *const *end)
{
    struct image **place = &first_image;
    for (; *place; place = &(*place)->next)
        if ((*place)->first == first)
            return NULL;
    *place = allocate(sizeof **place);
    **place = (struct image){.first = first, .end = end};
    return *place;
}

/* Classes, caches and live objects point into a library, so dlclose must leave it mapped. */
static void keep_mapped(const struct image *image)
{
    const char *library = library_containing(image->first);
    if (library)
        dlopen(library, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

void isacc_load_image(const isacc_unit_t *const *first, const isacc_unit_t *const *end)
{
    runtime_start();
    lock_acquire(&runtime_lock);
    const struct image *image = add_image(first, end);
    if (image)
        map_image(image);
    lock_release(&runtime_lock);
    if (!image)
        return;
    keep_mapped(image);
    if (!image_observer || image_observer(image))
        load_image_methods(image);
}
