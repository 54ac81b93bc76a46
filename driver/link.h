/* The last step: the user's objects and libraries, with the runtime and Foundation. */
#ifndef DRIVER_LINK_H
#define DRIVER_LINK_H

#include "driver/invocation.h"

/* Every source must have its object. False after a reported error. */
bool link_inputs(Invocation *invocation, const char *output);

#endif
