/* The C compiler that preprocesses, compiles and links for us, and our own installed files. */
#ifndef DRIVER_TOOLCHAIN_H
#define DRIVER_TOOLCHAIN_H

#include "driver/invocation.h"
#include "driver/process.h"

/* Found relative to the command, so that the tree can be moved. */
const char *toolchain_library_folder(void);
const char *toolchain_include_folder(void);

typedef enum {
    WARNINGS_NONE,
    WARNINGS_AS_TYPED,
    WARNINGS_FOR_OBJECTIVE_C, /* Without those that #import or the generated C would set off. */
} Warnings;

/* Runs the C compiler on process->command, after the user's warning and code flags. Its messages
 * are left in process->errors. False, after a message, if it could not run to its end. */
bool toolchain_run(Invocation *invocation, Warnings warnings, Process *process);

#endif
