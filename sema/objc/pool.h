/* The pool of all methods in view. */
#ifndef SEMA_OBJC_POOL_H
#define SEMA_OBJC_POOL_H

#include "sema/state.h"

void pool_add(Checker *checker, Method *method);
/* One for each signature, in the order of the file. */
MethodList pool_methods(Checker *checker, Side side, Name selector);
/* Those that an object known only to be some kind of the class could have. */
MethodList pool_methods_near(Checker *checker, const Class *class, Side side, Name selector);
/* Whether no other interface or protocol in view declares the method's selector. */
bool pool_has_only(Checker *checker, const Method *method);
/* The one that a message with these arguments is sent as. There must be at least one. */
Method *pool_choose(Checker *checker, MethodList methods, ExpressionList arguments);
/* Reports another of the methods that would be called differently. */
void pool_check_choice(Checker *checker, MethodList methods, const Method *chosen, Location use);

#endif
