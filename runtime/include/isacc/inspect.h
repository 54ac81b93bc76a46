/* Prints a class or an object on stdout, from a program or from a debugger:
 *
 *     (gdb) call (void)isacc_dump_object(self)
 *
 * Neither function realizes or initializes a class of the program's, or runs any of its code. A
 * pointer that leads to no class or object is reported as such. */
#ifndef isacc_inspect_h
#define isacc_inspect_h

#include <objc/objc.h>

/* What "isacc inspect --at exit" shows of a class and its metaclass, as they are now. */
OBJC_EXPORT void isacc_dump_class(Class cls);

/* The fields of the object's isa, and the values of its ivars. */
OBJC_EXPORT void isacc_dump_object(id object);

#endif
