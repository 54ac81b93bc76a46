/* Protocols by name. Every file carries its own copies, of which one is canonical. All of this
 * needs the runtime lock. */
#ifndef RUNTIME_CLASSES_PROTOCOL_H
#define RUNTIME_CLASSES_PROTOCOL_H

#include "runtime/classes/class.h"

enum protocol_flag {
    PROTOCOL_UNDER_CONSTRUCTION = 1 << 28,
    PROTOCOL_IS_CANONICAL = 1 << 29,
};

INTERNAL struct name_table protocols_by_name;

/* Makes protocol an object, of class Protocol. */
void protocol_set_isa(protocol_t *protocol);
void protocol_enter(protocol_t *protocol);
protocol_t *protocol_canonical(protocol_t *protocol);

/* Whether protocol is other, or adopts it however indirectly. */
bool protocol_conforms(protocol_t *protocol, const protocol_t *other);
bool protocol_list_conforms(const protocol_list_t *list, const protocol_t *other);

#endif
