/* What clang writes about each function for its personality routine: the "language-specific data
 * area". It gives each range of calls a landing pad and a chain of actions. */
#ifndef RUNTIME_EXCEPTIONS_CATCH_TABLE_H
#define RUNTIME_EXCEPTIONS_CATCH_TABLE_H

#include "runtime/exceptions/exception.h"

struct call_site {
    bool must_not_throw;
    uintptr_t landing_pad; /* 0 if an exception only passes through. */
    const uint8_t *action; /* The first. NULL if the landing pad only cleans up. */
    const uint8_t *types_end;
    uint8_t type_encoding;
};

struct action {
    /* What the landing pad tells handlers apart by. 0 is a clean-up, and below 0 is C++'s throw().
     */
    intptr_t selector;
    const isacc_exception_type_t *type; /* Of a handler. NULL for one that takes everything. */
    const uint8_t *next;
};

/* The call that the frame is making. */
struct call_site call_site_of(unwind_context_t *frame);
struct action action_at(const struct call_site *site, const uint8_t *place);
/* NULL if it has none. */
personality_t *personality_of(unwind_context_t *frame);

#endif
