/* A protocol_t, for each protocol that the file adopts or names in @protocol(). */
#include "codegen/writer.h"
#include "sema/encoding.h"

static void add_methods(Writer *writer, const Holder *holder, const char *field, MethodList methods,
                        bool is_optional, Code *extended_types)
{
    Code *entries = lines(writer);
    for_each (method, methods) {
        if (method->is_optional != is_optional)
            continue;
        add(writer, entries, "{%s, %s, 0},", quoted(writer, method->selector),
            quoted(writer, encode_method(writer->arena, method, false)));
        add(writer, extended_types, "%s",
            quoted(writer, encode_method(writer->arena, method, true)));
    }
    add_list(writer, holder, field, "method", entries);
}

static void add_members(Writer *writer, const Holder *holder, const Members *members)
{
    const MethodList *methods = members->methods;
    Code *extended_types = commas(writer);
    MembersList own = {0};
    list_add(writer->arena, &own, members);
    add_protocol_list(writer, holder, "protocols", members->protocols);
    add_methods(writer, holder, "instanceMethods", methods[SIDE_INSTANCE], false, extended_types);
    add_methods(writer, holder, "classMethods", methods[SIDE_CLASS], false, extended_types);
    add_methods(writer, holder, "optionalInstanceMethods", methods[SIDE_INSTANCE], true,
                extended_types);
    add_methods(writer, holder, "optionalClassMethods", methods[SIDE_CLASS], true, extended_types);
    add_property_list(writer, holder, "instanceProperties", own, (ProtocolList){0}, SIDE_INSTANCE,
                      NULL);
    add(writer, holder->fields, ".size = sizeof(isacc_protocol_t),");
    if (!is_empty(extended_types))
        add(writer, holder->fields, "._extendedMethodTypes = (const char *[]){%p},",
            extended_types);
    add_property_list(writer, holder, "_classProperties", own, (ProtocolList){0}, SIDE_CLASS, NULL);
}

const char *protocol_symbol(Writer *writer, Protocol *protocol)
{
    Name name = protocol->word.name;
    const char *symbol = arena_format(writer->arena, "OBJC_PROTOCOL_$_%s", mangle(writer, name));
    if (!section_lacks(writer, &writer->protocols, protocol))
        return symbol;
    Holder holder = {lines(writer), lines(writer), symbol};
    add(writer, holder.fields, ".mangledName = %s,", quoted(writer, protocol->runtime_name));
    if (protocol->is_defined)
        add_members(writer, &holder, &protocol->members);
    add(writer, writer->protocols.lines,
        "\f/* ---- @protocol %s ---- */\n%p\fstatic isacc_protocol_t %s = {\n%p\n};", name,
        holder.out, symbol, holder.fields);
    add(writer, writer->protocol_entries, "&%s", symbol);
    return symbol;
}

/* ---- Protocols that only the compiler knows ---- */

static bool is_at_run_time(const Protocol *protocol)
{
    return attribute_find(protocol->members.attributes, "objc_non_runtime_protocol") == NULL;
}

static void gather_nearest(Writer *writer, ProtocolList *nearest, Table *seen,
                           ProtocolList protocols)
{
    for_each (protocol, protocols) {
        if (table_get(seen, protocol) != NULL)
            continue;
        table_set(writer->arena, seen, protocol, protocol);
        if (is_at_run_time(protocol))
            list_add(writer->arena, nearest, protocol);
        else
            gather_nearest(writer, nearest, seen, protocol->members.protocols);
    }
}

static void mark_inherited(Writer *writer, Table *implied, const Protocol *protocol)
{
    for_each (inherited, protocol->members.protocols) {
        if (table_get(implied, inherited) != NULL)
            continue;
        table_set(writer->arena, implied, inherited, inherited);
        mark_inherited(writer, implied, inherited);
    }
}

/* The replacements come last, without those that the others imply. */
ProtocolList runtime_protocols(Writer *writer, ProtocolList adopted)
{
    ProtocolList listed = {0};
    Table seen = {0};
    for_each (protocol, adopted) {
        if (is_at_run_time(protocol)) {
            list_add(writer->arena, &listed, protocol);
            table_set(writer->arena, &seen, protocol, protocol);
        }
    }
    ProtocolList replacements = {0};
    gather_nearest(writer, &replacements, &seen, adopted);
    if (replacements.count == 0)
        return listed;
    Table implied = {0};
    for_each (protocol, listed)
        mark_inherited(writer, &implied, protocol);
    for_each (protocol, replacements)
        mark_inherited(writer, &implied, protocol);
    for_each (protocol, replacements) {
        if (table_get(&implied, protocol) == NULL)
            list_add(writer->arena, &listed, protocol);
    }
    return listed;
}
