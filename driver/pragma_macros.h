/* Macros in "#pragma pack" and "#pragma clang attribute". clang expands them as it parses, so no
 * preprocessor does it for us. */
#ifndef DRIVER_PRAGMA_MACROS_H
#define DRIVER_PRAGMA_MACROS_H

#include "driver/files.h"
#include "driver/invocation.h"

/* Whether the preprocessor's output has such a pragma with a word that could be a macro. */
bool pragmas_may_use_macros(Contents output);

/* Takes output that was made with -dD, expands those pragmas, and blanks the definitions. False
 * after a reported error. */
bool pragmas_expand_macros(Invocation *invocation, Contents *output);

#endif
