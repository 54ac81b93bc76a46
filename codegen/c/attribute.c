/* Attributes. Those that sema has acted on, and those that only Apple's tools read, go no further.
 */
#include <fnmatch.h>
#include <string.h>

#include "codegen/writer.h"

static bool matches_any(const char *name, const char *const *patterns)
{
    for (; *patterns != NULL; patterns++) {
        if (fnmatch(*patterns, name, 0) == 0)
            return true;
    }
    return false;
}

static bool is_for_cc(const Attribute *attribute)
{
    static const char *const dropped[] = {
        "objc_*",   "ns_*",   "cf_*",        "os_*",         "swift_*",     "ib*",
        "NSObject", "blocks", "noescape",    "availability", "flag_enum",   "enum_extensibility",
        "cleanup",  "mode",   "vector_size", "deprecated",   "unavailable", "analyzer_noreturn",
        NULL};
    /* These change nothing that a program does, and gcc would warn of them. */
    static const char *const clang_only[] = {"nodebug",
                                             "optnone",
                                             "minsize",
                                             "not_tail_called",
                                             "disable_tail_calls",
                                             "annotate",
                                             "diagnose_if",
                                             "enable_if",
                                             "callback",
                                             "external_source_symbol",
                                             "no_thread_safety_analysis",
                                             NULL};
    if (strcmp(attribute->name, "overloadable") == 0)
        return attribute->location.line->in_system_header &&
               !attribute->location.line->in_main_file;
    if (strcmp(attribute->name, "format") == 0)
        return attribute->arguments == NULL || strstr(attribute->arguments, "String") == NULL;
    if (strcmp(attribute->name, "format_arg") == 0)
        return attribute->location.line->in_system_header &&
               strstr(attribute->location.line->path, "/Foundation/") == NULL;
    return !matches_any(attribute->name, dropped) && !matches_any(attribute->name, clang_only);
}

static bool steers_compiling(const Attribute *attribute)
{
    static const char *const kept[] = {"optimize", "target", "no_sanitize*", NULL};
    return matches_any(attribute->name, kept);
}

/* Others count parameters, and a method's function has two more. */
static bool suits_method(const Attribute *attribute)
{
    static const char *const kept[] = {"noinline", "noreturn", "cold", "hot", NULL};
    return matches_any(attribute->name, kept) || steers_compiling(attribute);
}

static Code *lower_attribute(Writer *writer, const Attribute *attribute)
{
    if (strcmp(attribute->name, "weak_import") == 0)
        return code(writer, "weak");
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
