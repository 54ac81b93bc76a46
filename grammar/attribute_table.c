/* Finds an attribute's row in attributes.def. */
#include "grammar/attribute_table.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "support/text.h"

enum { MANY = INT_MAX, STRICT = RULE_STRICT, BY_PRAGMA = RULE_BY_PRAGMA, VALUES = RULE_VALUES };

#define ATTRIBUTE(name, treatment, ...) {#name, TREATMENT_##treatment, __VA_ARGS__},
static const AttributeRule rules[] = {
#include "grammar/attributes.def"
};

static int compare_with_rule(const void *name, const void *rule)
{
    return strcmp(name, ((const AttributeRule *)rule)->name);
}

const AttributeRule *attribute_rule(const char *name)
{
    return bsearch(name, rules, sizeof rules / sizeof *rules, sizeof *rules, compare_with_rule);
}

const char *subjects_describe(Arena *arena, unsigned subjects)
{
    /* A group comes before its parts. */
    static const struct {
        unsigned subjects;
        const char *words;
    } names[] = {
        {ON_FUNCTION, "functions"},
        {ON_METHOD, "methods"},
        {ON_INSTANCE_METHOD, "instance methods"},
        {ON_CLASS_METHOD, "class methods"},
        {ON_VARIABLE, "variables"},
        {ON_GLOBAL, "global variables"},
        {ON_THREAD_LOCAL, "thread-local variables"},
        {ON_LOCAL, "local variables"},
        {ON_PARAMETER, "parameters"},
        {ON_FIELD, "members"},
        {ON_PROPERTY, "properties"},
        {ON_TYPEDEF, "typedefs"},
        {ON_CALLABLE, "function and block pointers"},
        {ON_STRUCT, "structs"},
        {ON_UNION, "unions"},
        {ON_ENUM, "enums"},
        {ON_ENUMERATOR, "enumerators"},
        {ON_INTERFACE, "class interfaces"},
        {ON_CATEGORY, "categories"},
        {ON_IMPLEMENTATION, "implementations"},
        {ON_PROTOCOL, "protocols"},
        {ON_BLOCK, "blocks"},
        {ON_STATEMENT, "statements"},
    };
    Text text = {.arena = arena};
    for (size_t index = 0; index < sizeof names / sizeof *names; index++) {
        if ((subjects & names[index].subjects) != names[index].subjects)
            continue;
        subjects &= ~names[index].subjects;
        if (text.length > 0)
            text_add(&text, subjects != 0 ? ", " : " and ");
        text_add(&text, names[index].words);
    }
    return text_string(&text);
}
