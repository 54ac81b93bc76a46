/* Operators and casts. The tree keeps the source's parentheses, and whatever replaces an operand is
 * itself a primary expression, so precedence needs no more thought. */
#include "codegen/writer.h"

Code *grouped(Writer *writer, const Expression *expression, Code *lowered)
{
    while (expression->kind == EXPRESSION_CONVERT)
        expression = expression->left;
    bool is_loose = expression->kind == EXPRESSION_BINARY ||
                    expression->kind == EXPRESSION_ASSIGN ||
                    expression->kind == EXPRESSION_CONDITIONAL;
    return is_loose ? code(writer, "(%p)", lowered) : lowered;
}

Value lower_unary(Writer *writer, const Expression *unary)
{
    const Expression *operand = unary->left;
    const char *spelling = operator_spelling(unary->operation);
    if (unary->operation == OPERATOR_EXTENSION) {
        Value value = lower_operand(writer, operand);
        value.code = code(writer, "__extension__ %p", value.code);
        return value;
    }
    Code *lowered = unary->operation == OPERATOR_BIT_AND && operand->is_lvalue
                        ? lower_operand(writer, operand).code
                        : lower_expression(writer, operand);
    if (unary->kind == EXPRESSION_POSTFIX)
        return (Value){.code =
                           mirror_postfix(writer, unary, code(writer, "%p%s", lowered, spelling))};
    bool could_fuse = operand->kind == EXPRESSION_UNARY || operand->kind == EXPRESSION_LABEL;
    lowered = code(writer, "%s%s%p", spelling, could_fuse ? " " : "", lowered);
    bool stores = unary->operation == OPERATOR_INCREMENT || unary->operation == OPERATOR_DECREMENT;
    return (Value){.code = stores ? mirror_store(writer, operand, lowered) : lowered};
}

static Value lower_conditionally(Writer *writer, const Expression *expression)
{
    writer->frame->expression->conditional_depth++;
    Value value = lower_value(writer, expression);
    writer->frame->expression->conditional_depth--;
    return value;
}

static Code *borrow_conditionally(Writer *writer, Type *type, Value value)
{
    writer->frame->expression->conditional_depth++;
    Code *borrowed = borrow(writer, type, value);
    writer->frame->expression->conditional_depth--;
    return borrowed;
}

static Code *infix(Writer *writer, const Expression *binary, Code *left, Code *right)
{
    Code *sign = code(writer, "%s%s", operator_spelling(binary->operation),
                      binary->kind == EXPRESSION_ASSIGN ? "=" : "");
    return code(writer, "%p %p %p", left, at(writer, binary->location, sign), right);
}

static bool order_shows(const Writer *writer, const Expression *left, const Expression *right)
{
    return keeps_order(writer) && (left->has_effects || right->has_effects) &&
           steadiness(right) != STEADY_ALWAYS && steadiness(left) != STEADY_ALWAYS;
}

Value lower_binary(Writer *writer, const Expression *binary)
{
    if (binary->operation == OPERATOR_COMMA) {
        Code *first = lower_discarded(writer, binary->left);
        Value last = lower_value(writer, binary->right);
        last.code = code(writer, "(%p, %p)", first, last.code);
        return last;
    }
    Code *left = lower_expression(writer, binary->left);
    if (binary->operation == OPERATOR_AND || binary->operation == OPERATOR_OR) {
        Value right = lower_conditionally(writer, binary->right);
        return (Value){.code = infix(writer, binary, left,
                                     borrow_conditionally(writer, binary->right->type, right))};
    }
    Code *steps = commas(writer);
    if (order_shows(writer, binary->left, binary->right))
        left = hold_operand(writer, steps, binary->left, "left", left);
    Code *right = lower_expression(writer, binary->right);
    return (Value){.code = after_steps(writer, steps, infix(writer, binary, left, right))};
}

static bool is_delegate_init_stored(const Writer *writer, const Expression *assignment)
{
    const Expression *target = expression_bare(assignment->left);
    const Expression *source = expression_bare(assignment->right);
    return source->kind == EXPRESSION_MESSAGE && source->send->is_delegate_init &&
           target->kind == EXPRESSION_NAME && target->symbol == writer->frame->function->self;
}

/* The right side goes first. It may even move the left, by copying a block. */
Value lower_assignment(Writer *writer, const Expression *assignment)
{
    const Expression *target = assignment->left;
    const Expression *source = assignment->right;
    if (is_delegate_init_stored(writer, assignment))
        return lower_value(writer, source);
    Code *steps = commas(writer);
    /* As in clang, a literal that is assigned is copied, and lives on to the end of its scope. */
    bool is_copied = expression_bare(source)->kind == EXPRESSION_COMPOUND &&
                     target->type->kind == TYPE_RECORD && is_counted(writer, target->type);
    Code *value = is_copied ? own(writer, target->type, lower_value(writer, source))
                            : lower_for_store(writer, target->type, source);
    bool may_interfere = source->has_effects || source->type->kind == TYPE_BLOCK;
    if (keeps_order(writer) && may_interfere && !has_steady_address(target))
        value = hold_operand(writer, steps, source, "right", value);
    Code *lvalue = lower_operand(writer, target).code;
    bool is_managed = store_wants_owned(writer, target->type) || is_weak(target->type);
    Code *stored = is_managed ? store(writer, target->type, lvalue, value)
                              : infix(writer, assignment, lvalue, value);
    return (Value){.code = after_steps(writer, steps, mirror_store(writer, target, stored)),
                   .ends_idly = is_managed && target->type->kind == TYPE_RECORD};
}

static Code *settle_arm(Writer *writer, const Expression *arm, Value value, bool is_owned)
{
    if (!is_owned)
        return borrow_conditionally(writer, arm->type, value);
    return is_immortal(arm) ? value.code : own(writer, arm->type, value);
}

/* If either arm gives an owned value, both must. */
Value lower_conditional(Writer *writer, const Expression *conditional)
{
    bool has_middle = conditional->left != NULL;
    const Expression *first = has_middle ? conditional->left : conditional->condition;
    Code *condition = has_middle ? lower_expression(writer, conditional->condition) : NULL;
    Value left = lower_conditionally(writer, first);
    Value right = lower_conditionally(writer, conditional->right);
    bool is_owned = (left.is_owned || right.is_owned) && is_counted(writer, conditional->type);
    Code *when_true = settle_arm(writer, first, left, is_owned);
    Code *when_false = settle_arm(writer, conditional->right, right, is_owned);
    Code *middle = has_middle ? code(writer, "%p ? %p :", condition, when_true)
                              : code(writer, "%p ?:", when_true);
    /* gcc warns of "!block ?: block()". */
    if (!has_middle && conditional->type->kind == TYPE_VOID)
        middle = code(writer, "%p ? (void)0 :", when_true);
    return (Value){.code = code(writer, "%p %p", middle, when_false),
                   .is_owned = is_owned,
                   .ends_idly = left.ends_idly || right.ends_idly};
}

/* A block that becomes an id is copied, since nothing would know to copy it later. */
static Value convert_object(Writer *writer, const Expression *cast)
{
    const Expression *operand = cast->left;
    Value value = lower_value(writer, operand);
    if (!is_counted(writer, cast->type))
        return (Value){.code = borrow(writer, operand->type, value)};
    if (operand->type->kind == TYPE_BLOCK && cast->type->kind != TYPE_BLOCK &&
        !is_immortal(operand))
        return (Value){.code = own(writer, operand->type, value), .is_owned = true};
    return value;
}

Value lower_cast(Writer *writer, const Expression *cast)
{
    const Expression *operand = cast->left;
    if (type_is_retainable(cast->type) && type_is_retainable(operand->type))
        return convert_object(writer, cast);
    bool is_written = cast->kind == EXPRESSION_CAST;
    Bridge bridge = cast->bridge;
    Code *value;
    if (cast->type->kind == TYPE_VOID)
        value = lower_discarded(writer, operand);
    else if (bridge == BRIDGE_PLAIN)
        value = borrow(writer, operand->type,
                       leave_result_in_pool(writer, lower_value(writer, operand)));
    else
        value = bridge == BRIDGE_RETAINED ? lower_owned(writer, operand)
                                          : lower_expression(writer, operand);
    Type *type = is_written ? cast->type_name->type : plain_type(writer, cast->type);
    if (type->kind == TYPE_RECORD && !is_written)
        return (Value){.code = value};
    return (Value){.code =
                       code(writer, "(%p)%p", spell(writer, type), grouped(writer, operand, value)),
                   .is_owned = bridge == BRIDGE_TRANSFER && is_counted(writer, cast->type)};
}
