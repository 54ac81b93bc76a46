/* Not part of the library: the command links this into each program and shared library. It loads
 * the image even if all its objects are clang's and none included our headers. */
#include <isacc/image.h>

static const isacc_file_t file = {.version = isacc_abi_version};
isacc_register_file(file);
