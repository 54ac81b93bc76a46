/* Whether a C or C++ file uses blocks, which decides who compiles it under -fblocks. */
#ifndef DRIVER_BLOCK_PROBE_H
#define DRIVER_BLOCK_PROBE_H

#include "driver/invocation.h"

/* Its headers and macros count, and its comments and literals do not. standard may be NULL. */
bool block_probe(Invocation *invocation, const Input *input, const char *standard);

#endif
