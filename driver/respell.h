/* What a program asks of clang's preprocessor that no macro can answer. */
#ifndef DRIVER_RESPELL_H
#define DRIVER_RESPELL_H

#include "driver/files.h"

/* Changes such places, keeping their length, into forms that isacc/predefined.h and the scanner
 * understand. True if there was any. */
bool respell_for_preprocessor(Contents *source);

#endif
