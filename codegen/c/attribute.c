/* The attributes that go into the C, as grammar/attributes.def chooses them. */
#include <assert.h>
#include <string.h>

#include "codegen/writer.h"
#include "grammar/attribute_table.h"
#include "support/text.h"

static bool is_format_of_c(const char *arguments)
{
    return arguments != NULL && strstr(arguments, "printf0") == NULL &&
           string_matches(arguments + strspn(arguments, "_"),
                          "printf* scanf* strftime* strfmon* gnu_*");
}

/* The system's headers were preprocessed for the C compiler, and use what it has. Sema leaves it
 * the overloads in glibc's bits/. */
static bool is_for_own_compiler(const Attribute *attribute, Treatment treatment)
{
    static const char of_overloads[] = "overloadable enable_if";
    if (!is_in_system_header(attribute->location))
        return false;
    return treatment == TREATMENT_REFUSED ||
           (string_matches(attribute->name, of_overloads) &&
            strstr(attribute->location.line->path, "/bits/") != NULL);
}

static bool is_for_cc(const Attribute *attribute)
{
    const AttributeRule *rule = attribute_rule(attribute->name);
    assert(rule != NULL); /* The parser drops the unknown. */
    if (attribute->is_withheld)
        return false;
    if (strcmp(rule->name, "format") == 0)
        return is_format_of_c(attribute->arguments);
    if (strcmp(rule->name, "format_arg") == 0)
        return is_in_system_header(attribute->location) &&
               strstr(attribute->location.line->path, "/Foundation/") == NULL;
    return rule->treatment == TREATMENT_PASSED || rule->treatment == TREATMENT_GCC_ONLY ||
           is_for_own_compiler(attribute, rule->treatment);
}

static bool steers_compiling(const Attribute *attribute)
{
    static const char kept[] = "optimize target no_sanitize*";
    return string_matches(attribute->name, kept) && is_for_cc(attribute);
}

/* Others count parameters, and a method's function has two more. */
static bool suits_method(const Attribute *attribute)
{
    static const char kept[] =
        "no_instrument_function patchable_function_entry retain section used";
    return string_matches(attribute->name, kept) || steers_compiling(attribute);
}

/* Mach-O's "__DATA,__name" would end the name at the comma in gcc's assembly. */
static const char *section_name(Writer *writer, const char *written)
{
    char *name = arena_string(writer->arena, written, strlen(written));
    bool is_in_literal = false;
    for (char *character = name; *character != '\0'; character++) {
        is_in_literal ^= *character == '"';
        if (is_in_literal && (*character == ',' || *character == ' '))
            *character = '.';
    }
    return name;
}

static Code *lower_attribute(Writer *writer, const Attribute *attribute)
{
    if (strcmp(attribute->name, "weak_import") == 0 || strcmp(attribute->name, "selectany") == 0)
        return code(writer, "weak");
    if (strcmp(attribute->name, "section") == 0 && !is_in_system_header(attribute->location))
        return code(writer, "section(%s)", section_name(writer, attribute->arguments));
    if (attribute->arguments == NULL)
        return code(writer, "%s", attribute->name);
    if (attribute->values.count == 0 || attribute->values.items[0]->type == NULL)
        return code(writer, "%s(%s)", attribute->name, attribute->arguments);
    Code *values = commas(writer);
    for_each (value, attribute->values)
        append(writer, values, lower_operand(writer, value).code);
    return code(writer, "%s(%p)", attribute->name, values);
}

static Code *lower_chosen(Writer *writer, AttributeList attributes,
                          bool (*keeps)(const Attribute *))
{
    if (attributes.count == 0)
        return writer->nothing;
    Code *list = commas(writer);
    for_each (attribute, attributes) {
        if (keeps(attribute))
            append(writer, list, lower_attribute(writer, attribute));
    }
    return is_empty(list) ? writer->nothing
                          : code(writer, " %p", code(writer, "__attribute__((%p))", list));
}

Code *lower_attributes(Writer *writer, AttributeList attributes)
{
    return lower_chosen(writer, attributes, is_for_cc);
}

Code *lower_method_attributes(Writer *writer, AttributeList attributes)
{
    return lower_chosen(writer, attributes, suits_method);
}

Code *lower_compiling_attributes(Writer *writer, AttributeList attributes)
{
    return lower_chosen(writer, attributes, steers_compiling);
}
