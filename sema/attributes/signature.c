/* Whether an attribute suits the result, the parameters or the value that it describes. One that
 * does not is kept from the C compiler, which might refuse what clang only warns of. */
#include <stdlib.h>
#include <string.h>

#include "sema/attributes/attributes.h"
#include "sema/checker.h"

static bool is_any_pointer(Type *type)
{
    bool may_be_transparent = type->kind == TYPE_RECORD && type->record->kind == TAG_UNION;
    return type_is_pointer(type) || may_be_transparent;
}

static bool is_inner_pointer(Type *type)
{
    return type_is_pointer(type) && !type_is_retainable(type);
}

static bool is_value(Type *type)
{
    return type->kind != TYPE_VOID;
}

typedef struct {
    const char *name;
    bool (*accepts)(Type *type);
    const char *wanted;
} Demand;

static const Demand demands_of_results[] = {
    {"alloc_align", type_is_pointer, "a pointer"},
    {"alloc_size", type_is_pointer, "a pointer"},
    {"assume_aligned", type_is_pointer, "a pointer"},
    {"cf_returns_not_retained", type_is_pointer, "a pointer"},
    {"cf_returns_retained", type_is_pointer, "a pointer"},
    {"const", is_value, "a value"},
    {"malloc", type_is_pointer, "a pointer"},
    {"ns_returns_autoreleased", type_is_retainable, "an Objective-C object"},
    {"ns_returns_not_retained", type_is_retainable, "an Objective-C object"},
    {"ns_returns_retained", type_is_retainable, "an Objective-C object"},
    {"objc_returns_inner_pointer", is_inner_pointer, "a non-retainable pointer"},
    {"pure", is_value, "a value"},
    {"returns_nonnull", type_is_pointer, "a pointer"},
    {"warn_unused_result", is_value, "a value"},
    {NULL, NULL, NULL},
};

static const Demand demands_of_parameters[] = {
    {"cf_consumed", type_is_pointer, "a pointer"},
    {"noescape", is_any_pointer, "a pointer"},
    {"nonnull", is_any_pointer, "a pointer"},
    {"ns_consumed", type_is_retainable, "an Objective-C object"},
    {NULL, NULL, NULL},
};

static void check_demands(Checker *checker, Attribute *attribute, Type *type, const Demand *demand,
                          const char *place)
{
    while (demand->name != NULL && strcmp(demand->name, attribute->name) != 0)
        demand++;
    if (demand->name == NULL || type->kind == TYPE_UNKNOWN || demand->accepts(type))
        return;
    warn_at(checker, attribute->location, "ignored-attributes",
            "'%s' attribute only applies where the %s is %s", attribute->name, place,
            demand->wanted);
    attribute->is_withheld = true;
}

static void report_out_of_bounds(Checker *checker, const Attribute *attribute, unsigned position)
{
    error_at(checker, attribute->location, "'%s' attribute parameter %u is out of bounds",
             attribute->name, position);
}

/* ---- format ---- */

static bool is_c_string(Type *type)
{
    return type->kind == TYPE_POINTER && type->base->kind == TYPE_INTEGER &&
           type_size(type->base) == 1;
}

/* The number after the next comma, which it moves past; -1 for any other expression. */
static long take_number(const char **text)
{
    const char *start = *text + strcspn(*text, ",");
    start += *start == ',';
    char *end = NULL;
    long number = strtol(start, &end, 0);
    *text = end + strspn(end, " ");
    return end > start && (**text == ',' || **text == '\0') ? number : -1;
}

static void check_format(Checker *checker, Attribute *attribute, Type *function)
{
    const char *text = attribute->arguments;
    long position = take_number(&text);
    long first = take_number(&text);
    long count = function->parameters.count;
    if (position < 0 || first < 0)
        return;
    if (position == 0 || position > count) {
        report_out_of_bounds(checker, attribute, 2);
        return;
    }
    Type *format = function->parameters.items[position - 1]->type;
    if (!is_c_string(format) && !type_is_object_pointer(format) &&
        !type_points_at_tag(format, "__CFString") && format->kind != TYPE_UNKNOWN)
        error_at(checker, attribute->location, "format argument not a string type");
    else if (first != 0 && (function->is_variadic ? first != count + 1 : first <= position))
        report_out_of_bounds(checker, attribute, 3);
    else if (first != 0 && !function->is_variadic)
        warn_at(checker, attribute->location, "gcc-compat",
                "GCC requires a function with the 'format' attribute to be variadic");
    attribute->is_withheld |= !is_c_string(format) || (first != 0 && !function->is_variadic);
}

/* ---- The rest ---- */

static void check_nonnull(Checker *checker, const Attribute *attribute, Type *function)
{
    unsigned position = 0;
    for_each (value, attribute->values) {
        int64_t index = 0;
        position++;
        if (value->type == NULL)
            check_value(checker, value);
        if (!constant_integer(value, &index))
            continue;
        bool is_named = index >= 1 && index <= function->parameters.count;
        Type *type = is_named ? function->parameters.items[index - 1]->type : NULL;
        if (!is_named && (index < 1 || !function->is_variadic))
            report_out_of_bounds(checker, attribute, position);
        else if (is_named && !is_any_pointer(type) && type->kind != TYPE_UNKNOWN)
            warn_at(checker, attribute->location, "ignored-attributes",
                    "'nonnull' attribute only applies to pointer arguments");
    }
}

void check_function_attributes(Checker *checker, AttributeList attributes, Type *function)
{
    for_each (attribute, attributes) {
        if (is_in_system_header(attribute->location))
            continue;
        check_demands(checker, attribute, function->base, demands_of_results, "result");
        if (!function->has_prototype)
            continue;
        if (strcmp(attribute->name, "format") == 0)
            check_format(checker, attribute, function);
        else if (strcmp(attribute->name, "nonnull") == 0)
            check_nonnull(checker, attribute, function);
        else if (strcmp(attribute->name, "sentinel") == 0 && !function->is_variadic)
            warn_at(checker, attribute->location, "ignored-attributes",
                    "'sentinel' attribute only supported for variadic functions");
    }
}

void check_parameter_attributes(Checker *checker, AttributeList attributes, Type *type)
{
    for_each (attribute, attributes)
        check_demands(checker, attribute, type, demands_of_parameters, "parameter");
}
