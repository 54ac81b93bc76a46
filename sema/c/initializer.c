/* Initializers. A list stays as written; walking it finds the slot that each value lands in, past
 * designators and omitted braces, and the length of an array that states none. */
#include "sema/checker.h"

/* A position in an aggregate. The outermost is the one that the braces belong to. */
typedef struct Cursor {
    struct Cursor *outer;
    Type *type;
    long index;
} Cursor;

static bool is_aggregate(Type *type)
{
    return type->kind == TYPE_ARRAY || type->kind == TYPE_VECTOR || type->kind == TYPE_RECORD;
}

static bool is_padding(const Field *field)
{
    return field->word.name == NULL && field->width != NOT_A_BIT_FIELD;
}

/* NULL past the end. */
static Type *slot_at(Cursor *cursor)
{
    Type *type = cursor->type;
    if (!is_aggregate(type))
        return cursor->index == 0 ? type : NULL;
    if (type->kind != TYPE_RECORD)
        return type->length < 0 || cursor->index < type->length ? type->base : NULL;
    const Record *record = type->record;
    while (cursor->index < record->fields.count && is_padding(record->fields.items[cursor->index]))
        cursor->index++;
    return cursor->index < record->fields.count ? record->fields.items[cursor->index]->type : NULL;
}

static void advance(Cursor *cursor)
{
    bool is_union = cursor->type->kind == TYPE_RECORD && cursor->type->record->kind == TAG_UNION;
    cursor->index = is_union ? cursor->type->record->fields.count : cursor->index + 1;
}

static Cursor *descend(Checker *checker, Cursor *cursor)
{
    Type *slot = slot_at(cursor);
    return arena_new(checker->arena, Cursor, .outer = cursor,
                     .type = slot != NULL ? slot : type_scalar(SCALAR_UNKNOWN));
}

static Cursor *leave_finished(Cursor *cursor)
{
    while (cursor->outer != NULL && slot_at(cursor) == NULL) {
        cursor = cursor->outer;
        advance(cursor);
    }
    return cursor;
}

static Cursor *nowhere(Checker *checker, Cursor *cursor)
{
    return arena_new(checker->arena, Cursor, .outer = cursor, .type = type_scalar(SCALAR_UNKNOWN));
}

static Cursor *designate_member(Checker *checker, Cursor *cursor, const Designator *designator)
{
    const Record *record = cursor->type->kind == TYPE_RECORD ? cursor->type->record : NULL;
    const Field *field = record ? table_get(&record->fields_by_name, designator->member) : NULL;
    if (field == NULL) {
        if (cursor->type->kind != TYPE_UNKNOWN) {
            error_at(checker, designator->location,
                     "field designator '%s' does not refer to any field in type '%s'",
                     designator->member, describe(checker, cursor->type));
        }
        return nowhere(checker, cursor);
    }
    if (cursor->index >= record->fields.count)
        cursor->index = 0;
    while (record->fields.items[cursor->index] != field)
        cursor->index = (cursor->index + 1) % record->fields.count;
    if (field->word.name == designator->member)
        return cursor;
    return designate_member(checker, descend(checker, cursor), designator);
}

static Cursor *designate_index(Checker *checker, Cursor *cursor, const Designator *designator)
{
    int64_t first = require_constant(checker, designator->first);
    int64_t index = designator->last != NULL ? require_constant(checker, designator->last) : first;
    if (index < first)
        error_at(checker, designator->location, "array designator range [%ld, %ld] is empty",
                 (long)first, (long)index);
    Type *type = cursor->type;
    if (type->kind == TYPE_ARRAY && index >= 0 &&
        index < (type->length >= 0 ? type->length : INT64_MAX / 2)) {
        cursor->index = index;
        return cursor;
    }
    if (type->kind == TYPE_ARRAY)
        error_at(checker, designator->location, "array designator index (%ld) exceeds array bounds",
                 (long)index);
    else if (type->kind != TYPE_UNKNOWN)
        error_at(checker, designator->location,
                 "array designator cannot initialize non-array type '%s'", describe(checker, type));
    return nowhere(checker, cursor);
}

static Cursor *designate(Checker *checker, Cursor *cursor, DesignatorList designators)
{
    for_each (designator, designators) {
        if (designator != designators.items[0])
            cursor = descend(checker, cursor);
        cursor = designator->member != NULL ? designate_member(checker, cursor, designator)
                                            : designate_index(checker, cursor, designator);
    }
    return cursor;
}

static bool is_string_for(Type *type, const Expression *value)
{
    return type->kind == TYPE_ARRAY && type_is_integer(type->base) &&
           expression_bare(value)->kind == EXPRESSION_STRING;
}

/* Whether the value initializes all of an aggregate, and not just its first scalar. */
static bool fills(Type *aggregate, const Expression *value)
{
    if (aggregate->kind == TYPE_ARRAY)
        return is_string_for(aggregate, value);
    if (aggregate->kind == TYPE_VECTOR)
        return value->type->kind == TYPE_VECTOR || value->type->kind == TYPE_UNKNOWN;
    return type_compatible(aggregate, value->type);
}

/* False if it does work that only a running program can. */
static bool check_leaf(Checker *checker, Expression *leaf)
{
    unsigned run_time_count = checker->run_time_count;
    if (leaf->type == NULL)
        check_value(checker, leaf);
    if (checker->initialized_static == NULL)
        return true;
    fold_variables(checker, leaf);
    bool does_work = checker->run_time_count != run_time_count && checker->unit->is_objective_c;
    checker->run_time_count = run_time_count;
    return !does_work;
}

static void check_string(Checker *checker, const Expression *string, Type *array)
{
    if (type_size(string->type->base) != type_size(array->base)) {
        error_at(checker, string->location, "cannot initialize '%s' with a string of '%s'",
                 describe(checker, array), describe(checker, string->type->base));
    } else if (array->length >= 0 && string->type->length - 1 > array->length) {
        warn_at(checker, string->location, "excess-initializers",
                "initializer-string for char array is too long");
    }
}

static Expression *convert_leaf(Checker *checker, Expression *leaf, Type *slot, bool is_idle)
{
    if (checker->initialized_static != NULL && !(is_idle && may_be_static_value(leaf)))
        error_at(checker, leaf->location, "initializer element is not a compile-time constant");
    if (slot->kind != TYPE_ARRAY) {
        leaf = convert(checker, leaf, slot, USE_INITIALIZING);
        return type_is_padded_atomic(slot) ? conversion_new(checker, leaf, slot) : leaf;
    }
    if (is_string_for(slot, leaf))
        check_string(checker, leaf, slot);
    else if (expression_bare(leaf)->kind != EXPRESSION_COMPOUND && leaf->type->kind != TYPE_UNKNOWN)
        error_at(checker, leaf->location, "array initializer must be a list or a string literal");
    return leaf;
}

static Expression *mark_ownership(Checker *checker, Expression *leaf, Type *slot)
{
    unsigned ownership =
        slot->qualifiers & (checker->options->arc ? QUALIFIERS_OF_OWNERSHIP : QUALIFIER_WEAK);
    if (ownership == 0 || ownership == QUALIFIER_STRONG || constant_is_null(leaf))
        return leaf;

    return conversion_new(checker, leaf, slot);
}

static Type *check_list(Checker *checker, Type *type, Expression *list);

/* Gives the cursor of the slot that the element took. */
static Cursor *check_element(Checker *checker, Cursor *cursor, Expression **element)
{
    Type *slot = slot_at(cursor);
    if ((*element)->kind == EXPRESSION_LIST) {
        if (slot != NULL && is_aggregate(cursor->type) && !is_aggregate(slot) &&
            slot->kind != TYPE_COMPLEX && slot->kind != TYPE_UNKNOWN &&
            (*element)->arguments.count == 1)
            warn_at(checker, (*element)->location, "braced-scalar-init",
                    "braces around scalar initializer");
        check_list(checker, slot != NULL ? slot : type_scalar(SCALAR_UNKNOWN), *element);
        return cursor;
    }
    bool is_idle = check_leaf(checker, *element);
    while (slot != NULL && is_aggregate(slot) && !fills(slot, *element)) {
        cursor = descend(checker, cursor);
        slot = slot_at(cursor);
    }
    if (slot != NULL)
        *element = mark_ownership(checker, convert_leaf(checker, *element, slot, is_idle), slot);
    return cursor;
}

static Type *with_length(Checker *checker, Type *type, long length)
{
    if (type->kind != TYPE_ARRAY || type->length != LENGTH_UNSTATED)
        return type;
    return type_array(checker->arena, type->base, length);
}

static void report_excess(Checker *checker, Type *type, const Expression *element)
{
    const char *kind = type->kind == TYPE_RECORD ? tag_keyword(type->record->kind)
                       : is_aggregate(type)      ? "array"
                                                 : "scalar";
    warn_at(checker, element->location, "excess-initializers", "excess elements in %s initializer",
            kind);
}

static long bit_offset_of(const Cursor *cursor)
{
    Type *type = cursor->type;
    long outer = cursor->outer != NULL ? bit_offset_of(cursor->outer) : 0;
    if (type->kind == TYPE_RECORD)
        return outer + type->record->fields.items[cursor->index]->bit_offset;
    return is_aggregate(type) ? (long)(outer + 8UL * cursor->index * type_size(type->base)) : outer;
}

/* filled is the set of the offsets that the list has given a value so far. */
static void check_override(Checker *checker, Table *filled, Cursor *cursor,
                           const Expression *element)
{
    Type *slot = slot_at(cursor);
    if (slot->kind == TYPE_UNKNOWN || !type_is_complete(slot) || type_size(slot) == 0)
        return;
    const void *key =
        (const void *)(uintptr_t)(bit_offset_of(cursor) + 1) /* NOLINT: a number as a key */;
    if (table_get(filled, key) != NULL) {
        warn_at(checker, element->location, "initializer-overrides",
                "initializer overrides prior initialization of this subobject");
    }
    table_set(checker->arena, filled, key, filled);
}

static bool has_designators(const Expression *list)
{
    for_each (element, list->arguments) {
        if (element->designators != NULL)
            return true;
    }
    return false;
}

static void check_braces(Checker *checker, Type *type, const Expression *list)
{
    if (list->arguments.count == 0 || type->kind == TYPE_UNKNOWN)
        return;
    const Expression *first = list->arguments.items[0];
    if (type_is_variable_length(type))
        error_at(checker, list->location, "variable-sized object may not be initialized");
    else if (!is_aggregate(type) && first->kind == EXPRESSION_LIST)
        warn_at(checker, first->location, "many-braces-around-scalar-init",
                "too many braces around scalar initializer");
}

static Type *check_list(Checker *checker, Type *type, Expression *list)
{
    if (list->arguments.count > 0 && list->arguments.items[0]->designators == NULL &&
        is_string_for(type, list->arguments.items[0])) {
        if (list->arguments.count > 1)
            report_excess(checker, type, list->arguments.items[1]);
        list->arguments.count = 1;
        return list->type = check_initializer(checker, type, &list->arguments.items[0]);
    }
    join_complex_parts(checker, type, list);
    check_braces(checker, type, list);
    bool may_override = has_designators(list);
    bool has_room = type->kind != TYPE_UNKNOWN && type->kind != TYPE_COMPLEX;
    Table filled = {0};
    Cursor whole = {.type = type};
    Cursor *cursor = &whole;
    long length = 0;
    for (unsigned index = 0; index < list->arguments.count; index++) {
        Expression **element = &list->arguments.items[index];
        const DesignatorList *designators = (*element)->designators;
        cursor = designators ? designate(checker, &whole, *designators) : leave_finished(cursor);
        cursor = check_element(checker, cursor, element);
        if (slot_at(cursor) != NULL && may_override) {
            check_override(checker, &filled, cursor, *element);
        } else if (slot_at(&whole) == NULL && has_room) {
            report_excess(checker, type, *element);
            has_room = false;
        }
        list->has_effects |= (*element)->has_effects;
        length = whole.index + 1 > length ? whole.index + 1 : length;
        advance(cursor);
    }
    list->type = with_length(checker, type, length);
    return list->type;
}

Type *check_initializer(Checker *checker, Type *type, Expression **initializer)
{
    Expression *value = *initializer;
    if (value->kind == EXPRESSION_LIST && type_is_retainable(type) && value->arguments.count == 1 &&
        value->arguments.items[0]->designators == NULL) {
        *initializer = value->arguments.items[0];
        return check_initializer(checker, type, initializer);
    }
    if (value->kind == EXPRESSION_LIST)
        return check_list(checker, type, value);
    *initializer = convert_leaf(checker, value, type, check_leaf(checker, value));
    return value->type->kind == TYPE_ARRAY ? with_length(checker, type, value->type->length) : type;
}
