/* Conversions between ARC's pointers and C's. One needs a bridged cast unless ARC can tell who owns
 * the value: section 3.3 of clang's ARC specification. */
#include <ctype.h>
#include <string.h>

#include "sema/checker.h"
#include "sema/objc/family.h"
#include "support/text.h"

typedef enum {
    REALM_OTHER,
    REALM_BRIDGEABLE, /* A pointer to void or to a struct, as CF's references are. */
    REALM_RETAINABLE,
    REALM_INDIRECT, /* A pointer to retainable pointers, at any depth. */
} Realm;

/* What is known of the reference that a value carries. */
typedef enum { COUNT_UNKNOWN, COUNT_IRRELEVANT, COUNT_NOT_RETAINED, COUNT_RETAINED } Count;

static Realm realm_of(Type *type)
{
    if (type_is_retainable(type) && !type->is_retainable_pointer)
        return REALM_RETAINABLE;
    if (type->kind != TYPE_POINTER)
        return REALM_OTHER;
    if (type->base->kind == TYPE_VOID || type->base->kind == TYPE_RECORD)
        return type_points_at_tag(type, "objc_selector") ? REALM_OTHER : REALM_BRIDGEABLE;
    while ((type->kind == TYPE_POINTER || type->kind == TYPE_ARRAY) && !type_is_retainable(type))
        type = type->base;
    return type_is_retainable(type) ? REALM_INDIRECT : REALM_OTHER;
}

/* ---- Values whose owner is known ---- */

/* "Create" or "Copy" as a word of the name, which may also start it in lower case. */
static bool follows_create_rule(const char *name)
{
    for (const char *next = name; *next != '\0'; next++) {
        bool starts_word = *next == 'C' || (*next == 'c' && (next == name || !isalpha(next[-1])));
        size_t length = string_starts(next + 1, "reate") ? strlen("create")
                        : string_starts(next + 1, "opy") ? strlen("copy")
                                                         : 0;
        if (starts_word && length > 0 && !islower(next[length]))
            return true;
    }
    return false;
}

/* A function's retained result is never taken over silently, although a method's is. */
static Count count_of_call(const Expression *call)
{
    const Expression *callee = expression_bare(call->left);
    const Symbol *function = callee->kind == EXPRESSION_NAME ? callee->symbol : NULL;
    if (function == NULL || function->kind != SYMBOL_FUNCTION ||
        realm_of(call->type) != REALM_BRIDGEABLE)
        return COUNT_UNKNOWN;
    if (attribute_find(function->attributes, "cf_returns_not_retained"))
        return COUNT_NOT_RETAINED;
    bool is_known = attribute_find(function->attributes, "cf_audited_transfer") &&
                    !attribute_find(function->attributes, "cf_returns_retained") &&
                    !follows_create_rule(function->word.name);
    return is_known ? COUNT_NOT_RETAINED : COUNT_UNKNOWN;
}

static Count count_of_send(const Send *send)
{
    if (send == NULL || realm_of(send->type->base) != REALM_BRIDGEABLE)
        return COUNT_UNKNOWN;
    if (sent_attribute(send, "cf_returns_not_retained"))
        return COUNT_NOT_RETAINED;
    Family family = family_named(send->selector);
    if (family != FAMILY_NONE && family != FAMILY_INIT)
        return COUNT_RETAINED;
    return sent_attribute(send, "cf_returns_retained") ? COUNT_RETAINED : COUNT_NOT_RETAINED;
}

static Count count_of_variable(const Symbol *variable)
{
    if (variable == NULL || variable->kind != SYMBOL_VARIABLE || !variable->has_linkage ||
        variable->is_defined || variable->is_internal ||
        !(variable->type->qualifiers & QUALIFIER_CONST))
        return COUNT_UNKNOWN;
    return is_in_system_header(variable->word.location) ? COUNT_IRRELEVANT : COUNT_NOT_RETAINED;
}

static Count count_of_either(Count left, Count right)
{
    if (left == COUNT_IRRELEVANT || right == COUNT_IRRELEVANT)
        return left == COUNT_IRRELEVANT ? right : left;
    return left == right ? left : COUNT_UNKNOWN;
}

static Count count_of(const Expression *value)
{
    value = expression_bare(value);
    if (constant_is_null(value) || value->kind == EXPRESSION_OBJC_STRING)
        return COUNT_IRRELEVANT;
    switch (value->kind) {
    case EXPRESSION_CAST:
    case EXPRESSION_CONVERT:
        return value->bridge <= BRIDGE_PLAIN && type_is_pointer(value->left->type)
                   ? count_of(value->left)
                   : COUNT_UNKNOWN;
    case EXPRESSION_UNARY:
        return value->operation == OPERATOR_EXTENSION ? count_of(value->left) : COUNT_UNKNOWN;
    case EXPRESSION_BINARY:
        return value->operation == OPERATOR_COMMA ? count_of(value->right) : COUNT_UNKNOWN;
    case EXPRESSION_CONDITIONAL:
        return value->left != NULL ? count_of_either(count_of(value->left), count_of(value->right))
                                   : COUNT_UNKNOWN;
    case EXPRESSION_STATEMENTS:
        return list_last(value->body->statements)->kind == STATEMENT_EXPRESSION
                   ? count_of(list_last(value->body->statements)->value)
                   : COUNT_UNKNOWN;
    case EXPRESSION_NAME:
        return count_of_variable(value->symbol);
    case EXPRESSION_CALL:
        return count_of_call(value);
    case EXPRESSION_MESSAGE:
    case EXPRESSION_ACCESSOR:
        return count_of_send(value->send);
    default:
        return COUNT_UNKNOWN;
    }
}

/* ---- Conversions without a bridge ---- */

static bool is_bridge_between(Realm from, Realm to)
{
    return (from == REALM_RETAINABLE && to == REALM_BRIDGEABLE) ||
           (from == REALM_BRIDGEABLE && to == REALM_RETAINABLE);
}

static bool keeps_ownership(Type *from, Type *to)
{
    unsigned given = type_innermost_element(from)->qualifiers & QUALIFIERS_OF_OWNERSHIP;
    unsigned wanted = type_innermost_element(to)->qualifiers & QUALIFIERS_OF_OWNERSHIP;
    if ((given | wanted) & QUALIFIER_WEAK)
        return given == wanted;
    return given == wanted || given == 0 || wanted == 0 ||
           (type_innermost_element(to)->qualifiers & QUALIFIER_CONST);
}

static const char *complaint_about(const Expression *value, Type *source, Type *target,
                                   bool is_cast)
{
    Realm from = realm_of(source);
    Realm to = realm_of(target);
    if (from == REALM_INDIRECT && to == REALM_INDIRECT)
        return keeps_ownership(source->base, target->base)
                   ? NULL
                   : "changes retain/release properties of pointer";
    if (from == to || (from <= REALM_BRIDGEABLE && to <= REALM_BRIDGEABLE) ||
        type_is_integer(target) || constant_is_null(value))
        return NULL;
    if (from == REALM_INDIRECT && to == REALM_BRIDGEABLE &&
        (is_cast || target->base->kind == TYPE_VOID))
        return NULL;
    if (from == REALM_BRIDGEABLE && to == REALM_INDIRECT && is_cast)
        return NULL;
    if (!is_bridge_between(from, to))
        return "is disallowed with ARC";
    return count_of(value) == COUNT_UNKNOWN
               ? "requires a bridged cast: __bridge, __bridge_retained or __bridge_transfer"
               : NULL;
}

bool check_ownership_conversion(Checker *checker, const Expression *value, Type *target,
                                const Expression *cast)
{
    Location location = cast != NULL ? cast->location : value->location;
    Type *source = value_type(checker, value);
    /* Without ARC only __weak is at stake, and a cast may drop it. */
    bool is_checked =
        checker->options->arc ||
        (cast == NULL && realm_of(source) == REALM_INDIRECT && realm_of(target) == REALM_INDIRECT);
    if (!is_checked || checker->unevaluated_depth > 0 || is_in_system_header(location))
        return true;
    const char *complaint = complaint_about(value, source, target, cast != NULL);
    if (complaint != NULL) {
        error_at(checker, location, "%s of '%s' to '%s' %s",
                 cast != NULL ? "cast" : "implicit conversion", describe(checker, source),
                 describe(checker, target), complaint);
    }
    return complaint == NULL;
}

Bridge implied_bridge(const Checker *checker, const Expression *value, Type *target)
{
    bool is_taken_over = checker->options->arc && realm_of(target) == REALM_RETAINABLE &&
                         realm_of(value->type) == REALM_BRIDGEABLE &&
                         count_of(value) == COUNT_RETAINED;
    return is_taken_over ? BRIDGE_TRANSFER : BRIDGE_NONE;
}

bool is_unbridged_cast(const Expression *expression)
{
    return expression->kind == EXPRESSION_CAST && expression->bridge == BRIDGE_NONE &&
           realm_of(expression->type) == REALM_BRIDGEABLE &&
           realm_of(expression->left->type) == REALM_RETAINABLE;
}

/* ---- Bridged casts ---- */

void check_bridge(Checker *checker, Expression *cast)
{
    static const char *const words[] = {[BRIDGE_PLAIN] = "__bridge",
                                        [BRIDGE_RETAINED] = "__bridge_retained",
                                        [BRIDGE_TRANSFER] = "__bridge_transfer"};
    Bridge bridge = cast->bridge;
    if (!checker->options->arc) {
        if (bridge != BRIDGE_PLAIN) {
            warn_at(checker, cast->location, "arc-bridge-casts-disallowed-in-nonarc",
                    "'%s' casts have no effect without -fobjc-arc", words[bridge]);
        }
        cast->bridge = BRIDGE_NONE;
        return;
    }
    Type *source = value_type(checker, cast->left);
    Bridge backwards = realm_of(source) == REALM_RETAINABLE ? BRIDGE_TRANSFER : BRIDGE_RETAINED;
    if (!is_bridge_between(realm_of(source), realm_of(cast->type)) || bridge == backwards) {
        error_at(checker, cast->location, "incompatible types casting '%s' to '%s' with a %s cast",
                 describe(checker, source), describe(checker, cast->type), words[bridge]);
    }
    if (bridge != BRIDGE_PLAIN)
        note_call(checker, cast);
}
