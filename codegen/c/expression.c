/* Expressions: which lowering each kind gets, and the kinds that are reprinted as they stand. */
#include "codegen/writer.h"

static Code *lower_name(Writer *writer, const Expression *name)
{
    Symbol *symbol = name->symbol;
    if (symbol == NULL)
        return code(writer, "%s", name->name);
    if (symbol->kind == SYMBOL_ENUMERATOR)
        return lower_enumerator(writer, symbol);
    return symbol->is_automatic ? variable_lvalue(writer, symbol)
                                : code(writer, "%s", symbol_name(writer, symbol));
}

static Code *lower_member(Writer *writer, const Expression *member)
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

/* The operand gives way to its type where it could not be written here: a block does not capture
 * what it only measures, and a static may have left the function whose locals it names. */
static Code *lower_measured(Writer *writer, const Expression *measure)
{
    const Expression *operand = measure->left;
    if (operand == NULL)
        return spell(writer, measure->type_name->type);
    const Function *function = writer->frame->function;
    bool is_out_of_place = operand->has_effects || function == NULL || function->is_block;
    bool has_known_size =
        operand->type->kind != TYPE_UNKNOWN && !type_is_variably_modified(operand->type);
    if (writer->unit->is_objective_c && is_out_of_place && has_known_size)
        return spell(writer, operand->type);
    bool was_uncounted = writer->frame->is_uncounted;
    writer->frame->is_uncounted = true;
    Code *lowered = lower_operand(writer, expression_bare(operand)).code;
    writer->frame->is_uncounted = was_uncounted;
    return lowered;
}

/* A block or a @try reaches a variable through its type, which lacks an alignment that it asked
 * for. */
static Code *lower_alignof(Writer *writer, const Expression *measure)
{
    const Expression *operand = measure->left != NULL ? expression_bare(measure->left) : NULL;
    int64_t alignment;
    if (writer->unit->is_objective_c && operand != NULL && operand->kind == EXPRESSION_NAME &&
        operand->symbol != NULL && operand->symbol->alignment > 0 &&
        constant_integer(measure, &alignment))
        return code(writer, "%ldUL", (long)alignment);
    return code(writer, "__alignof__(%p)", lower_measured(writer, measure));
}

static Code *lower_offsetof(Writer *writer, const Expression *offset)
{
    DesignatorList rest = offset->path;
    rest.items++;
    rest.count--;
    return code(writer, "__builtin_offsetof(%p, %s%p)", spell(writer, offset->type_name->type),
                offset->path.items[0]->member, lower_designators(writer, rest));
}

static Code *lower_type_builtin(Writer *writer, const Expression *builtin)
{
    Code *arguments = commas(writer);
    for_each (argument, builtin->arguments) {
        append(writer, arguments,
               argument->kind == EXPRESSION_TYPE ? spell(writer, argument->type_name->type)
                                                 : lower_expression(writer, argument));
    }
    return code(writer, "%s(%p)", builtin->name, arguments);
}

/* Only where sema does not know the controlling type. */
static Code *lower_open_generic(Writer *writer, const Expression *generic)
{
    Code *list = commas(writer);
    append(writer, list, lower_expression(writer, generic->left));
    for_each (association, generic->associations) {
        const TypeName *type_name = association->type_name;
        add(writer, list, "%p: %p",
            type_name != NULL ? spell(writer, type_name->type) : code(writer, "default"),
            lower_expression(writer, association->value));
    }
    return code(writer, "_Generic(%p)", list);
}

static Value lower_parenthesized(Writer *writer, const Expression *inner)
{
    Value value = lower_operand(writer, inner);
    value.code = code(writer, "(%p)", value.code);
    return value;
}

/* The kinds whose value is never owned. */
static Code *lower_plain(Writer *writer, const Expression *expression)
{
    switch (expression->kind) {
    case EXPRESSION_NAME:
        return lower_name(writer, expression);
    case EXPRESSION_BOOLEAN:
        return code(writer, "(signed char)%s", expression->text);
    case EXPRESSION_INDEX: {
        Code *array = lower_expression(writer, expression->left);
        return code(writer, "%p[%p]", array, lower_expression(writer, expression->right));
    }
    case EXPRESSION_DOT:
    case EXPRESSION_ARROW:
        return lower_member(writer, expression);
    case EXPRESSION_SIZEOF:
        return code(writer, "sizeof(%p)", lower_measured(writer, expression));
    case EXPRESSION_ALIGNOF:
        return lower_alignof(writer, expression);
    case EXPRESSION_COMPOUND:
        return lower_compound_literal(writer, expression);
    case EXPRESSION_GENERIC:
        return lower_open_generic(writer, expression);
    case EXPRESSION_LABEL:
        mention_label(writer, (Word){expression->location, expression->name});
        return code(writer, "&&%s", expression->name);
    case EXPRESSION_OFFSETOF:
        return lower_offsetof(writer, expression);
    case EXPRESSION_TYPE_BUILTIN:
        return lower_type_builtin(writer, expression);
    case EXPRESSION_TYPE:
        return class_object(writer, expression->type_name->type->class);
    case EXPRESSION_SELECTOR:
        return selector_reference(writer, expression->name);
    case EXPRESSION_PROTOCOL:
        return protocol_reference(writer, expression->protocol);
    case EXPRESSION_OBJC_STRING:
        return lower_string_object(writer, expression);
    case EXPRESSION_BLOCK:
        return lower_block(writer, expression);
    case EXPRESSION_IVAR:
        return ivar_lvalue(
            writer, expression->ivar,
            grouped(writer, expression->left, lower_expression(writer, expression->left)));
    default:
        return expression->text[0] == '-' ? code(writer, "(%s)", expression->text)
                                          : code(writer, "%s", expression->text);
    }
}

static Value lower_by_kind(Writer *writer, const Expression *expression)
{
    if (is_accessor_update(expression))
        return lower_accessor_update(writer, expression, false);
    switch (expression->kind) {
    case EXPRESSION_PARENTHESES:
        return lower_parenthesized(writer, expression->left);
    case EXPRESSION_UNARY:
    case EXPRESSION_POSTFIX:
        return lower_unary(writer, expression);
    case EXPRESSION_BINARY:
        return lower_binary(writer, expression);
    case EXPRESSION_ASSIGN:
        return lower_assignment(writer, expression);
    case EXPRESSION_CONDITIONAL:
        return lower_conditional(writer, expression);
    case EXPRESSION_CAST:
    case EXPRESSION_CONVERT:
        return lower_cast(writer, expression);
    case EXPRESSION_CALL:
        return lower_call(writer, expression);
    case EXPRESSION_STATEMENTS:
        return lower_statement_expression(writer, expression);
    case EXPRESSION_MESSAGE:
    case EXPRESSION_ACCESSOR:
        return lower_message(writer, expression);
    case EXPRESSION_ARRAY:
    case EXPRESSION_DICTIONARY:
        return lower_collection(writer, expression);
    case EXPRESSION_BOXED:
        return lower_boxed_struct(writer, expression);
    default:
        if (expression->kind == EXPRESSION_GENERIC && expression->right != NULL)
            return lower_parenthesized(writer, expression->right);
        return (Value){.code = lower_plain(writer, expression)};
    }
}

Value lower_operand(Writer *writer, const Expression *expression)
{
    Value value = lower_by_kind(writer, expression);
    value.code = at(writer, expression->location, value.code);
    return value;
}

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
