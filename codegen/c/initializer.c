/* Initializers keep their shape, braces and designators included. */
#include "codegen/writer.h"

static Code *lower_designator(Writer *writer, const Designator *designator)
{
    if (designator->member != NULL)
        return code(writer, ".%s", designator->member);
    if (designator->last == NULL)
        return code(writer, "[%p]", lower_expression(writer, designator->first));
    return code(writer, "[%p ... %p]", lower_expression(writer, designator->first),
                lower_expression(writer, designator->last));
}

Code *lower_designators(Writer *writer, DesignatorList designators)
{
    Code *path = code_sequence(writer->arena, "");
    for_each (designator, designators)
        append(writer, path, lower_designator(writer, designator));
    return path;
}

/* Sema marks a leaf whose slot is not __strong by a conversion to the slot's type. */
static Code *lower_element(Writer *writer, const Expression *element, Type *aggregate)
{
    if (element->kind == EXPRESSION_LIST)
        return lower_initializer(writer, element, aggregate);
    bool is_marked = element->kind == EXPRESSION_CONVERT &&
                     (element->type->qualifiers & QUALIFIERS_OF_OWNERSHIP & ~QUALIFIER_STRONG);
    if (is_marked && is_weak(element->type) && !writer->frame->is_uncounted)
        return own(writer, element->type, lower_value(writer, element));
    return type_needs_destruction(aggregate) && !is_marked ? lower_owned(writer, element)
                                                           : lower_expression(writer, element);
}

Code *lower_initializer(Writer *writer, const Expression *initializer, Type *type)
{
    if (initializer->kind != EXPRESSION_LIST)
        return lower_element(writer, initializer, type);
    Code *elements = commas(writer);
    for_each (element, initializer->arguments) {
        Code *value = lower_element(writer, element, type);
        if (element->designators != NULL)
            value =
                code(writer, "%p = %p", lower_designators(writer, *element->designators), value);
        append(writer, elements, value);
    }
    return at(writer, initializer->location, code(writer, "{%p}", elements));
}

const Expression *scalar_initializer(const Expression *initializer)
{
    while (initializer != NULL && initializer->kind == EXPRESSION_LIST)
        initializer = initializer->arguments.count > 0 ? initializer->arguments.items[0] : NULL;
    return initializer;
}

/* A literal that owns objects is destroyed with its scope, through a pointer to it. */
Code *lower_compound_literal(Writer *writer, const Expression *literal)
{
    Type *type = literal->type;
    Code *value = code(writer, "(%p)%p", spell(writer, literal->type_name->type),
                       lower_initializer(writer, literal->left, type));
    if (writer->frame->is_uncounted || !type_needs_destruction(type))
        return value;
    Type *pointer = type_pointer(writer->arena, type);
    Code *address = temporary(writer, pointer, "literal");
    lifetime_add(writer, lasting_lifetime(writer), code(writer, "%p = 0;", address),
                 code(writer, "if (%p) { %s((void *)%p); }", address,
                      destroy_function(writer, type), address));
    Code *steps = commas(writer);
    add(writer, steps, "%p = &%p", address, value);
    settle(writer, steps, type, code(writer, "*%p", address), "");
    return code(writer, "(*(%p, %p))", steps, address);
}
