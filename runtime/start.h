/* Starting the runtime. */
#ifndef RUNTIME_START_H
#define RUNTIME_START_H

/* Does its work once, however often it is called. */
void runtime_start(void);

#endif
