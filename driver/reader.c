/* Walks the words of a command line, with those of its response files. */
#include "driver/reader.h"

#include <errno.h>
#include <string.h>

enum { RESPONSE_FILE_DEPTH_LIMIT = 16 };

static bool expand_response_files(Words *expanded, Words arguments, int depth)
{
    for_each (word, arguments) {
        /* The linker's own arguments may start with @, as in -rpath @loader_path. */
        if (word[0] != '@' || string_matches(word, "@loader_path* @executable_path* @rpath*")) {
            words_add(expanded, word);
            continue;
        }
        if (depth == RESPONSE_FILE_DEPTH_LIMIT)
            return report_error("response files nest more than %d deep at '%s'", depth, word);
        const char *text = file_read(word + 1).bytes;
        if (!text)
            return report_error("cannot read '%s': %s", word + 1, strerror(errno));
        if (string_starts(text, "\xFF\xFE") || string_starts(text, "\xFE\xFF"))
            return report_error("'%s' is in UTF-16; save it as UTF-8", word + 1);
        text += string_starts(text, "\uFEFF") ? strlen("\uFEFF") : 0;
        if (!expand_response_files(expanded, words_split(text), depth + 1))
            return false;
    }
    return true;
}

bool reader_start(Reader *reader, Invocation *invocation, Words arguments)
{
    *reader = (Reader){.invocation = invocation};
    return expand_response_files(&reader->arguments, arguments, 0);
}

bool reader_is(const Reader *reader, const char *patterns)
{
    return string_matches(reader->word, patterns);
}

Words reader_as_typed(const Reader *reader)
{
    Words option = {0};
    if (reader->is_wrapped)
        words_add(&option, "-Xclang");
    words_add(&option, reader->word);
    return option;
}

const char *reader_next(Reader *reader)
{
    if (reader->is_wrapped && reader->next < reader->arguments.count &&
        strcmp(reader->arguments.items[reader->next], "-Xclang") == 0)
        reader->next++;
    if (reader->next < reader->arguments.count)
        return reader->arguments.items[reader->next++];
    reader_refuse(reader, "'%s' needs an argument", reader->word);
    return "";
}

const char *reader_value(Reader *reader, const char *option)
{
    if (!string_starts(reader->word, option))
        return NULL;
    const char *joined = reader->word + strlen(option);
    return *joined ? joined : reader_next(reader);
}

void reader_add_input(Reader *reader, InputKind kind, const char *text)
{
    Input *input = arena_new(driver_arena(), Input, kind, text, .language = reader->language);
    list_add(driver_arena(), &reader->invocation->inputs, input);
}
