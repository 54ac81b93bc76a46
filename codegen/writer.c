/* The short ways to make Code that every lowering uses. */
#include "codegen/writer.h"

#include <string.h>

Code *code(Writer *writer, const char *template, ...)
{
    va_list arguments;
    va_start(arguments, template);
    Code *result = code_from_template(writer->arena, template, arguments);
    va_end(arguments);
    return result;
}

void add(Writer *writer, Code *sequence, const char *template, ...)
{
    va_list arguments;
    va_start(arguments, template);
    append(writer, sequence, code_from_template(writer->arena, template, arguments));
    va_end(arguments);
}

void append(Writer *writer, Code *sequence, Code *part)
{
    code_append(writer->arena, sequence, part);
}

Code *lines(Writer *writer)
{
    return code_sequence(writer->arena, "\n");
}

Code *commas(Writer *writer)
{
    return code_sequence(writer->arena, ", ");
}

bool is_empty(const Code *sequence)
{
    return sequence->parts.count == 0;
}

Code *at(Writer *writer, Location location, Code *inner)
{
    if (location.line == NULL || !writer->options->line_directives)
        return inner;
    return code_located(writer->arena, location.line, inner);
}

Code *after_steps(Writer *writer, const Code *steps, Code *last)
{
    return is_empty(steps) ? last : code(writer, "(%p, %p)", steps, last);
}

const char *quoted(Writer *writer, const char *text)
{
    return code_quote(writer->arena, text, strlen(text));
}

bool section_lacks(Writer *writer, Section *section, const void *key)
{
    if (table_get(&section->made, key) != NULL)
        return false;
    table_set(writer->arena, &section->made, key, section);
    return true;
}

void unsupported(Writer *writer, Location location, const char *what)
{
    diagnose_error(writer->source, location, "isacc does not support %s", what);
}
