/* OpenMP directives in a @try, whose body moves into a function of its own. */
#include <string.h>

#include "codegen/writer.h"
#include "support/text.h"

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

void note_pragma(Writer *writer, const Declaration *pragma)
{
    Frame *frame = writer->frame;
    if (writer->options->openmp && frame->try != NULL && string_starts(pragma->text, "omp"))
        list_add(writer->arena, &frame->try->openmp_pragmas, pragma);
}
