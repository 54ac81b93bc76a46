/* Finding the files in a link that isacc 0.1.0 compiled. */
#ifndef DRIVER_LINK_VERSIONS_H
#define DRIVER_LINK_VERSIONS_H

#include "driver/invocation.h"
#include "driver/process.h"

/* Makes the linker tell of such files. */
void link_versions_ask(Process *linker);

/* Takes the answer out of what the linker printed. False after an error for each such file. */
bool link_versions_check(Process *linker, const Invocation *invocation);

#endif
