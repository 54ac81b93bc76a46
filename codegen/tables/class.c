/* An @implementation: its methods as functions, then its tables. A class is two class_t, itself and
 * its metaclass, each pointing at a class_ro_t; a category is one category_t. */
#include <string.h>

#include "codegen/objc/direct.h"
#include "sema/encoding.h"

static bool has_destructor(const Implementation *implementation)
{
    return implementation->members.category.name == NULL &&
           class_has_destructible_ivars(implementation->class);
}

static const char *destructor_symbol(Writer *writer, const Implementation *implementation)
{
    return method_symbol(writer, implementation, SIDE_INSTANCE, "0cxx_destruct");
}

/* ---- Methods ---- */

/* Merges the two sides back into the order of the source. Synthesized accessors come last. */
static const Method *next_written_method(const Implementation *implementation,
                                         unsigned next[SIDE_COUNT])
{
    const Method *earliest = NULL;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        MethodList methods = implementation->members.methods[side];
        const Method *method = next[side] < methods.count ? methods.items[next[side]] : NULL;
        if (method != NULL && method->function != NULL &&
            (earliest == NULL ||
             location_position(method->location) < location_position(earliest->location)))
            earliest = method;
    }
    if (earliest != NULL)
        next[earliest->side]++;
    return earliest;
}

/* What a method's blocks need stands around that method, rather than around the whole item. */
static void add_method(Writer *writer, Code *out, const Implementation *implementation,
                       const Method *method)
{
    Code *before = writer->before_item = lines(writer);
    Code *after = writer->after_item = lines(writer);
    Code *function = method->is_direct ? lower_direct_method(writer, implementation, method)
                                       : lower_method(writer, implementation, method);
    add(writer, out, "%p\n%p\n%p", before, function, after);
    writer->before_item = writer->nothing;
    writer->after_item = writer->nothing;
}

static void add_methods(Writer *writer, Code *out, const Implementation *implementation)
{
    unsigned next[SIDE_COUNT] = {0};
    for (const Method *method; (method = next_written_method(implementation, next)) != NULL;)
        add_method(writer, out, implementation, method);
    for_each (method, implementation->members.methods[SIDE_INSTANCE]) {
        if (method->function == NULL)
            append(writer, out, synthesize_accessor(writer, implementation, method));
    }
    if (has_destructor(implementation))
        append(writer, out,
               synthesize_destructor(writer, implementation,
                                     destructor_symbol(writer, implementation)));
}

static void add_method_list(Writer *writer, const Holder *holder, const char *field,
                            const Implementation *implementation, Side side)
{
    Code *entries = lines(writer);
    for_each (method, implementation->members.methods[side]) {
        if (method->is_direct)
            continue;
        add(writer, entries, "{%s, %s, %p},", quoted(writer, method->selector),
            quoted(writer, encode_method(writer->arena, method, false)),
            code(writer, "(isacc_IMP)%s",
                 method_symbol(writer, implementation, side, method->selector)));
    }
    if (side == SIDE_INSTANCE && has_destructor(implementation))
        add(writer, entries, "{\".cxx_destruct\", \"v16@0:8\", (isacc_IMP)%s},",
            destructor_symbol(writer, implementation));
    add_list(writer, holder, field, "method", entries);
}

/* ---- Classes ---- */

static bool has_visibility(const Class *class, const char *visibility)
{
    const Attribute *attribute = attribute_find(class->attributes, "visibility");
    return attribute != NULL && attribute->arguments != NULL &&
           strstr(attribute->arguments, visibility) != NULL;
}

const char *class_visibility(const Class *class)
{
    if (has_visibility(class, "hidden"))
        return " isacc_hidden";
    return has_visibility(class, "default") ? " __attribute__((visibility(\"default\")))" : "";
}

static bool is_exception_class(const Class *class)
{
    return class_with_attribute(class, "objc_exception") != NULL;
}

static bool has_weak_ivars(const Class *class)
{
    for_each (ivar, class->ivars) {
        if (type_slot_qualifiers(ivar->field.type) & QUALIFIER_WEAK)
            return true;
    }
    return false;
}

static Code *ro_flags(Writer *writer, const Class *class, Side side)
{
    bool is_arc = writer->options->arc;
    bool is_instance = side == SIDE_INSTANCE;
    const struct {
        bool is_set;
        const char *name;
    } flags[] = {
        {!is_instance, "META"},
        {class->superclass == NULL, "ROOT"},
        {class_has_destructible_ivars(class), "HAS_CXX_STRUCTORS"},
        {has_visibility(class, "hidden"), "HIDDEN"},
        {is_instance && is_exception_class(class), "EXCEPTION"},
        {is_arc, "IS_ARC"},
        {class_has_destructible_ivars(class), "HAS_CXX_DTOR_ONLY"},
        {!is_arc && has_weak_ivars(class), "HAS_WEAK_WITHOUT_ARC"},
    };
    Code *set = code_sequence(writer->arena, " | ");
    for (size_t index = 0; index < sizeof flags / sizeof *flags; index++) {
        if (flags[index].is_set)
            add(writer, set, "isacc_RO_%s", flags[index].name);
    }
    return is_empty(set) ? code(writer, "0") : set;
}

static const char *add_ro(Writer *writer, Code *out, const Implementation *implementation,
                          Side side)
{
    const Class *class = implementation->class;
    bool is_instance = side == SIDE_INSTANCE;
    Holder ro = {out, lines(writer),
                 arena_format(writer->arena, "OBJC_%sCLASS_RO_$_%s", is_instance ? "" : "META",
                              mangle(writer, class->word.name))};
    ProtocolList protocols = class->protocols;
    MembersList members = {0};
    for_each (extension, class->extensions)
        list_add(writer->arena, &members, extension);
    list_add(writer->arena, &members, &class->interface);

    add(writer, ro.fields, ".flags = %p,", ro_flags(writer, class, side));
    if (is_instance) {
        add(writer, ro.fields, ".instanceStart = %ld,\n.instanceSize = %ld,", class->instance_start,
            class->instance_size);
        add_ivar_layout(writer, &ro, "ivarLayout", class, QUALIFIER_STRONG);
    } else {
        add(writer, ro.fields,
            ".instanceStart = sizeof(isacc_class_t),\n.instanceSize = sizeof(isacc_class_t),");
    }
    add(writer, ro.fields, ".name = %s,", quoted(writer, class->runtime_name));
    add_method_list(writer, &ro, "baseMethodList", implementation, side);
    add_protocol_list(writer, &ro, "baseProtocols", protocols);
    if (is_instance) {
        add_ivar_list(writer, &ro, class);
        add_ivar_layout(writer, &ro, "weakIvarLayout", class, QUALIFIER_WEAK);
    }
    add_property_list(writer, &ro, "baseProperties", members, protocols, side, implementation);
    add(writer, out, "\fstatic isacc_class_ro_t %s = {\n%p\n};", ro.owner, ro.fields);
    return ro.owner;
}

/* Every metaclass is an instance of the root metaclass, whose superclass is the root class. */
static void add_class(Writer *writer, Code *out, const Implementation *implementation, Side side)
{
    Class *class = implementation->class;
    const char *ro = add_ro(writer, out, implementation, side);
    Code *isa =
        class_address(writer, side == SIDE_INSTANCE ? class : class_root(class), SIDE_CLASS);
    Code *superclass = code(writer, "0");
    if (class->superclass != NULL)
        superclass = class_address(writer, class->superclass, side);
    else if (side == SIDE_CLASS)
        superclass = class_address(writer, class, SIDE_INSTANCE);
    add(writer, out,
        "\fisacc_class_t %s%s = {\n.isa = %p,\n.superclass = %p,\n.cache = {._buckets = "
        "&_objc_empty_cache},\n"
        ".bits = {(unsigned long)&%s},\n};",
        class_symbol(writer, class, side), class_visibility(class), isa, superclass, ro);
}

/* clang's @catch expects this from the file that implements a class with objc_exception. */
static void add_exception_type(Writer *writer, Code *out, const Class *class)
{
    add(writer, out, "\fisacc_exception_type_t %s%s = {isacc_EXCEPTION_VTABLE, %s, %p};",
        exception_type_symbol(writer, class), class_visibility(class),
        quoted(writer, class->word.name), class_address(writer, class, SIDE_INSTANCE));
}

/* ---- Categories ---- */

static void add_category(Writer *writer, Code *out, const Implementation *implementation)
{
    const Class *class = implementation->class;
    Name name = implementation->members.category.name;
    Holder category = {out, lines(writer),
                       arena_format(writer->arena, "OBJC_CATEGORY_$_%s$%s",
                                    mangle(writer, class->word.name), mangle(writer, name))};
    MembersList members = {0};
    ProtocolList protocols = {0};
    if (implementation->interface != NULL) {
        list_add(writer->arena, &members, implementation->interface);
        protocols = implementation->interface->protocols;
    }
    add(writer, category.fields, ".name = %s,\n.cls = %p,", quoted(writer, name),
        class_address(writer, class, SIDE_INSTANCE));
    add_method_list(writer, &category, "instanceMethods", implementation, SIDE_INSTANCE);
    add_method_list(writer, &category, "classMethods", implementation, SIDE_CLASS);
    add_protocol_list(writer, &category, "protocols", protocols);
    add_property_list(writer, &category, "instanceProperties", members, protocols, SIDE_INSTANCE,
                      implementation);
    add_property_list(writer, &category, "_classProperties", members, protocols, SIDE_CLASS,
                      implementation);
    add(writer, category.fields, ".size = sizeof(isacc_category_t),");
    add(writer, out, "\fstatic isacc_category_t %s = {\n%p\n};", category.owner, category.fields);
    add(writer, writer->category_entries, "&%s", category.owner);
}

Code *lower_implementation(Writer *writer, Implementation *implementation)
{
    Class *class = implementation->class;
    Name category = implementation->members.category.name;
    Code *out = lines(writer);
    add(writer, out, "\f/* ---- @implementation %s%p ---- */", class->word.name,
        category != NULL ? code(writer, " (%s)", category) : writer->nothing);
    add_methods(writer, out, implementation);
    Code *tables = lines(writer);
    if (category != NULL) {
        add_category(writer, tables, implementation);
    } else {
        add_class(writer, tables, implementation, SIDE_CLASS);
        add_class(writer, tables, implementation, SIDE_INSTANCE);
        if (is_exception_class(class))
            add_exception_type(writer, tables, class);
        append(writer, writer->class_entries, class_address(writer, class, SIDE_INSTANCE));
    }
    return code(writer, "%p\n%p\f", out, at(writer, implementation->location, tables));
}
