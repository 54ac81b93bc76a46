/* The ways to ask for an expression's value: as it comes, borrowed, owned or discarded. */
#include "codegen/writer.h"

Value lower_value(Writer *writer, const Expression *expression)
{
    Value value = lower_operand(writer, expression);
    Type *type = expression->type;
    bool is_in_memory =
        expression->is_lvalue || expression_bare(expression)->kind == EXPRESSION_DOT;
    if (!is_in_memory || writer->frame->is_uncounted)
        return value;
    if (type->kind == TYPE_RECORD && has_weak_parts(type))
        return (Value){.code = own(writer, type, value), .is_owned = true};
    return is_weak(type) ? load_weak(writer, value.code) : value;
}

Code *lower_expression(Writer *writer, const Expression *expression)
{
    return borrow(writer, expression->type, lower_value(writer, expression));
}

Code *lower_owned(Writer *writer, const Expression *expression)
{
    const Expression *bare = expression_bare(expression);
    if (bare->kind == EXPRESSION_COMPOUND && bare->type->kind == TYPE_RECORD &&
        is_counted(writer, bare->type))
        return lower_owned_literal(writer, bare);
    Value value = lower_value(writer, expression);
    if (!is_counted(writer, expression->type) || is_immortal(expression))
        return borrow(writer, expression->type, value);
    return own(writer, expression->type, value);
}

Code *lower_discarded(Writer *writer, const Expression *expression)
{
    const Expression *bare = expression_bare(expression);
    if (is_accessor_update(bare))
        return at(writer, bare->location, lower_accessor_update(writer, bare, true).code);
    Value value = drop_result(writer, lower_value(writer, expression));
    Code *lowered = borrow(writer, expression->type, value);
    bool ends_idly = value.is_owned ? expression->type->kind == TYPE_RECORD : value.ends_idly;
    return ends_idly ? code(writer, "(void)%p", grouped(writer, expression, lowered)) : lowered;
}
