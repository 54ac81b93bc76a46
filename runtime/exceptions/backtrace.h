/* The stack of the current thread, for people to read. */
#ifndef RUNTIME_EXCEPTIONS_BACKTRACE_H
#define RUNTIME_EXCEPTIONS_BACKTRACE_H

/* Prints the caller's frame and those below it on stderr. Takes the runtime lock. */
void backtrace_print(void);

#endif
