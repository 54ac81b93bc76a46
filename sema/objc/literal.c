/* The expressions that start with '@'. Most stand for a message to a class of Foundation. */
#include <string.h>
#include <utf8proc.h>

#include "sema/checker.h"
#include "sema/encoding.h"
#include "sema/objc/rules/rules.h"

static Class *literal_class(Checker *checker, const Expression *literal, const char *name)
{
    return require_class(checker, (Word){literal->location, name_of(checker, name)},
                         "which this literal needs");
}

static Expression *class_expression(Checker *checker, const Class *class, Location location)
{
    Expression *receiver = expression_new(checker, EXPRESSION_TYPE, location, class->symbol->type);
    receiver->type_name = arena_new(checker->arena, TypeName, .type = class->symbol->type);
    return receiver;
}

/* The send that makes the literal, which gets the type of the class. NULL after an error. */
static Send *factory_send(Checker *checker, Expression *literal, const char *class_name,
                          const char *selector)
{
    Class *class = literal_class(checker, literal, class_name);
    if (class == NULL)
        return NULL;
    Receiver receiver =
        check_receiver(checker, class_expression(checker, class, literal->location));
    Method *method = lookup_method(checker, receiver.lookup, name_of(checker, selector));
    if (method == NULL) {
        error_at(checker, literal->location, "declaration of '%s' is missing in the %s class",
                 selector, class_name);
        return NULL;
    }
    if (method->class != class) {
        method = arena_copy(checker->arena, method, sizeof *method);
        method->class = class;
    }
    literal->type = receiver.instance;
    note_call(checker, literal);
    return make_send(checker, &receiver, method, literal->location);
}

/* For a class that need not be declared. */
static Type *pointer_to_named(Checker *checker, const char *name)
{
    const Symbol *symbol = scope_find(checker, name_of(checker, name));
    bool is_class = symbol != NULL && symbol->kind == SYMBOL_CLASS && symbol->type->class != NULL;
    return is_class ? object_pointer_to(checker, symbol->type->class) : checker->unit->id;
}

/* ---- Boxes ---- */

static const char *number_selector(Checker *checker, const Expression *value)
{
    static const char *const aliases[][2] = {
        {"BOOL", "Bool"}, {"NSInteger", "Integer"}, {"NSUInteger", "UnsignedInteger"}};
    static const char *const names[SCALAR_UNKNOWN] = {
        [SCALAR_BOOL] = "Bool",
        [SCALAR_CHAR] = "Char",
        [SCALAR_PLAIN_UNSIGNED_CHAR] = "UnsignedChar",
        [SCALAR_SIGNED_CHAR] = "Char",
        [SCALAR_UNSIGNED_CHAR] = "UnsignedChar",
        [SCALAR_SHORT] = "Short",
        [SCALAR_UNSIGNED_SHORT] = "UnsignedShort",
        [SCALAR_INT] = "Int",
        [SCALAR_UNSIGNED] = "UnsignedInt",
        [SCALAR_LONG] = "Long",
        [SCALAR_UNSIGNED_LONG] = "UnsignedLong",
        [SCALAR_LONG_LONG] = "LongLong",
        [SCALAR_UNSIGNED_LONG_LONG] = "UnsignedLongLong",
        [SCALAR_FLOAT] = "Float",
        [SCALAR_DOUBLE] = "Double",
    };
    value = expression_bare(value);
    Type *type = value->type->kind == TYPE_ENUM ? value->type->record->underlying : value->type;
    const char *name =
        type->kind == TYPE_INTEGER || type->kind == TYPE_FLOATING ? names[type->scalar] : NULL;
    if (value->kind == EXPRESSION_CHARACTER && value->characters->encoding == ENCODING_BYTES)
        name = "Char";
    for (const Symbol *alias = type->alias; name != NULL && alias != NULL;
         alias = alias->type->alias) {
        for (size_t index = 0; index < sizeof aliases / sizeof *aliases; index++) {
            if (strcmp(alias->word.name, aliases[index][0]) == 0)
                name = aliases[index][1];
        }
    }
    return name != NULL ? arena_format(checker->arena, "numberWith%s:", name) : NULL;
}

static bool is_boxable(Type *type)
{
    if (type->kind != TYPE_RECORD)
        return false;
    return type->record->is_boxable ||
           (type->alias != NULL && attribute_find(type->alias->attributes, "objc_boxable") != NULL);
}

static void box_by_message(Checker *checker, Expression *box, const char *class_name,
                           const char *selector)
{
    Send *send = factory_send(checker, box, class_name, selector);
    if (send == NULL)
        return;
    list_add(checker->arena, &box->arguments, box->left);
    box->kind = EXPRESSION_MESSAGE;
    box->name = send->selector;
    box->left = class_expression(checker, send->method->class, box->location);
    box->send = send;
    convert_arguments(checker, box, send->type);
}

static bool is_utf8_string(const Expression *value)
{
    if (value->kind != EXPRESSION_STRING || value->characters->encoding != ENCODING_BYTES)
        return false;
    const Characters *characters = value->characters;
    for (unsigned index = 0; index < characters->count;) {
        utf8proc_uint8_t bytes[4] = {0};
        for (unsigned next = 0; next < sizeof bytes && index + next < characters->count; next++)
            bytes[next] = (utf8proc_uint8_t)characters->units[index + next];
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t size = utf8proc_iterate(bytes, sizeof bytes, &character);
        if (size < 0)
            return false;
        index += (unsigned)size;
    }
    return true;
}

/* @("text") is the constant @"text". */
static void box_as_constant(Checker *checker, Expression *box)
{
    Expression constant = *expression_bare(box->left);
    constant.kind = EXPRESSION_OBJC_STRING;
    constant.is_lvalue = false;
    constant.type = pointer_to_named(checker, "NSString");
    expression_replace(box, &constant);
}

static void check_box(Checker *checker, Expression *box)
{
    Type *type = check_value(checker, box->left);
    const char *selector = number_selector(checker, box->left);
    if (selector != NULL)
        box_by_message(checker, box, "NSNumber", selector);
    else if (is_utf8_string(expression_bare(box->left)))
        box_as_constant(checker, box);
    else if (type->kind == TYPE_POINTER && type->base->kind == TYPE_INTEGER &&
             (type->base->scalar == SCALAR_CHAR ||
              type->base->scalar == SCALAR_PLAIN_UNSIGNED_CHAR))
        box_by_message(checker, box, "NSString", "stringWithUTF8String:");
    else if (is_boxable(type))
        box->send = factory_send(checker, box, "NSValue", "valueWithBytes:objCType:");
    else if (type->kind != TYPE_UNKNOWN)
        error_at(checker, box->location, "illegal type '%s' used in a boxed expression",
                 describe(checker, type));
    else if (checker->source->error_count == 0)
        error_at(checker, box->location, "the type of this boxed expression is not known; cast it");
}

/* ---- Collections ---- */

static Expression *check_element(Checker *checker, Expression *element)
{
    Type *type = check_value(checker, element);
    ExpressionKind kind = expression_bare(element)->kind;
    if (type_is_retainable(type) || type->kind == TYPE_UNKNOWN)
        return convert(checker, element, checker->unit->id, USE_PASSING);
    if (kind == EXPRESSION_STRING || kind == EXPRESSION_NUMBER || kind == EXPRESSION_BOOLEAN) {
        error_at(checker, element->location, "%s literal must be prefixed by '@'",
                 kind == EXPRESSION_STRING ? "string" : "numeric");
    } else {
        error_at(checker, element->location,
                 "collection element of type '%s' is not an Objective-C object",
                 describe(checker, type));
    }
    return element;
}

static void check_collection(Checker *checker, Expression *literal)
{
    for (unsigned index = 0; index < literal->arguments.count; index++)
        literal->arguments.items[index] = check_element(checker, literal->arguments.items[index]);
    literal->send = literal->kind == EXPRESSION_ARRAY
                        ? factory_send(checker, literal, "NSArray", "arrayWithObjects:count:")
                        : factory_send(checker, literal, "NSDictionary",
                                       "dictionaryWithObjects:forKeys:count:");
}

/* ---- The rest ---- */

/* A system header may come before the class of -fconstant-string-class, and means Foundation's. */
static Type *string_type(Checker *checker, const Expression *literal)
{
    const char *custom = checker->options->string_class;
    if (custom == NULL || is_in_system_header(literal->location))
        return pointer_to_named(checker, "NSString");
    Class *class = literal_class(checker, literal, custom);
    return class != NULL ? object_pointer_to(checker, class) : checker->unit->id;
}

static void check_selector(Checker *checker, Expression *selector)
{
    Name name = selector->name;
    if (is_forbidden_by_arc(checker, name)) {
        error_at(checker, selector->location, "ARC forbids use of '%s' in a @selector", name);
    } else if (pool_methods(checker, SIDE_INSTANCE, name).count == 0 &&
               pool_methods(checker, SIDE_CLASS, name).count == 0) {
        warn_at(checker, selector->location, "undeclared-selector", "undeclared selector '%s'",
                name);
    }
    check_selector_expression(checker, name, selector->location);
    selector->type = checker->unit->selector;
    note_run_time(checker);
}

static void check_protocol(Checker *checker, Expression *expression)
{
    Protocol *protocol = require_protocol(checker, (Word){expression->location, expression->name});
    if (protocol != NULL && !protocol->is_defined) {
        error_at(checker, expression->location,
                 "@protocol is using a forward protocol declaration of '%s'", expression->name);
        note_at(checker, protocol->word.location, "declared here");
    } else if (protocol != NULL) {
        check_protocol_expression(checker, protocol, expression->location);
    }
    expression->protocol = protocol;
    expression->type = pointer_to_named(checker, "Protocol");
    note_run_time(checker);
}

static void check_encode(Checker *checker, Expression *encode)
{
    Type *type = resolve_type_name(checker, encode->type_name);
    if (type->kind == TYPE_RECORD && !type_is_complete(type))
        error_at(checker, encode->location, "'@encode' of incomplete type '%s'",
                 describe(checker, type));
    make_string_literal(checker, encode, encode_type(checker->arena, type));
}

void check_objc_literal(Checker *checker, Expression *literal)
{
    checker->unit->is_objective_c = true;
    switch (literal->kind) {
    case EXPRESSION_OBJC_STRING:
        literal->type = string_type(checker, literal);
        break;
    case EXPRESSION_SELECTOR:
        check_selector(checker, literal);
        break;
    case EXPRESSION_PROTOCOL:
        check_protocol(checker, literal);
        break;
    case EXPRESSION_ENCODE:
        check_encode(checker, literal);
        break;
    case EXPRESSION_BOXED:
        check_box(checker, literal);
        break;
    case EXPRESSION_ARRAY:
    case EXPRESSION_DICTIONARY:
        check_collection(checker, literal);
        break;
    default:
        error_at(checker, literal->location, "expected an expression");
    }
}
