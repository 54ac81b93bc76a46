/* Throwing, and the hooks around it. Each setter returns the previous hook. */
#ifndef _OBJC_EXCEPTION_H_
#define _OBJC_EXCEPTION_H_

#include <objc/objc.h>

/* Gives the object to throw in place of exception. */
typedef id (*objc_exception_preprocessor)(id exception);
/* Tells whether a clause for catch_type takes exception. */
typedef int (*objc_exception_matcher)(Class catch_type, id exception);
/* Runs before the process prints a backtrace and aborts. */
typedef void (*objc_uncaught_exception_handler)(id exception);

OBJC_EXPORT void objc_exception_throw(id exception) OBJC_NORETURN;
/* Throws again the exception that this thread is handling. */
OBJC_EXPORT void objc_exception_rethrow(void) OBJC_NORETURN;
/* Aborts, treating the exception that this thread is handling as uncaught. */
OBJC_EXPORT void objc_terminate(void) OBJC_NORETURN;

OBJC_EXPORT objc_exception_preprocessor
objc_setExceptionPreprocessor(objc_exception_preprocessor preprocessor);
OBJC_EXPORT objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher matcher);
OBJC_EXPORT objc_uncaught_exception_handler
objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler handler);

#endif
