/* Throwing, and the hooks around it. Each setter returns the previous hook. */
#ifndef _OBJC_EXCEPTION_H_
#define _OBJC_EXCEPTION_H_

#include <objc/objc.h>
#include <stdint.h>

/* Gives the object to throw in place of exception. */
typedef id (*objc_exception_preprocessor)(id exception);
/* Tells whether a clause for catch_type takes exception. */
typedef int (*objc_exception_matcher)(Class catch_type, id exception);
/* Runs before the process prints a backtrace and aborts. */
typedef void (*objc_uncaught_exception_handler)(id exception);
/* Its first argument is always nil. */
typedef void (*objc_exception_handler)(id unused, void *context);

OBJC_EXPORT void objc_exception_throw(id exception) OBJC_NORETURN;
/* Throws again the exception that this thread is handling. */
OBJC_EXPORT void objc_exception_rethrow(void) OBJC_NORETURN;
/* Aborts, treating the exception that this thread is handling as uncaught. */
OBJC_EXPORT void objc_terminate(void) OBJC_NORETURN;

/* clang calls these around a handler, with what the unwinder gave it. */
OBJC_EXPORT id objc_begin_catch(void *unwind_exception);
OBJC_EXPORT void objc_end_catch(void);

OBJC_EXPORT objc_exception_preprocessor
objc_setExceptionPreprocessor(objc_exception_preprocessor preprocessor);
OBJC_EXPORT objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher matcher);
OBJC_EXPORT objc_uncaught_exception_handler
objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler handler);

/* Has handler called, once, if an exception reaches the nearest @try that is running on this
 * thread. Returns a token, or 0 if there is no such @try. Unless the handler has run, remove it
 * before that @try ends. */
OBJC_EXPORT uintptr_t objc_addExceptionHandler(objc_exception_handler handler, void *context);
OBJC_EXPORT void objc_removeExceptionHandler(uintptr_t token);

#endif
