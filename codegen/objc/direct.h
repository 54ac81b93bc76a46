/* Direct methods, which are called as C functions. */
#ifndef CODEGEN_OBJC_DIRECT_H
#define CODEGEN_OBJC_DIRECT_H

#include "codegen/writer.h"

/* To be called with the receiver and the arguments, and no selector. */
Code *direct_callee(Writer *writer, const Send *send);
Code *lower_direct_method(Writer *writer, const Implementation *implementation,
                          const Method *method);

/* The parts of that which a synthesized accessor needs too. The prologue declares the selector. */
Code *direct_prologue(Writer *writer, const Method *method, const char *self, const char *selector);
Code *export_direct_method(Writer *writer, const Method *method, const char *name,
                           Code *definition);

#endif
