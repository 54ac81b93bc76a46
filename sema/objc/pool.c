/* A receiver of type id may be sent any method in view. The pool holds them all by selector, and
 * chooses among those of one name as clang does, since the choice decides how the arguments and the
 * result travel. */
#include <assert.h>
#include <string.h>

#include "sema/checker.h"

/* A send chooses among the first signatures of its selector, up to this many, which bounds its
 * cost. */
enum { MOST_SIGNATURES = 64 };

typedef struct {
    MethodList all;
    MethodList signatures;
    unsigned declaration_count;
} Namesakes;

typedef bool (*TypesMatch)(Type *left, Type *right);

static bool methods_match(const Checker *checker, const Method *left, const Method *right,
                          TypesMatch match)
{
    SymbolList first = left->type->parameters;
    SymbolList second = right->type->parameters;
    bool is_arc = checker->options->arc;
    if (first.count != second.count || !match(left->type->base, right->type->base) ||
        (is_arc && (left->type->returns_retained != right->type->returns_retained ||
                    left->consumes_self != right->consumes_self)))
        return false;
    for (unsigned index = 0; index < first.count; index++) {
        if (!match(first.items[index]->type, second.items[index]->type) ||
            (is_arc && first.items[index]->is_consumed != second.items[index]->is_consumed))
            return false;
    }
    return true;
}

static bool is_unavailable(const Method *method)
{
    return attribute_find(method->attributes, "unavailable") != NULL;
}

static void add_signature(Checker *checker, MethodList *signatures, Method *method)
{
    for_each (other, *signatures) {
        if (is_unavailable(other) == is_unavailable(method) &&
            methods_match(checker, other, method, type_compatible))
            return;
    }
    if (signatures->count < MOST_SIGNATURES)
        list_add(checker->arena, signatures, method);
}

void pool_add(Checker *checker, Method *method)
{
    Table *pool = &checker->method_pool[method->side];
    Namesakes *namesakes = table_get(pool, method->selector);
    if (namesakes == NULL) {
        namesakes = arena_allocate(checker->arena, sizeof *namesakes);
        table_set(checker->arena, pool, method->selector, namesakes);
    }
    list_add(checker->arena, &namesakes->all, method);
    namesakes->declaration_count += method->function == NULL && method->provision == NULL;
    add_signature(checker, &namesakes->signatures, method);
}

static Namesakes namesakes_of(Checker *checker, Side side, Name selector)
{
    const Namesakes *namesakes = table_get(&checker->method_pool[side], selector);
    return namesakes != NULL ? *namesakes : (Namesakes){0};
}

MethodList pool_methods(Checker *checker, Side side, Name selector)
{
    return namesakes_of(checker, side, selector).signatures;
}

MethodList pool_methods_near(Checker *checker, const Class *class, Side side, Name selector)
{
    MethodList near = {0};
    MethodList all = namesakes_of(checker, side, selector).all;
    for_each (method, all) {
        if (method->class == NULL || class_descends_from(method->class, class) ||
            class_descends_from(class, method->class))
            add_signature(checker, &near, method);
    }
    return near;
}

bool pool_has_only(Checker *checker, const Method *method)
{
    return namesakes_of(checker, method->side, method->selector).declaration_count <= 1;
}

/* ---- Choosing ---- */

static bool accepts(Checker *checker, const Method *method, ExpressionList arguments)
{
    SymbolList parameters = method->type->parameters;
    if (arguments.count < parameters.count ||
        (arguments.count > parameters.count && !method->type->is_variadic))
        return false;
    for (unsigned index = 0; index < parameters.count; index++) {
        if (fit_of(checker, arguments.items[index], parameters.items[index]->type) != FIT_WELL)
            return false;
    }
    return true;
}

/* Without arguments to go by, the most general result wins. */
Method *pool_choose(Checker *checker, MethodList methods, ExpressionList arguments)
{
    assert(methods.count > 0);
    for_each (method, methods) {
        if (arguments.count == 0 ? type_is_id(method->type->base)
                                 : accepts(checker, method, arguments))
            return method;
    }
    return methods.items[0];
}

static bool match_loosely(Type *left, Type *right);

static bool fields_match_loosely(const Record *left, const Record *right)
{
    if (left->kind != right->kind || left->fields.count != right->fields.count)
        return false;
    for (unsigned index = 0; index < left->fields.count; index++) {
        if (!match_loosely(left->fields.items[index]->type, right->fields.items[index]->type))
            return false;
    }
    return true;
}

static bool match_loosely(Type *left, Type *right)
{
    if (left->kind == TYPE_UNKNOWN || right->kind == TYPE_UNKNOWN || type_compatible(left, right))
        return true;
    if (!type_is_complete(left) || !type_is_complete(right) || left->kind == TYPE_VOID ||
        right->kind == TYPE_VOID || type_size(left) != type_size(right) ||
        type_alignment(left) != type_alignment(right))
        return false;
    if (left->kind == TYPE_RECORD && right->kind == TYPE_RECORD)
        return fields_match_loosely(left->record, right->record);
    return (type_is_pointer(left) && type_is_pointer(right)) ||
           (type_is_integer(left) && type_is_integer(right)) ||
           (left->kind == right->kind && left->kind != TYPE_ARRAY);
}

/* -length may differ in its result, since so many classes have one. */
static bool is_tolerated(const Method *chosen)
{
    return chosen->side == SIDE_INSTANCE && strcmp(chosen->selector, "length") == 0 &&
           type_is_integer(chosen->type->base);
}

static void report_ambiguity(Checker *checker, Location use, const Method *chosen,
                             const Method *other)
{
    if (checker->options->arc) {
        error_at(checker, use,
                 "multiple methods named '%s' found with mismatched result or parameter types; "
                 "cast the receiver",
                 chosen->selector);
    } else {
        warn_at(checker, use, "objc-multiple-method-names", "multiple methods named '%s' found",
                chosen->selector);
    }
    note_at(checker, chosen->location, "one possibility");
    note_at(checker, other->location, "also found");
}

void pool_check_choice(Checker *checker, MethodList methods, const Method *chosen, Location use)
{
    for_each (other, methods) {
        if (!is_unavailable(other) && !is_tolerated(chosen) &&
            !methods_match(checker, chosen, other, match_loosely)) {
            report_ambiguity(checker, use, chosen, other);
            return;
        }
    }
}
