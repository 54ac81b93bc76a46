/* Pragmas among statements. The bodies of blocks and of @try move into functions of their own, and
 * a pragma must keep its meaning there. */
#include <string.h>

#include "codegen/writer.h"
#include "support/text.h"

/* ---- Warnings ---- */

struct WarningPragma {
    const WarningPragma *earlier;
    const Declaration *declaration;
};

bool pragma_is_about_warnings(const Declaration *pragma)
{
    return string_starts(pragma->text, "GCC diagnostic");
}

static bool is_push(const WarningPragma *pragma)
{
    return string_starts(pragma->declaration->text, "GCC diagnostic push");
}

static const WarningPragma *before_last_push(const WarningPragma *pragma)
{
    while (pragma != NULL && !is_push(pragma))
        pragma = pragma->earlier;
    return pragma != NULL ? pragma->earlier : NULL;
}

Code *with_warning_pragmas(Writer *writer, Code *definition)
{
    Code *settings = NULL;
    for (const WarningPragma *pragma = writer->frame->outer->warning_pragmas; pragma != NULL;
         pragma = pragma->earlier) {
        if (!is_push(pragma))
            settings = code(writer, "%p\n%p", lower_verbatim(writer, pragma->declaration),
                            settings != NULL ? settings : writer->nothing);
    }
    if (settings == NULL)
        return definition;
    return code(writer, "%p\n%p\n%p\n%p",
                code_directive(writer->arena, "#pragma GCC diagnostic push"), settings, definition,
                code_directive(writer->arena, "#pragma GCC diagnostic pop"));
}

/* ---- OpenMP in a @try ---- */

static const char *outside_pointer_named(Writer *writer, const char *word)
{
    for_each (symbol, writer->frame->try->passed) {
        const Variable *variable = table_get(&writer->frame->variables, symbol);
        if (variable->is_pointer && (word == NULL || strcmp(symbol->word.name, word) == 0))
            return symbol->word.name;
    }
    return NULL;
}

/* These make their own copies of variables that no clause names. */
static bool copies_every_variable(const char *clause, const char *word)
{
    if (word != clause)
        return strcmp(clause, "default") == 0 && strstr(word, "private") != NULL;
    return strcmp(word, "task") == 0 || strcmp(word, "taskloop") == 0 ||
           strcmp(word, "target") == 0;
}

/* The directive would act on the body's pointer to such a variable. Only sharing that is right. */
static const char *misunderstood_variable(Writer *writer, const char *text)
{
    const char *clause = "";
    const char *found = NULL;
    for (int depth = 0; *text != '\0' && found == NULL;) {
        size_t length = strcspn(text, " \t()[],:+-*/%&|^!<>=?.");
        if (length == 0) {
            depth += (*text == '(') - (*text == ')');
            text++;
            continue;
        }
        const char *word = arena_string(writer->arena, text, length);
        text += length;
        clause = depth == 0 ? word : clause;
        if (copies_every_variable(clause, word))
            found = outside_pointer_named(writer, NULL);
        else if (depth > 0 && strcmp(clause, "shared") != 0)
            found = outside_pointer_named(writer, word);
    }
    return found;
}

void check_openmp_pragmas(Writer *writer)
{
    for_each (pragma, writer->frame->try->openmp_pragmas) {
        const char *name = misunderstood_variable(writer, pragma->text);
        if (name != NULL)
            unsupported(writer, pragma->location,
                        arena_format(writer->arena,
                                     "an OpenMP directive in a @try that does more than share "
                                     "'%s', which is declared outside it",
                                     name));
    }
}

/* ---- Meeting one ---- */

void note_pragma(Writer *writer, const Declaration *pragma)
{
    Frame *frame = writer->frame;
    if (string_starts(pragma->text, "GCC diagnostic pop"))
        frame->warning_pragmas = before_last_push(frame->warning_pragmas);
    else if (pragma_is_about_warnings(pragma))
        frame->warning_pragmas =
            arena_new(writer->arena, WarningPragma, frame->warning_pragmas, pragma);
    else if (writer->options->openmp && frame->try != NULL && string_starts(pragma->text, "omp"))
        list_add(writer->arena, &frame->try->openmp_pragmas, pragma);
}
