/* The types and functions that exist before any header. A builtin function is cc's to check; sema
 * needs only the type of its result, and leaves that unknown for the rare ones. */
#include <string.h>

#include "sema/checker.h"
#include "support/text.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

static Type *declare_typedef(Checker *checker, const char *name, Type *type, bool needs_definition)
{
    Symbol *symbol = arena_new(checker->arena, Symbol, .kind = SYMBOL_TYPEDEF, .type = type,
                               .word.name = name_of(checker, name), .is_builtin = true);
    scope_declare(checker, symbol);
    if (needs_definition)
        add_item(checker, &symbol->items, (Item){.kind = ITEM_DECLARATION, .symbol = symbol});
    struct Type *alias = type_copy(checker->arena, type);
    alias->alias = symbol;
    return alias;
}

static Type *make_va_list(Checker *checker)
{
    static const char *const names[] = {"gp_offset", "fp_offset", "overflow_arg_area",
                                        "reg_save_area"};
    Record *record = record_new(checker, TAG_STRUCT, (Word){.name = "__va_list_tag"});
    Type *pointer = type_pointer(checker->arena, type_scalar(SCALAR_VOID));
    for (size_t index = 0; index < COUNT(names); index++) {
        Field *field = arena_new(checker->arena, Field, .word.name = name_of(checker, names[index]),
                                 .type = index < 2 ? type_scalar(SCALAR_UNSIGNED) : pointer,
                                 .width = NOT_A_BIT_FIELD);
        record_add_field(checker, record, field);
    }
    layout_record(record, false, 0);
    record->c_name = "__typeof__(**(__builtin_va_list *)0)"; /* gcc has no name for it. */
    return type_array(checker->arena, record->type, 1);
}

static void declare_object_types(Checker *checker)
{
    Unit *unit = checker->unit;
    Arena *arena = checker->arena;
    Type *object = arena_new(arena, struct Type, .kind = TYPE_OBJECT);
    Type *class = arena_new(arena, struct Type, .kind = TYPE_OBJECT, .is_class_object = true);
    unit->id = declare_typedef(checker, "id", type_pointer(arena, object), true);
    unit->class = declare_typedef(checker, "Class", type_pointer(arena, class), true);

    Record *selector =
        record_new(checker, TAG_STRUCT, (Word){.name = name_of(checker, "objc_selector")});
    scope_declare_tag(checker, selector);
    unit->selector = declare_typedef(checker, "SEL", type_pointer(arena, selector->type), true);

    struct Type *instancetype = type_copy(arena, unit->id);
    instancetype->is_instancetype = true;
    checker->instancetype = instancetype;
    declare_typedef(checker, "instancetype", instancetype, false);
    declare_class(checker, (Word){.name = name_of(checker, "Protocol")});
}

void declare_builtins(Checker *checker)
{
    static const struct {
        const char *name;
        ScalarKind kind;
    } scalars[] = {
        {"__int128_t", SCALAR_INT128},   {"__uint128_t", SCALAR_UNSIGNED_INT128},
        {"__float128", SCALAR_FLOAT128}, {"__float80", SCALAR_LONG_DOUBLE},
        {"_Float16", SCALAR_FLOAT16},    {"_Float32", SCALAR_FLOAT32},
        {"_Float64", SCALAR_FLOAT64},    {"_Float128", SCALAR_FLOAT128},
        {"_Float32x", SCALAR_FLOAT32X},  {"_Float64x", SCALAR_FLOAT64X},
        {"__bf16", SCALAR_FLOAT16},
    };
    for (size_t index = 0; index < COUNT(scalars); index++)
        declare_typedef(checker, scalars[index].name, type_scalar(scalars[index].kind), false);
    declare_typedef(checker, "__builtin_va_list", make_va_list(checker), false);
    declare_object_types(checker);
}

static const char *after_builtin_prefix(Name name)
{
    static const char *const prefixes[] = {"__builtin_", "__atomic_", "__sync_", "__c11_atomic_"};
    for (size_t index = 0; index < COUNT(prefixes); index++) {
        if (string_starts(name, prefixes[index]))
            return name + strlen(prefixes[index]);
    }
    return NULL;
}

bool is_builtin_function_name(Name name)
{
    return after_builtin_prefix(name) != NULL;
}

/* Whether words, which has a space on both sides of each, holds word. */
static bool is_among(Checker *checker, const char *word, const char *words)
{
    return strstr(words, arena_format(checker->arena, " %s ", word)) != NULL;
}

static Type *listed_result(Checker *checker, const char *name)
{
    static const struct {
        ScalarKind kind;
        const char *names;
    } results[] = {
        {SCALAR_VOID, " va_start va_end va_copy unreachable trap prefetch assume store store_n load"
                      " exchange clear init thread_fence signal_fence synchronize lock_release "},
        {SCALAR_BOOL, " add_overflow sub_overflow mul_overflow compare_exchange compare_exchange_n"
                      " compare_exchange_strong compare_exchange_weak test_and_set is_lock_free"
                      " always_lock_free bool_compare_and_swap "},
        {SCALAR_INT,
         " constant_p classify_type clz clzl clzll ctz ctzl ctzll ffs ffsl ffsll popcount"
         " popcountl popcountll parity parityl parityll isnan isinf isinf_sign isfinite"
         " isnormal fpclassify signbit signbitf signbitl isgreater isgreaterequal isless"
         " islessequal islessgreater isunordered va_arg_pack va_arg_pack_len LINE abs"
         " strcmp memcmp "},
        {SCALAR_LONG, " expect expect_with_probability "},
        {SCALAR_UNSIGNED_SHORT, " bswap16 "},
        {SCALAR_UNSIGNED, " bswap32 "},
        {SCALAR_UNSIGNED_LONG, " bswap64 object_size dynamic_object_size strlen "},
        {SCALAR_FLOAT, " inff huge_valf nanf "},
        {SCALAR_DOUBLE, " inf huge_val nan fabs sqrt "},
        {SCALAR_LONG_DOUBLE, " infl huge_vall nanl "},
    };
    for (size_t index = 0; index < COUNT(results); index++) {
        if (is_among(checker, name, results[index].names))
            return type_scalar(results[index].kind);
    }
    if (is_among(checker, name,
                 " alloca return_address frame_address assume_aligned memcpy memset "))
        return type_pointer(checker->arena, type_scalar(SCALAR_VOID));
    return NULL;
}

static Type *result_of(Checker *checker, const Expression *call)
{
    Name name = call->left->name;
    const char *stem = after_builtin_prefix(name);
    bool is_atomic = name[2] != 'b';
    bool is_c11_read = name[2] == 'c' && is_among(checker, stem, " load exchange ");
    Type *result = is_c11_read ? NULL : listed_result(checker, stem);
    if (result != NULL)
        return result;

    Type *first = call->arguments.count > 0 ? value_type(checker, call->arguments.items[0]) : NULL;
    if (is_atomic && first != NULL && first->kind == TYPE_POINTER)
        return type_of_value(checker->arena, first->base);
    if (first != NULL && first->kind == TYPE_FLOATING && strcmp(stem, "complex") == 0)
        return arena_new(checker->arena, struct Type, .kind = TYPE_COMPLEX, .base = first);
    const Symbol *library = scope_find(checker, name_of(checker, stem));
    if (library != NULL && library->kind == SYMBOL_FUNCTION)
        return library->type->base;
    return type_scalar(SCALAR_UNKNOWN);
}

static void check_choice(Checker *checker, Expression *call)
{
    Expression **arguments = call->arguments.items;
    bool takes_first = require_constant(checker, arguments[0]) != 0;
    check_unevaluated(checker, arguments[takes_first ? 2 : 1]);
    Expression choice = {.kind = EXPRESSION_PARENTHESES, .location = call->location};
    choice.left = arguments[takes_first ? 1 : 2];
    expression_replace(call, &choice);
    check_operand(checker, call);
}

void check_builtin_call(Checker *checker, Expression *call)
{
    const char *stem = after_builtin_prefix(call->left->name);
    if (strcmp(stem, "choose_expr") == 0 && call->arguments.count == 3) {
        check_choice(checker, call);
        return;
    }
    call->left->type = type_scalar(SCALAR_UNKNOWN);
    call->has_effects = !is_among(checker, stem,
                                  " constant_p expect inf inff infl nan nanf nanl"
                                  " huge_val huge_valf huge_vall complex ");
    for_each (argument, call->arguments) {
        check_value(checker, argument);
        call->has_effects |= argument->has_effects;
    }
    call->type = result_of(checker, call);
}

void check_type_builtin(Checker *checker, Expression *builtin)
{
    TypeList types = {0};
    for_each (argument, builtin->arguments) {
        if (argument->kind == EXPRESSION_TYPE) {
            argument->type = resolve_type_name(checker, argument->type_name);
            list_add(checker->arena, &types, argument->type);
        } else {
            check_value(checker, argument);
        }
    }
    if (types.count == 2) {
        builtin->type = type_scalar(SCALAR_INT);
        if (types.items[0]->kind != TYPE_UNKNOWN && types.items[1]->kind != TYPE_UNKNOWN)
            fold_to_number(checker, builtin, type_compatible(types.items[0], types.items[1]));
    } else if (types.count == 1) {
        builtin->type =
            infer_pointee_ownership(checker, type_of_value(checker->arena, types.items[0]),
                                    QUALIFIER_AUTORELEASING, builtin->location);
        builtin->has_effects = true;
    }
}
