/* The pool of all methods in view. */
#ifndef SEMA_OBJC_POOL_H
#define SEMA_OBJC_POOL_H

#include "sema/state.h"

MethodList pool_methods(Checker *checker, Side side, Name selector);
void pool_add(Checker *checker, Method *method);

#endif
