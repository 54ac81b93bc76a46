/* Only the linker knows which archive members and libraries a link takes in. So it is asked to
 * trace the symbols that only old files refer to, and prints "FILE: reference to SYMBOL". */
#include "driver/link_versions.h"

#include <string.h>

#include "driver/report.h"
#include "driver/scratch.h"

static const char old_symbols[] =
    "isacc_load_image isacc_cleanup_chain OBJC_CLASS_$___NSCFConstantString";

/* GNU ld's warning, which also tells of a library that refers to none of them. */
static const char old_runtime_needed[] = "libisacc.so.0, needed by ";

void link_versions_ask(Process *linker)
{
    Words symbols = words_split(old_symbols);
    for_each (symbol, symbols)
        words_add(&linker->command, string_format("-Wl,--trace-symbol=%s", symbol));
    linker->captures_output = true; /* lld answers there. */
}

static bool is_trace(const char *line)
{
    const char *last_word = strrchr(line, ' ');
    return last_word && string_matches(last_word + 1, old_symbols) &&
           (strstr(line, " reference to ") || strstr(line, " definition of "));
}

/* GNU ld starts each line with its own name. */
static const char *after_linker_name(const char *line)
{
    const char *colon = strstr(line, ": ");
    const char *first = colon ? string_copy(line, (size_t)(colon - line)) : "";
    bool is_linker = string_matches(path_name(first), "ld ld.bfd") || strstr(first, "-gnu-ld");
    return is_linker ? colon + strlen(": ") : line;
}

/* The file that the line shows to be old, or NULL. */
static const char *old_file_in(const char *line)
{
    const char *library = strstr(line, old_runtime_needed);
    if (library) {
        library += strlen(old_runtime_needed);
        const char *end = strstr(library, ", may conflict");
        end = end ? end : strstr(library, ", not found");
        return end ? string_copy(library, (size_t)(end - library)) : NULL;
    }
    const char *file = after_linker_name(line);
    const char *end = is_trace(line) ? strstr(file, ": reference to ") : NULL;
    return end ? string_replace(string_copy(file, (size_t)(end - file)), " (symbol from plugin)",
                                "")
               : NULL;
}

static void take_traces(Contents *printed, Words *old_files)
{
    Text kept = {.arena = driver_arena()};
    for (const char *start = printed->bytes; *start;) {
        size_t length = strcspn(start, "\n");
        const char *line = string_copy(start, length);
        length += start[length] == '\n';
        const char *file = old_file_in(line);
        if (file && !words_contain(*old_files, file))
            words_add(old_files, file);
        if (!is_trace(line))
            text_add_bytes(&kept, start, length);
        start += length;
    }
    *printed = contents_of_string(text_string(&kept));
}

/* NULL for what -flto made of other files, and for a runtime: GNU ld calls its definition a
 * reference where an earlier file has one too. */
static const char *name_for_user(const char *file, const Invocation *invocation)
{
    for_each (input, invocation->inputs)
        if (input->object && strcmp(input->object, file) == 0)
            return input_name(input);
    bool is_users =
        !string_starts(file, scratch_folder()) && !string_starts(path_name(file), "libisacc.so");
    return is_users ? file : NULL;
}

bool link_versions_check(Process *linker, const Invocation *invocation)
{
    Words old_files = {0};
    take_traces(&linker->output, &old_files);
    take_traces(&linker->errors, &old_files);
    bool is_good = true;
    for_each (file, old_files) {
        const char *name = name_for_user(file, invocation);
        if (name)
            is_good = report_error("'%s' was built by isacc 0.1.0, whose format this version does "
                                   "not read; compile it again from its source",
                                   name);
    }
    return is_good;
}
