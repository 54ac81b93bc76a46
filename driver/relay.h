/* Passing on the messages of the C compiler, in the terms of the user's source. */
#ifndef DRIVER_RELAY_H
#define DRIVER_RELAY_H

#include "driver/invocation.h"

/* Messages about the user's own text: from the preprocessor, or about a C file. */
void relay_source_messages(const char *messages, bool will_be_scanned);

/* Messages about the C generated from input, which the C compiler knew as generated_path. They must
 * come without excerpts. */
void relay_generated_messages(const char *messages, const Input *input, const char *generated_path);

#endif
