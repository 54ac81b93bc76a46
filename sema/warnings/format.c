/* Finds the format string of a call, and checks the arguments against it. */
#include <stdlib.h>
#include <string.h>

#include "sema/warnings/format.h"

enum { MOST_STEPS = 16 }; /* From a variable to its initializer, or into an arm of ?:. */

/* The library's functions that have no format attribute, as the compiler is to know them. */
static const struct {
    const char *names;
    const char *attribute;
} library[] = {
    {"printf", "printf,1,2"},  {"fprintf sprintf", "printf,2,3"},   {"snprintf", "printf,3,4"},
    {"vprintf", "printf,1,0"}, {"vfprintf vsprintf", "printf,2,0"}, {"NSLog", "NSString,1,2"},
    {"scanf", "scanf,1,2"},    {"fscanf sscanf", "scanf,2,3"},
};

static const char *format_attribute(const Expression *call)
{
    const Attribute *format = attribute_find(callee_attributes(call), "format");
    if (format != NULL)
        return format->arguments;
    for (size_t index = 0; index < sizeof library / sizeof *library; index++) {
        if (string_matches(library_name(call), library[index].names))
            return library[index].attribute;
    }
    return NULL;
}

static bool is_unchanging(Type *type)
{
    if (type->kind == TYPE_ARRAY)
        return type->base->qualifiers & QUALIFIER_CONST;
    return (type->qualifiers & QUALIFIER_CONST) && type->kind == TYPE_POINTER &&
           (type_is_object_pointer(type) || (type->base->qualifiers & QUALIFIER_CONST));
}

/* The argument that a function such as gettext hands on as a format, or NULL. */
static const Expression *handed_on(const Expression *call)
{
    const Attribute *attribute = attribute_find(callee_attributes(call), "format_arg");
    long position = attribute != NULL && attribute->arguments != NULL
                        ? strtol(attribute->arguments, NULL, 10)
                        : 0;
    return position > 0 && position <= call->arguments.count ? call->arguments.items[position - 1]
                                                             : NULL;
}

/* Checks each literal that the expression may be. False if it may be something else. */
static bool check_literals(Format *format, const Expression *expression, int steps)
{
    expression = without_casts(expression);
    const Symbol *symbol = symbol_named(expression);
    if (steps == 0 || expression->type->kind == TYPE_UNKNOWN || constant_is_null(expression) ||
        expression->kind == EXPRESSION_BINARY) {
        format->is_unread = true;
        return true;
    }
    if (expression->kind == EXPRESSION_STRING || expression->kind == EXPRESSION_OBJC_STRING) {
        format_read(format, expression->characters);
        return true;
    }
    if (expression->kind == EXPRESSION_CONDITIONAL) {
        const Expression *first =
            expression->left != NULL ? expression->left : expression->condition;
        return check_literals(format, first, steps - 1) &&
               check_literals(format, expression->right, steps - 1);
    }
    const Expression *next = NULL;
    if (expression->kind == EXPRESSION_CALL || expression->kind == EXPRESSION_MESSAGE)
        next = handed_on(expression);
    else if (symbol != NULL && is_unchanging(symbol->type))
        next = symbol->initializer;
    return next != NULL && next->type != NULL && check_literals(format, next, steps - 1);
}

static void check_unused_arguments(const Format *format)
{
    for_each (argument, format->arguments) {
        if (format->is_unread || table_get(&format->used, argument) != NULL)
            continue;
        warn_at(format->checker, argument->location, "format-extra-args",
                "data argument not used by format string");
        return;
    }
}

void warn_of_format(Checker *checker, const Expression *call)
{
    const char *attribute = format_attribute(call);
    const char *second = attribute != NULL ? strchr(attribute, ',') : NULL;
    const char *third = second != NULL ? strchr(second + 1, ',') : NULL;
    if (third == NULL)
        return;
    long position = strtol(second + 1, NULL, 10);
    long first = strtol(third + 1, NULL, 10);
    Format format = {.checker = checker,
                     .is_scanning = strstr(attribute, "scanf") != NULL,
                     .is_of_scanf = string_matches(library_name(call), "scanf fscanf sscanf"),
                     .has_objects = strstr(attribute, "String") != NULL,
                     .has_arguments = first > 0};
    if ((!format.is_scanning && !format.has_objects && strstr(attribute, "printf") == NULL) ||
        position <= 0 || position > call->arguments.count || first < 0 ||
        first > call->arguments.count + 1)
        return;
    const Expression *string = call->arguments.items[position - 1];
    format.where = start_of(string);
    if (first > 0)
        format.arguments = (ExpressionList){call->arguments.items + first - 1,
                                            call->arguments.count - (first - 1), 0};
    if (check_literals(&format, string, MOST_STEPS))
        check_unused_arguments(&format);
    else if (format.has_arguments && format.arguments.count == 0)
        warn_at(checker, format.where, "format-security",
                "format string is not a string literal (potentially insecure)");
    if (as_written(string)->kind == EXPRESSION_STRING && !format.is_unread)
        warn_of_printed_length(checker, call, format.least_length);
}
