/* Arithmetic whose result is undefined, or is not what the operator seems to promise. */
#include "sema/warnings/topics.h"

static bool is_signed(Type *type)
{
    return type_is_integer(type) && !type_facts(type)->is_unsigned && type_size(type) <= 8;
}

static void check_division(Checker *checker, const Expression *division)
{
    __int128 divisor = 0;
    if (type_is_integer(division->left->type) && known_integer(division->right, &divisor) &&
        divisor == 0)
        warn_if_reached(checker, division, division->location, "division-by-zero",
                        "%s by zero is undefined",
                        division->operation == OPERATOR_DIVIDE ? "division" : "remainder");
}

static void check_shift(Checker *checker, const Expression *shift)
{
    Type *type = promoted_type(checker, shift->left);
    __int128 count = 0;
    __int128 value = 0;
    if (!type_is_integer(type) || !known_integer(shift->right, &count))
        return;
    long width = type_size(type) * 8;
    if (count < 0)
        warn_if_reached(checker, shift, shift->location, "shift-count-negative",
                        "shift count is negative");
    else if (count >= width)
        warn_if_reached(checker, shift, shift->location, "shift-count-overflow",
                        "shift count >= width of type");
    else if (shift->operation != OPERATOR_SHIFT_LEFT || !is_signed(type) ||
             !known_integer(shift->left, &value))
        return;
    else if (value < 0)
        warn_if_reached(checker, shift, shift->location, "shift-negative-value",
                        "shifting a negative signed value is undefined");
    else if (value << count >> width != 0)
        warn_at(checker, shift->location, "shift-overflow",
                "signed shift result requires more than the %ld bits of '%s'", width,
                describe(checker, type));
}

static void check_overflow(Checker *checker, const Expression *binary)
{
    __int128 left = 0;
    __int128 right = 0;
    __int128 result = 0;
    if (binary->kind != EXPRESSION_BINARY || !is_signed(binary->type) ||
        !known_integer(binary->right, &right) || !known_integer(binary->left, &left) ||
        !known_integer(binary, &result))
        return;
    __int128 exact = binary->operation == OPERATOR_MULTIPLY ? left * right
                     : binary->operation == OPERATOR_ADD    ? left + right
                                                            : left - right;
    if (exact != result)
        warn_if_reached(checker, binary, binary->location, "integer-overflow",
                        "overflow in expression; result is %s with type '%s'",
                        number_text(checker, result), describe(checker, binary->type));
}

static void check_string_sum(Checker *checker, const Expression *sum, const Expression *string,
                             const Expression *other)
{
    Type *type = value_type(checker, string);
    if (sum->kind != EXPRESSION_BINARY || type->kind != TYPE_POINTER)
        return;
    if (string->kind == EXPRESSION_STRING && !is_folded(string))
        warn_at(checker, sum->location, "string-plus-int",
                "adding '%s' to a string does not append to the string",
                describe(checker, value_type(checker, other)));
    if (other->kind == EXPRESSION_CHARACTER && type->base->kind == TYPE_INTEGER &&
        type_size(type->base) == 1)
        warn_at(checker, sum->location, "string-plus-char",
                "adding 'char' to a string pointer does not append to the string");
}

static bool is_plain_decimal(const Expression *expression)
{
    return expression->kind == EXPRESSION_NUMBER && expression->text[0] != '0' &&
           !is_folded(expression);
}

static void check_power(Checker *checker, const Expression *binary)
{
    __int128 base = 0;
    if (is_plain_decimal(binary->left) && is_plain_decimal(binary->right) &&
        known_integer(binary->left, &base) && (base == 2 || base == 10) &&
        !is_in_macro(checker, binary->left->location))
        warn_at(checker, binary->location, "xor-used-as-pow",
                "'%s ^ %s' is an exclusive or, not a power", binary->left->text,
                binary->right->text);
}

static bool is_enumerator(const Expression *expression)
{
    return expression->kind == EXPRESSION_NAME && expression->symbol != NULL &&
           expression->symbol->kind == SYMBOL_ENUMERATOR;
}

static void check_logical_constant(Checker *checker, const Expression *binary)
{
    __int128 value = 0;
    bool is_and = binary->operation == OPERATOR_AND;
    if (type_is_integer(binary->left->type) && !is_boolean(binary->left->type) &&
        !is_enumerator(binary->left) && !is_enumerator(binary->right) &&
        known_integer(binary->right, &value) && value != 0 && value != 1 &&
        !is_in_macro(checker, binary->location))
        warn_at(checker, binary->location, "constant-logical-operand",
                "use of logical '%s' with constant operand; use '%s' for a bitwise operation",
                operator_spelling(binary->operation), is_and ? "&" : "|");
}

static void check_masked_object(Checker *checker, const Expression *binary)
{
    const Expression *object = without_casts(binary->left);
    if (binary->kind != EXPRESSION_BINARY || !type_is_object_pointer(object->type) ||
        without_casts(binary->right)->kind != EXPRESSION_NUMBER)
        return;
    bool is_performed =
        object->kind == EXPRESSION_MESSAGE && string_starts(object->name, "performSelector");
    warn_at(checker, binary->location,
            is_performed ? "deprecated-objc-pointer-introspection-performSelector"
                         : "deprecated-objc-pointer-introspection",
            "bitmasking for introspection of Objective-C object pointers is strongly discouraged");
}

/* An integer beside a floating operand is converted to its type. */
static void check_mixed_operands(Checker *checker, const Expression *operation)
{
    Type *left = operation->left->type;
    Type *right = operation->right->type;
    if (operation->operation >= OPERATOR_AND)
        return;
    if (left->kind == TYPE_FLOATING && type_is_integer(right))
        warn_of_changed_value(checker, operation->right, value_type(checker, operation->left),
                              USE_ASSIGNING);
    else if (right->kind == TYPE_FLOATING && type_is_integer(left))
        warn_of_changed_value(checker, operation->left, value_type(checker, operation->right),
                              USE_ASSIGNING);
}

void warn_of_arithmetic(Checker *checker, const Expression *operation)
{
    check_mixed_operands(checker, operation);
    switch (operation->operation) {
    case OPERATOR_DIVIDE:
    case OPERATOR_REMAINDER:
        check_division(checker, operation);
        break;
    case OPERATOR_SHIFT_LEFT:
    case OPERATOR_SHIFT_RIGHT:
        check_shift(checker, operation);
        break;
    case OPERATOR_ADD:
        check_string_sum(checker, operation, operation->left, operation->right);
        check_string_sum(checker, operation, operation->right, operation->left);
        check_overflow(checker, operation);
        break;
    case OPERATOR_SUBTRACT:
    case OPERATOR_MULTIPLY:
        check_overflow(checker, operation);
        break;
    case OPERATOR_BIT_AND:
        check_masked_object(checker, operation);
        break;
    case OPERATOR_BIT_XOR:
        check_power(checker, operation);
        break;
    case OPERATOR_AND:
    case OPERATOR_OR:
        check_logical_constant(checker, operation);
        break;
    default:
        break;
    }
}

void warn_of_absolute_value(Checker *checker, const Expression *call)
{
    const char *name = library_name(call);
    if (!string_matches(name, "abs labs llabs fabsf fabs fabsl") || call->arguments.count != 1)
        return;
    Type *given = value_type(checker, as_written(call->arguments.items[0]));
    Type *taken = call->type;
    if ((!type_is_integer(given) && given->kind != TYPE_FLOATING) || !type_is_arithmetic(taken))
        return;
    if (type_is_integer(given) && type_facts(given)->is_unsigned)
        warn_at(checker, call->location, "absolute-value",
                "taking the absolute value of unsigned type '%s' has no effect",
                describe(checker, given));
    else if (type_is_integer(given) != type_is_integer(taken) ||
             type_size(given) > type_size(taken))
        warn_at(checker, call->location, "absolute-value",
                "absolute value function '%s' takes '%s', but is given '%s'", name,
                describe(checker, taken), describe(checker, given));
}
