/* Walking the slots of an aggregate as an initializer list does. */
#ifndef SEMA_C_CURSOR_H
#define SEMA_C_CURSOR_H

#include "sema/checker.h"

/* ---- cursor.c ---- */

/* A position in an aggregate. The outermost is the one that the braces belong to. */
typedef struct Cursor {
    struct Cursor *outer;
    Type *type;
    long index;
} Cursor;

bool is_aggregate(Type *type);
/* NULL past the end. */
Type *cursor_slot(Cursor *cursor);
void cursor_advance(Cursor *cursor);
Cursor *cursor_descend(Checker *checker, Cursor *cursor);
Cursor *cursor_leave_finished(Cursor *cursor);
Cursor *cursor_designate(Checker *checker, Cursor *cursor, DesignatorList designators);

/* ---- override.c ---- */

/* Enters the element, which lands at the cursor, in filled: the list's elements by their offsets,
 * and the structs whose values a range repeats.
 * True if it has become part of an earlier element, and must leave the list. */
bool note_filled(Checker *checker, Table *filled, Cursor *cursor, Expression *element);

#endif
