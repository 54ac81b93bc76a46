/* Apple's strings for types, methods, blocks and properties, as clang 19 writes them for macOS. */
#ifndef SEMA_ENCODING_H
#define SEMA_ENCODING_H

#include "sema/model.h"

/* For @encode. */
const char *encode_type(Arena *arena, Type *type);
/* With class and member names. */
const char *encode_ivar(Arena *arena, const Ivar *ivar);
/* The extended form also names classes and spells out blocks. */
const char *encode_method(Arena *arena, const Method *method, bool is_extended);
const char *encode_block(Arena *arena, Type *function);
/* provision is NULL where no @implementation provides the property. */
const char *encode_property(Arena *arena, const Property *property, const Provision *provision);

/* Which setter a property gets: PROPERTY_ASSIGN, _RETAIN, _COPY or _WEAK. */
PropertyFlag property_setter_kind(Type *type, unsigned flags);

#endif
