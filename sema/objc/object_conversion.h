/* What object_conversion.c offers block_conversion.c and common_type.c. An "object" is what an
 * object pointer points at. */
#ifndef SEMA_OBJC_OBJECT_CONVERSION_H
#define SEMA_OBJC_OBJECT_CONVERSION_H

#include "sema/checker.h"

bool object_is_id(Type *object); /* With no protocols. */
Lookup object_lookup(Type *object);
bool object_is_lost(Type *object);
/* Without __kindof and protocols. */
struct Type object_stripped(Type *object);
/* Without ARC, an ownership qualifier may or may not be there. */
bool qualifiers_differ(Type *left, Type *right);
ProtocolList all_protocols(Checker *checker, Lookup lookup);
/* One of the two is id<...>. That converts to a class only if it has all the class's protocols. */
bool protocols_suffice(Checker *checker, Type *to, Type *from, bool is_comparison);
/* Without arguments on either side, anything goes. */
bool arguments_convert(Checker *checker, const Class *class, TypeList to, TypeList from);

#endif
