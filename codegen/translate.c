/* The passes of the compiler, in order. */
#include "codegen/translate.h"

#include "codegen/writer.h"
#include "grammar/parse.h"
#include "sema/sema.h"

static Writer *writer_new(Source *source, Unit *unit)
{
    Writer *writer = arena_new(&source->arena, Writer, .source = source, .arena = &source->arena,
                               .options = source->options, .unit = unit);
    writer->object =
        type_pointer(writer->arena, arena_new(writer->arena, struct Type, .kind = TYPE_OBJECT));
    writer->nothing = lines(writer);
    writer->class_types.lines = lines(writer);
    writer->externals.lines = lines(writer);
    writer->strings.lines = lines(writer);
    writer->helpers.lines = lines(writer);
    writer->protocols.lines = lines(writer);
    writer->selectors.lines = lines(writer);
    writer->protocol_references.lines = commas(writer);
    writer->selector_names = commas(writer);
    writer->protocol_entries = commas(writer);
    writer->class_entries = commas(writer);
    writer->category_entries = commas(writer);
    return writer;
}

/* C that others compile must ask for itself what driver/dialect.c would have asked by options. */
static Code *dialect_requests(Writer *writer)
{
    static const char *const directives[] = {
        "#ifndef __clang__",
        "#pragma GCC optimize(\"no-strict-aliasing\", \"fp-contract=off\")",
        "#endif",
        "#pragma GCC diagnostic ignored \"-Wincompatible-pointer-types\"",
        "#pragma GCC diagnostic ignored \"-Wint-conversion\"",
    };
    Code *out = lines(writer);
    if (!writer->options->stands_alone)
        return out;
    add(writer, out, "/* Compile this with -std=gnu17 -fexceptions -fno-strict-aliasing. */");
    for (size_t index = 0; index < sizeof directives / sizeof *directives; index++)
        append(writer, out, code_directive(writer->arena, directives[index]));
    return out;
}

/* The prologue is made last, since it declares what the items turned out to name. */
static Code *lower_unit(Source *source, Unit *unit)
{
    Writer *writer = writer_new(source, unit);
    Code *items = lower_items(writer);
    return code(writer, "%p\f%p\f%p\f%p", unit_prologue(writer), dialect_requests(writer), items,
                unit_epilogue(writer));
}

static bool needs_link_order(Source *source, const Unit *unit)
{
    Name load = source_name(source, "load");
    for_each (item, unit->items) {
        if (item->kind != ITEM_IMPLEMENTATION)
            continue;
        const Members *members = &item->implementation->members;
        if (members->category.name != NULL ||
            table_get(&members->methods_by_selector[SIDE_CLASS], load) != NULL)
            return true;
    }
    return false;
}

static bool has_constructors(const Unit *unit)
{
    for_each (item, unit->items)
        if (item->kind == ITEM_FUNCTION &&
            (attribute_find(item->symbol->attributes, "constructor") != NULL ||
             attribute_find(item->symbol->attributes, "destructor") != NULL))
            return true;
    return false;
}

Translation translate(Source *source, const char *text, size_t length, FILE *output)
{
    DeclarationList tree = parse(source, text, length);
    Unit *unit = check_unit(source, tree);
    const Code *lowered = source->error_count == 0 ? lower_unit(source, unit) : NULL;
    if (source->error_count > 0)
        return (Translation){.has_succeeded = false};
    code_print(lowered, source->options->line_directives, output);
    return (Translation){true, needs_link_order(source, unit), has_constructors(unit)};
}
