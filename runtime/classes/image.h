/* Images: the program and each library that holds Objective-C, as rows of units. */
#ifndef RUNTIME_CLASSES_IMAGE_H
#define RUNTIME_CLASSES_IMAGE_H

#include "runtime/classes/class.h"

struct image {
    struct image *next; /* In load order. */
    const isacc_unit_t *const *first;
    const isacc_unit_t *const *end;
};

/* Guarded by the runtime lock. No image is ever unloaded. */
INTERNAL struct image *first_image;

/* These visit in link order, then source order. Each is nested loops, which "break" won't leave. */
#define for_each_unit(unit, image)                                                                 \
    for (const isacc_unit_t *unit, *const *unit##_place = (image)->first;                          \
         unit##_place != (image)->end && (unit = *unit##_place); unit##_place++)

#define for_each_class_entry(entry, image)                                                         \
    for_each_unit (entry##_unit, image)                                                            \
        for (const isacc_class_entry_t *entry = entry##_unit->classes;                             \
             entry && entry != entry##_unit->classes + entry##_unit->class_count; entry++)

/* The entry's class, or Nil if the linker chose another image's definition of that name. */
Class class_of_entry(const isacc_class_entry_t *entry);

/* The file that an address was mapped from, or NULL. The string lasts as long as the mapping. */
const char *image_path(const void *address);

/* Set only under "isacc inspect". Called without the lock, once an image's classes and categories
 * are in place. The image's +load methods run if it returns true. */
INTERNAL bool (*image_observer)(const struct image *image);

/* ---- load.c ---- */

/* Runs the image's +load methods or, when called from inside one, leaves them to run after it. */
void load_image_methods(const struct image *image);
void load_did_fork(void);

#endif
