/* Attributes whose meaning depends on the kind of declaration that they stand on. */
#include <string.h>

#include "grammar/attribute_table.h"
#include "grammar/pragmas.h"
#include "sema/attributes/attributes.h"
#include "sema/checker.h"

static bool is_named(const Attribute *attribute, const char *name)
{
    return strcmp(attribute->name, name) == 0;
}

static void follow_blocks(Checker *checker, unsigned subject, const Attribute *attribute,
                          Declarator *declarator)
{
    if (strcmp(attribute->arguments, "byref") != 0)
        warn_at(checker, attribute->location, "ignored-attributes",
                "'blocks' attribute argument not supported: %s", attribute->arguments);
    else if (subject & (ON_LOCAL | ON_GLOBAL))
        declarator->is_block_storage = true;
    else if (subject & ON_PARAMETER)
        error_at(checker, declarator->word.location, "__block is only allowed on local variables");
}

static bool has_block_derivation(const Declarator *declarator)
{
    for_each (derivation, declarator->derivations) {
        if (derivation->kind == DECLARATOR_BLOCK)
            return true;
    }
    return false;
}

/* Whether gcc, given the C that we write, takes the attribute where clang does. */
static bool suits_c(const Attribute *attribute, unsigned subject, const Specifiers *specifiers,
                    const Declarator *declarator)
{
    if (is_named(attribute, "visibility") || is_named(attribute, "weak_import"))
        return (subject & (ON_FUNCTION | ON_GLOBAL)) && !(specifiers->storage & STORAGE_STATIC);
    if (is_named(attribute, "aligned"))
        return !(subject & ON_PARAMETER);
    if (subject & ON_FUNCTION)
        return true;
    if (is_named(attribute, "format"))
        return declarator->derivations.count > 0 && !has_block_derivation(declarator);
    static const char *const of_function_types[] = {
        "alloc_align", "alloc_size", "const", "format_arg", "noreturn", "nothrow", "pure"};
    for (size_t index = 0; index < sizeof of_function_types / sizeof *of_function_types; index++) {
        if (is_named(attribute, of_function_types[index]))
            return false;
    }
    return true;
}

/* Only what another image may define can be missing. */
static void follow_weak_import(Checker *checker, unsigned subject, Attribute *attribute,
                               const Specifiers *specifiers, const Declarator *declarator)
{
    bool is_definition = (subject & ON_VARIABLE) && (!(specifiers->storage & STORAGE_EXTERN) ||
                                                     declarator->initializer != NULL);
    if (!is_definition || attribute->is_withheld)
        return;
    warn_at(checker, attribute->location, "ignored-attributes",
            "'weak_import' attribute cannot be specified on a definition");
    attribute->is_withheld = true;
}

void follow_placed_attributes(Checker *checker, unsigned subject, const Specifiers *specifiers,
                              Declarator *declarator)
{
    AttributeList attributes =
        attributes_joined(checker, specifiers->attributes, declarator->attributes);
    for_each (attribute, attributes) {
        if (is_named(attribute, "blocks"))
            follow_blocks(checker, subject, attribute, declarator);
        if (is_named(attribute, "weak_import"))
            follow_weak_import(checker, subject, attribute, specifiers, declarator);
        attribute->is_withheld |= !suits_c(attribute, subject, specifiers, declarator);
    }
}

void follow_unused_pragma(Checker *checker, const Declaration *pragma)
{
    const char *text = pragma->text;
    if (!pragma_take(&text, "unused"))
        return;
    while (pragma_take(&text, "(") || pragma_take(&text, ",")) {
        size_t length = strcspn(text, " \t,)");
        Name name = name_of(checker, arena_string(checker->arena, text, length));
        text += length + strspn(text + length, " \t");
        Symbol *symbol = scope_find(checker, name);
        if (symbol == NULL || symbol->kind != SYMBOL_VARIABLE)
            warn_at(checker, pragma->location, "ignored-pragmas",
                    "'%s' in '#pragma unused' is not a variable", name);
        else
            symbol->is_mentioned = true;
    }
}
