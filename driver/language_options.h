/* Reads the options that choose the language, which the compiler proper follows. */
#ifndef DRIVER_LANGUAGE_OPTIONS_H
#define DRIVER_LANGUAGE_OPTIONS_H

#include "driver/reader.h"

/* False if the word is another option. */
bool language_options_take(Reader *reader);

/* Completes invocation->language once the whole line is read. */
void language_options_settle(Invocation *invocation);

#endif
