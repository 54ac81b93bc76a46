/* The passes of the compiler, in order. */
#include "codegen/translate.h"

#include <string.h>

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

/* The prologue is made last, since it declares what the items turned out to name. */
static Code *lower_unit(Source *source, Unit *unit)
{
    Writer *writer = writer_new(source, unit);
    Code *items = lower_items(writer);
    return code(writer, "%p\f%p\f%p", unit_prologue(writer), items, unit_epilogue(writer));
}

bool translate(const CompileOptions *options, const char *text, size_t length, FILE *output)
{
    Source source = {.options = options};
    DeclarationList tree = parse(&source, text, length);
    Unit *unit = check_unit(&source, tree);
    const Code *lowered = source.error_count == 0 ? lower_unit(&source, unit) : NULL;
    bool is_translated = source.error_count == 0;
    if (is_translated)
        code_print(lowered, options->line_directives, output);
    arena_free(&source.arena);
    return is_translated;
}

bool translation_needs_link_order(const char *c)
{
    return strstr(c, "\"objc_catlist\"") != NULL || strstr(c, "{\"load\",") != NULL;
}
