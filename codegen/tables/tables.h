/* The static data of classes, and the references that code makes to it. */
#ifndef CODEGEN_TABLES_TABLES_H
#define CODEGEN_TABLES_TABLES_H

#include "codegen/state.h"

/* references.c */
Code *class_address(Writer *writer, const Class *class, Side side);
Code *class_object(Writer *writer, const Class *class);
const char *exception_type_symbol(Writer *writer, const Class *class);
const char *class_symbol(Writer *writer, const Class *class, Side side);
const char *string_class_symbol(Writer *writer);
const char *ivar_offset_symbol(Writer *writer, const Ivar *ivar);
Code *selector_reference(Writer *writer, Name selector);
Code *protocol_reference(Writer *writer, Protocol *protocol);

/* lists.c. Each adds a list to out, unless it is empty, and a field that points at it. */
typedef struct {
    Code *out;
    Code *fields;
    const char *owner; /* Ends the names of its lists. */
} Holder;
void add_list(Writer *writer, const Holder *holder, const char *field, const char *kind,
              Code *entries);
void add_protocol_list(Writer *writer, const Holder *holder, const char *field,
                       ProtocolList adopted);
/* The properties of each of the members and then of the protocols, once a name. */
typedef ListOf(const Members) MembersList;
void add_property_list(Writer *writer, const Holder *holder, const char *field, MembersList members,
                       ProtocolList protocols, Side side, const Implementation *implementation);

/* class.c, ivars.c, protocol.c, unit.c */
Code *lower_implementation(Writer *writer, Implementation *implementation);
void add_ivar_list(Writer *writer, const Holder *holder, const Class *class);
void add_ivar_layout(Writer *writer, const Holder *holder, const char *field, const Class *class,
                     unsigned ownership);
const char *class_visibility(const Class *class);
const char *protocol_symbol(Writer *writer, Protocol *protocol);
/* Replaces each objc_non_runtime_protocol by those that it adopts. */
ProtocolList runtime_protocols(Writer *writer, ProtocolList adopted);
Code *unit_prologue(Writer *writer);
Code *unit_epilogue(Writer *writer);

#endif
