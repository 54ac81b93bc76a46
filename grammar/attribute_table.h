/* What isacc does with each attribute. The rows are in attributes.def. */
#ifndef GRAMMAR_ATTRIBUTE_TABLE_H
#define GRAMMAR_ATTRIBUTE_TABLE_H

#include <stdbool.h>

#include "support/arena.h"

typedef enum {
    TREATMENT_FOLLOWED, /* isacc gives it its meaning, and the C compiler never sees it. */
    TREATMENT_PASSED,   /* It goes into the C, since gcc gives it clang's meaning. */
    TREATMENT_HARMLESS, /* No right program does anything else without it. */
    TREATMENT_REFUSED,  /* It changes meaning in a way that isacc lacks. */
    TREATMENT_FOREIGN,  /* For another processor or language: clang warns and ignores it. */
    TREATMENT_GCC_ONLY, /* Code chooses it by __GNUC__, so it is left to the C compiler. */
} Treatment;

/* What an attribute may stand on. One declaration may be several of these. */
typedef enum {
    ON_FUNCTION = 1 << 0,
    ON_INSTANCE_METHOD = 1 << 1,
    ON_CLASS_METHOD = 1 << 2,
    ON_GLOBAL = 1 << 3, /* Also a static local. */
    ON_THREAD_LOCAL = 1 << 4,
    ON_LOCAL = 1 << 5,
    ON_PARAMETER = 1 << 6,
    ON_FIELD = 1 << 7, /* Also an ivar. */
    ON_PROPERTY = 1 << 8,
    ON_TYPEDEF = 1 << 9,
    ON_CALLABLE = 1 << 10, /* Any other name whose type is a function, or points at one. */
    ON_STRUCT = 1 << 11,
    ON_UNION = 1 << 12,
    ON_ENUM = 1 << 13,
    ON_ENUMERATOR = 1 << 14,
    ON_INTERFACE = 1 << 15,
    ON_CATEGORY = 1 << 16,
    ON_IMPLEMENTATION = 1 << 17,
    ON_PROTOCOL = 1 << 18,
    ON_BLOCK = 1 << 19,
    ON_STATEMENT = 1 << 20,

    ON_METHOD = ON_INSTANCE_METHOD | ON_CLASS_METHOD,
    ON_VARIABLE = ON_GLOBAL | ON_THREAD_LOCAL | ON_LOCAL | ON_PARAMETER,
    ON_RECORD = ON_STRUCT | ON_UNION,
    ON_ANYTHING = (ON_STATEMENT << 1) - 1,
} Subject;

typedef enum {
    RULE_STRICT = 1 << 0,    /* Misplacing it is an error, not a warning. */
    RULE_BY_PRAGMA = 1 << 1, /* "#pragma clang attribute" may give it. */
    RULE_VALUES = 1 << 2,    /* Its arguments are parsed, into Attribute.values. */
} RuleFlag;

typedef struct {
    const char *name;
    Treatment treatment;
    unsigned fewest_arguments;
    unsigned most_arguments;
    unsigned flags;
    unsigned subjects;
} AttributeRule;

/* NULL for an unknown name. */
const AttributeRule *attribute_rule(const char *name);
/* "functions, methods and parameters", for messages. */
const char *subjects_describe(Arena *arena, unsigned subjects);

/* ---- attribute_qualifiers.c ---- */

/* The qualifier that an argument of objc_ownership stands for, or 0. */
unsigned ownership_named(const char *argument);

#endif
