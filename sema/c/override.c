/* Elements of an initializer list that override earlier ones. In {.size = usual, .size.width = 9}
 * clang keeps the rest of usual, and gcc forgets it. So the 9 becomes an amendment to that value.
 */
#include "sema/c/cursor.h"

static long bit_offset_of(const Cursor *cursor)
{
    Type *type = cursor->type;
    long outer = cursor->outer != NULL ? bit_offset_of(cursor->outer) : 0;
    if (type->kind == TYPE_RECORD)
        return outer + type->record->fields.items[cursor->index]->bit_offset;
    return is_aggregate(type) ? (long)(outer + 8UL * cursor->index * type_size(type->base)) : outer;
}

static const void *key_of(const Cursor *cursor)
{
    return (const void *)(uintptr_t)(bit_offset_of(cursor) + 1); /* NOLINT: a number as a key */
}

static void add_path(Checker *checker, DesignatorList *path, const Cursor *cursor,
                     const Cursor *start)
{
    if (cursor == start)
        return;
    add_path(checker, path, cursor->outer, start);
    Designator *step = arena_allocate(checker->arena, sizeof *step);
    if (cursor->type->kind == TYPE_RECORD) {
        step->member = cursor->type->record->fields.items[cursor->index]->word.name;
    } else {
        step->first =
            expression_new(checker, EXPRESSION_NUMBER, (Location){0}, type_scalar(SCALAR_LONG));
        fold_to_number(checker, step->first, cursor->index);
    }
    if (step->member != NULL || step->first != NULL)
        list_add(checker->arena, path, step);
}

static void amend(Checker *checker, Expression *whole, const Cursor *start, Cursor *cursor,
                  Expression *element)
{
    if (checker->initialized_static != NULL || element->kind == EXPRESSION_LIST ||
        cursor_slot(cursor)->kind == TYPE_ARRAY || type_needs_destruction(whole->type) ||
        (cursor_slot(cursor)->qualifiers & QUALIFIER_CONST)) {
        error_at(checker, element->location,
                 "overriding this part of a struct that an earlier value fills is not supported; "
                 "assign it afterwards");
    }
    if (whole->kind != EXPRESSION_AMENDED) {
        Expression *value = arena_copy(checker->arena, whole, sizeof *whole);
        expression_replace(whole, &(Expression){.kind = EXPRESSION_AMENDED,
                                                .location = value->location,
                                                .left = value,
                                                .type = value_type(checker, value),
                                                .has_effects = true});
    }
    element->designators = arena_allocate(checker->arena, sizeof *element->designators);
    add_path(checker, element->designators, cursor, start);
    list_add(checker->arena, &whole->arguments, element);
}

static void report_override(Checker *checker, const Expression *element)
{
    warn_at(checker, element->location, "initializer-overrides",
            "initializer overrides prior initialization of this subobject");
}

bool note_filled(Checker *checker, Table *filled, Cursor *cursor, Expression *element)
{
    Type *slot = cursor_slot(cursor);
    if (slot->kind == TYPE_UNKNOWN || !type_is_complete(slot) || type_size(slot) == 0)
        return false;
    for (Cursor *outer = cursor->outer; outer != NULL; outer = outer->outer) {
        Expression *whole = table_get(filled, key_of(outer));
        if (whole != NULL && whole->kind != EXPRESSION_LIST && whole->type->kind == TYPE_RECORD &&
            type_compatible(whole->type, cursor_slot(outer))) {
            report_override(checker, element);
            amend(checker, whole, outer, cursor, element);
            return true;
        }
    }
    if (table_get(filled, key_of(cursor)) != NULL)
        report_override(checker, element);
    table_set(checker->arena, filled, key_of(cursor), element);
    return false;
}
