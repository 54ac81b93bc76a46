/* The clang that compiles Objective-C++, and what it must be told to write for our runtime. */
#ifndef DRIVER_CLANG_H
#define DRIVER_CLANG_H

#include "driver/invocation.h"
#include "driver/process.h"

/* From ISACC_CLANG, ISACC_CC or the path, in that order. Empty if there is none. */
Words clang_command(void);

/* Like toolchain_run(), for process->command that compiles input. */
bool clang_run(Invocation *invocation, const Input *input, Process *process);

#endif
