/* How code names classes, ivars, selectors and protocols. The first two are symbols for the linker;
 * the others are slots of this file, which the runtime fills with the unique ones as it loads. */
#include "codegen/writer.h"

void declare_external(Writer *writer, const char *c_type, const char *symbol)
{
    if (section_lacks(writer, &writer->externals, source_name(writer->source, symbol)))
        add(writer, writer->externals.lines, "extern %s %s;", c_type, symbol);
}

const char *class_symbol(Writer *writer, Name class, Side side)
{
    return arena_format(writer->arena, "OBJC_%sCLASS_$_%s", side == SIDE_CLASS ? "META" : "",
                        class);
}

Code *class_address(Writer *writer, const Class *class, Side side)
{
    const char *symbol = class_symbol(writer, class->word.name, side);
    declare_external(writer, "isacc_class_t", symbol);
    return code(writer, "&%s", symbol);
}

Code *class_object(Writer *writer, const Class *class)
{
    return code(writer, "(isacc_id)%p", class_address(writer, class, SIDE_INSTANCE));
}

const char *ivar_offset_symbol(Writer *writer, const Ivar *ivar)
{
    const char *symbol =
        arena_format(writer->arena, "OBJC_IVAR_$_%s$%s", mangle(writer, ivar->class->word.name),
                     mangle(writer, ivar->field.word.name));
    declare_external(writer, "long", symbol);
    return symbol;
}

/* The '$' in front lets a selector be a keyword of C. */
Code *selector_reference(Writer *writer, Name selector)
{
    const char *member = mangle(writer, selector);
    if (section_lacks(writer, &writer->selectors, selector)) {
        add(writer, writer->selector_names, "$%s", member);
        add(writer, writer->selectors.lines, "(isacc_SEL)%s,", quoted(writer, selector));
    }
    return code(writer, "isacc_sel.$%s", member);
}

Code *protocol_reference(Writer *writer, Protocol *protocol)
{
    Section *references = &writer->protocol_references;
    Code *reference = table_get(&references->made, protocol);
    if (reference == NULL) {
        reference = code(writer, "((isacc_id)isacc_protocol_references[%u])",
                         references->lines->parts.count);
        table_set(writer->arena, &references->made, protocol, reference);
        add(writer, references->lines, "&%s", protocol_symbol(writer, protocol));
    }
    return reference;
}
