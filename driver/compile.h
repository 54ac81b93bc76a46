/* Takes one source file as far as the invocation's goal. */
#ifndef DRIVER_COMPILE_H
#define DRIVER_COMPILE_H

#include "driver/invocation.h"

/* When the goal is to link, it sets input->object. False after a reported error. */
bool compile_input(Invocation *invocation, Input *input);

#endif
