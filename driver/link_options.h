/* Reads the options that are for the link. */
#ifndef DRIVER_LINK_OPTIONS_H
#define DRIVER_LINK_OPTIONS_H

#include "driver/reader.h"

/* False if the reader's word is not one of them. */
bool link_options_take(Reader *reader);

#endif
