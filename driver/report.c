/* The command's own messages, on stderr. */
#include "driver/report.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "driver/words.h"

static enum { COLOR_AUTOMATIC, COLOR_ALWAYS, COLOR_NEVER } color_choice;

bool report_suits_color(int descriptor)
{
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(descriptor) && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

bool report_has_color(void)
{
    if (color_choice != COLOR_AUTOMATIC)
        return color_choice == COLOR_ALWAYS;
    return report_suits_color(STDERR_FILENO);
}

void report_set_color(bool color)
{
    color_choice = color ? COLOR_ALWAYS : COLOR_NEVER;
}

static const char *color_of(const char *kind)
{
    if (string_ends(kind, "error"))
        return "\033[1;31m";
    return strcmp(kind, "warning") == 0 ? "\033[1;35m" : "\033[1;36m";
}

void report(const char *place, const char *kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(driver_arena(), format, arguments);
    va_end(arguments);
    if (report_has_color())
        fprintf(stderr, "\033[1m%s: %s%s:\033[0m %s\n", place, color_of(kind), kind, text);
    else
        fprintf(stderr, "%s: %s: %s\n", place, kind, text);
}

void report_excerpt(unsigned number, const char *line, size_t offset)
{
    fprintf(stderr, "%5u | %s\n      | ", number, line);
    setlocale(LC_CTYPE, "C.UTF-8");
    for (size_t index = 0; index < offset;) {
        wchar_t character;
        int length = mbtowc(&character, line + index, offset - index);
        if (line[index] == '\t')
            fputc('\t', stderr);
        else
            fprintf(stderr, "%*s", length > 0 && wcwidth(character) >= 0 ? wcwidth(character) : 1,
                    "");
        index += length > 0 ? (size_t)length : 1;
    }
    setlocale(LC_CTYPE, "C");
    fputs(report_has_color() ? "\033[1;32m^\033[0m\n" : "^\n", stderr);
}
