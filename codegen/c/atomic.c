/* clang pads a small _Atomic struct to a power of two, so that the processor can handle it. gcc
 * does not, so the C has the padding written out, in a struct around the value. */
#include <string.h>

#include "codegen/c/builtin.h"
#include "codegen/writer.h"

Code *padded_struct_name(Writer *writer, Record *record)
{
    return code(writer, "struct %s$padded", strchr(record_name(writer, record), ' ') + 1);
}

Code *padded_struct_definition(Writer *writer, Record *record)
{
    Type *atomic = type_qualified(writer->arena, record->type, QUALIFIER_ATOMIC);
    if (!record->is_used_as_atomic || !type_is_padded_atomic(atomic))
        return writer->nothing;
    return code(writer, "\n%p {\n%s value;\nchar padding[%ld];\n};",
                padded_struct_name(writer, record), record_name(writer, record),
                type_size(atomic) - record->size);
}

Code *without_padding(Writer *writer, Code *padded)
{
    return code(writer, "((void)0, %p).value", padded);
}

static Code *with_padding(Writer *writer, const Expression *value)
{
    /* gcc takes no literal within a literal for a constant. */
    const Expression *bare = expression_bare(value);
    Code *inner = bare->kind == EXPRESSION_COMPOUND && writer->frame->is_uncounted
                      ? lower_initializer(writer, NULL, bare->left, bare->type)
                      : lower_expression(writer, value);
    return code(writer, "(%p){.value = %p}", padded_struct_name(writer, value->type->record),
                inner);
}

Code *lower_padded_store(Writer *writer, const Expression *expression)
{
    if (expression->kind == EXPRESSION_CONVERT && type_is_padded_atomic(expression->type))
        return with_padding(writer, expression->left);
    if (expression->kind != EXPRESSION_ASSIGN || !expression->left->is_lvalue ||
        !type_is_padded_atomic(expression->left->type))
        return NULL;
    Code *steps = commas(writer);
    Code *value =
        hold(writer, steps, expression->type, "right", lower_expression(writer, expression->right));
    add(writer, steps, "%p = (%p){.value = %p}", lower_operand(writer, expression->left).code,
        padded_struct_name(writer, expression->type->record), value);
    return after_steps(writer, steps, value);
}
