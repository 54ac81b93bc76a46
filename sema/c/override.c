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
    return (const void *)(uintptr_t)(bit_offset_of(cursor) * 2 +
                                     1); /* NOLINT: odd, unlike any address */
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

static void refuse(Checker *checker, const Expression *element)
{
    error_at(checker, element->location,
             "overriding this part of a struct that an earlier value fills is not supported; "
             "assign it afterwards");
}

static void amend(Checker *checker, Expression *whole, const Cursor *start, Cursor *cursor,
                  Expression *element)
{
    if (checker->initialized_static != NULL || element->kind == EXPRESSION_LIST ||
        cursor_slot(cursor)->kind == TYPE_ARRAY || type_needs_destruction(whole->type) ||
        (cursor_slot(cursor)->qualifiers & QUALIFIER_CONST))
        refuse(checker, element);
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

static bool is_struct_value(const Expression *element)
{
    return element->kind != EXPRESSION_LIST && element->type->kind == TYPE_RECORD;
}

static bool holds_value_of(const Expression *element, const Record *record)
{
    if (element->kind != EXPRESSION_LIST)
        return is_struct_value(element) && element->type->record == record;
    for_each (part, element->arguments) {
        if (holds_value_of(part, record))
            return true;
    }
    return false;
}

/* Whether the cursor leads into a struct whose value stands in a range or within braces, where it
 * cannot be amended. Any earlier range of that struct's values counts. */
static bool enters_shared_value(const Table *filled, Cursor *cursor)
{
    for (Cursor *inner = cursor; inner->outer != NULL; inner = inner->outer) {
        const Record *record = inner->type->kind == TYPE_RECORD ? inner->type->record : NULL;
        if (record != NULL && table_get(filled, record) != NULL)
            return true;
        for (Cursor *outer = inner->outer; record != NULL && outer != NULL; outer = outer->outer) {
            const Expression *list = table_get(filled, key_of(outer));
            if (list != NULL && list->kind == EXPRESSION_LIST &&
                type_compatible(list->type, cursor_slot(outer)) && holds_value_of(list, record))
                return true;
        }
    }
    return false;
}

static void note_repeated_values(Checker *checker, Table *filled, Expression *element)
{
    if (is_struct_value(element))
        table_set(checker->arena, filled, element->type->record, element);
    for (unsigned index = 0; element->kind == EXPRESSION_LIST && index < element->arguments.count;
         index++)
        note_repeated_values(checker, filled, element->arguments.items[index]);
}

bool note_filled(Checker *checker, Table *filled, Cursor *cursor, Expression *element)
{
    Type *slot = cursor_slot(cursor);
    if (slot->kind == TYPE_UNKNOWN || !type_is_complete(slot) || type_size(slot) == 0)
        return false;
    if (enters_shared_value(filled, cursor))
        refuse(checker, element);
    for (Cursor *outer = cursor->outer; outer != NULL; outer = outer->outer) {
        Expression *whole = table_get(filled, key_of(outer));
        if (whole != NULL && is_struct_value(whole) &&
            type_compatible(whole->type, cursor_slot(outer))) {
            report_override(checker, element);
            amend(checker, whole, outer, cursor, element);
            return true;
        }
    }
    if (table_get(filled, key_of(cursor)) != NULL)
        report_override(checker, element);
    table_set(checker->arena, filled, key_of(cursor), element);
    if (element_has_range(element))
        note_repeated_values(checker, filled, element);
    return false;
}
