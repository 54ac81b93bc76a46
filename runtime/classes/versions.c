/* Refusing tables of another format, by the name of the file that has them. */
#include "runtime/classes/image.h"

static void check_file(const isacc_file_t *file)
{
    if (file->version != isacc_abi_version)
        fatal("%s in %s was compiled by another version of isacc, with tables of format %u where "
              "this runtime reads format %d; compile it again",
              file->source, image_path(file), file->version, isacc_abi_version);
}

void image_check_versions(const struct image *image)
{
    for_each_in_section (const isacc_file_t, file, image->sections.files)
        check_file(file);
}

/* What an object of isacc 0.1.0 calls as it loads. The command looks for this name as it links. */
OBJC_EXPORT void isacc_load_image(const isacc_file_t *const *files);

void isacc_load_image(const isacc_file_t *const *files)
{
    check_file(*files);
}
