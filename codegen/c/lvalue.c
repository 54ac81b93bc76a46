/* Members and elements. */
#include "codegen/c/lvalue.h"

#include "codegen/writer.h"

Code *lower_member(Writer *writer, const Expression *member)
{
    const Expression *whole = member->left;
    if (member->kind == EXPRESSION_DOT)
        return code(writer, "%p.%s", borrow(writer, whole->type, lower_operand(writer, whole)),
                    member->name);
    Code *pointer = lower_expression(writer, whole);
    return code(writer, "%p->%s",
                whole->kind == EXPRESSION_CONVERT ? code(writer, "(%p)", pointer) : pointer,
                member->name);
}

Code *lower_index(Writer *writer, const Expression *index)
{
    Code *array = lower_expression(writer, index->left);
    return code(writer, "%p[%p]", array, lower_expression(writer, index->right));
}
