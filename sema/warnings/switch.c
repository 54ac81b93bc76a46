/* The cases of a switch, against its value. It also tells flow.c which of them can be chosen. */
#include <string.h>

#include "sema/warnings/topics.h"

enum { MOST_NAMED = 3 };

static int64_t value_of(const Expression *expression)
{
    int64_t value = 0;
    constant_integer(expression, &value);
    return value;
}

static bool takes(const Statement *label, int64_t value)
{
    return label->kind == STATEMENT_CASE && value >= value_of(label->value) &&
           value <= value_of(label->second != NULL ? label->second : label->value);
}

/* A table compares addresses, so a number goes in as its name. */
static const void *key_for(Checker *checker, int64_t value)
{
    return name_of(checker, arena_format(checker->arena, "%ld", (long)value));
}

static void settle(Checker *checker, const Statement *selection, const Statement *outcome)
{
    table_set(checker->arena, &warnings_of(checker)->settled_switches, selection, (void *)outcome);
}

static void settle_constant(Checker *checker, const Statement *selection, StatementList labels,
                            int64_t value)
{
    const Statement *chosen = NULL;
    for_each (label, labels) {
        if (takes(label, value) || (chosen == NULL && label->kind == STATEMENT_DEFAULT))
            chosen = label;
    }
    if (chosen != NULL)
        settle(checker, selection, chosen);
    else
        warn_at(checker, selection->value->location, UNNAMED_WARNING,
                "no case matching constant switch condition '%ld'", (long)value);
}

/* Whether the enum may have values that no enumerator names. */
static bool is_open(const Record *record)
{
    AttributeList attributes = record->attributes;
    const Attribute *extensibility = attribute_find(attributes, "enum_extensibility");
    return attribute_find(attributes, "flag_enum") != NULL ||
           (extensibility != NULL && extensibility->arguments != NULL &&
            strstr(extensibility->arguments, "open") != NULL);
}

/* Made once for each enum. */
static const Table *values_of(Checker *checker, const Record *record)
{
    Table *all = &warnings_of(checker)->enum_values;
    Table *values = table_get(all, record);
    if (values != NULL)
        return values;
    values = arena_allocate(checker->arena, sizeof *values);
    for_each (enumerator, record->enumerators)
        table_set(checker->arena, values, key_for(checker, enumerator->value), enumerator);
    table_set(checker->arena, all, record, values);
    return values;
}

/* A const variable, which sema folds, may add a value to an enum. */
static void check_strangers(Checker *checker, const Expression *subject, StatementList labels)
{
    const Table *values = values_of(checker, subject->type->record);
    for_each (label, labels) {
        if (label->kind == STATEMENT_CASE &&
            table_get(values, key_for(checker, value_of(label->value))) == NULL &&
            !is_folded(label->value))
            warn_at(checker, label->value->location, "switch",
                    "case value not in enumerated type '%s'", describe(checker, subject->type));
    }
}

static bool needs_case(const Symbol *enumerator)
{
    for_each (attribute, enumerator->attributes) {
        if (string_matches(attribute->name, "unused deprecated unavailable"))
            return false;
    }
    return true;
}

/* It stops at one more than a message names. */
static SymbolList find_unhandled(Checker *checker, const Record *record, StatementList labels)
{
    Table handled = {0};
    StatementList ranges = {0};
    for_each (label, labels) {
        if (label->second != NULL)
            list_add(checker->arena, &ranges, label);
        else if (label->kind == STATEMENT_CASE)
            table_set(checker->arena, &handled, key_for(checker, value_of(label->value)), label);
    }
    SymbolList unhandled = {0};
    for_each (enumerator, record->enumerators) {
        bool is_handled = table_get(&handled, key_for(checker, enumerator->value)) != NULL;
        for_each (range, ranges)
            is_handled |= takes(range, enumerator->value);
        if (!is_handled && needs_case(enumerator))
            list_add(checker->arena, &unhandled, enumerator);
        if (unhandled.count > MOST_NAMED)
            break;
    }
    return unhandled;
}

static void check_enum(Checker *checker, const Statement *selection, StatementList labels)
{
    SymbolList unhandled = find_unhandled(checker, selection->value->type->record, labels);
    if (unhandled.count == 0 && labels.count > 0)
        settle(checker, selection, selection);
    if (unhandled.count > 0 && !selection->has_default) {
        Text names = {.arena = checker->arena};
        for (unsigned index = 0; index < unhandled.count && index < MOST_NAMED; index++)
            text_format(&names, "%s'%s'", index > 0 ? ", " : "", unhandled.items[index]->word.name);
        warn_at(checker, selection->value->location, "switch",
                "enumeration value%s %s%s not handled in switch", unhandled.count > 1 ? "s" : "",
                text_string(&names), unhandled.count > MOST_NAMED ? " and others" : "");
    }
    if (!is_open(selection->value->type->record))
        check_strangers(checker, selection->value, labels);
}

static void check_label(Checker *checker, Type *type, const Statement *label)
{
    int64_t value = value_of(label->value);
    long width = type_size(type) * 8;
    bool is_unsigned = type_facts(type)->is_unsigned;
    if (label->second != NULL && value_of(label->second) < value && !is_unsigned)
        warn_at(checker, label->value->location, UNNAMED_WARNING, "empty case range specified");
    else if (width < 32 && value >> (width - !is_unsigned) != 0 && value >> (width - 1) != -1)
        warn_at(checker, label->value->location, "switch",
                "case value %ld does not fit the switch's type '%s'", (long)value,
                describe(checker, type));
}

void check_switch_coverage(Checker *checker, const Statement *selection, StatementList cases)
{
    const Expression *subject = selection->value;
    int64_t value = 0;
    if (!type_is_integer(subject->type))
        return;
    for_each (label, cases) {
        if (label->kind == STATEMENT_CASE)
            check_label(checker, value_type(checker, subject), label);
    }
    if (is_truth_value(subject))
        warn_at(checker, selection->location, "switch-bool", "switch condition has boolean value");
    if (constant_integer(subject, &value))
        settle_constant(checker, selection, cases, value);
    else if (subject->type->kind == TYPE_ENUM && subject->type->record->enumerators.count > 0)
        check_enum(checker, selection, cases);
}
