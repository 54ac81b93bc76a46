/* Source pasted from web pages, and what in it would trip the C preprocessor. It copes by itself
 * with a BOM, with CR line ends and with any bytes in a comment. */
#include "driver/pasted.h"

#include <string.h>

#include "driver/report.h"

/* Mostly ASCII text has a NUL in every other byte, where there is no byte order mark to go by. */
static bool is_wide(Contents source)
{
    const char *bytes = source.bytes;
    if (string_starts(bytes, "\xFF\xFE") || string_starts(bytes, "\xFE\xFF"))
        return true;
    return source.length >= 4 && ((!bytes[0] && bytes[1] && !bytes[2] && bytes[3]) ||
                                  (bytes[0] && !bytes[1] && bytes[2] && !bytes[3]));
}

bool pasted_check_encoding(const char *path, Contents source)
{
    if (!is_wide(source))
        return true;
    bool is_utf32 = source.length >= 4 && memcmp(source.bytes, "\xFF\xFE\0\0", 4) == 0;
    report(string_format("%s:1:1", path), "error", "the file is in %s; save it as UTF-8",
           is_utf32 ? "UTF-32" : "UTF-16");
    return false;
}

/* Decodes the two- and three-byte forms, which hold all that matters here. Others give 0. */
static unsigned decode(const char *text, size_t *length)
{
    const unsigned char *bytes = (const unsigned char *)text;
    *length = 1;
    if (bytes[0] < 0xC2 || bytes[0] > 0xEF || (bytes[1] & 0xC0) != 0x80)
        return 0;
    if (bytes[0] < 0xE0) {
        *length = 2;
        return (bytes[0] & 0x1FU) << 6 | (bytes[1] & 0x3F);
    }
    if ((bytes[2] & 0xC0) != 0x80)
        return 0;
    *length = 3;
    return (bytes[0] & 0xFU) << 12 | (bytes[1] & 0x3FU) << 6 | (bytes[2] & 0x3F);
}

static size_t length_of_unicode_space(const char *text)
{
    size_t length;
    unsigned code = decode(text, &length);
    bool is_space = code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x2028 ||
                    code == 0x2029 || code == 0x202F || code == 0x205F || code == 0x3000 ||
                    code == 0xFEFF;
    return is_space ? length : 0;
}

static const char *skip_spaces(const char *text)
{
    for (size_t length;
         (length = *text == ' ' || *text == '\t' ? 1 : length_of_unicode_space(text));)
        text += length;
    return text;
}

/* What follows word and any spaces after it, or NULL if text does not start with word. */
static const char *after(const char *text, const char *word)
{
    return text && string_starts(text, word) ? skip_spaces(text + strlen(word)) : NULL;
}

/* Up to the first unescaped character of stops, or the end of the line. */
static const char *skip_until(const char *text, char stop)
{
    while (*text && *text != stop && *text != '\n' && *text != '\r') {
        if (string_starts(text, "\\\r\n"))
            text += 3;
        else
            text += *text == '\\' && text[1] ? 2 : 1;
    }
    return text;
}

/* The end of the comment or literal at text, or else of its first byte. */
static const char *skip_piece(const char *text)
{
    if (text[0] == '/' && text[1] == '*') {
        const char *close = strstr(text + 2, "*/");
        return close ? close + 2 : text + strlen(text);
    }
    if (text[0] == '/' && text[1] == '/')
        return skip_until(text, '\n');
    if (*text != '"' && *text != '\'')
        return text + 1;
    const char *close = skip_until(text + 1, *text);
    return close + (*close == *text);
}

/* The length of a one-line "#pragma mark" at text in which gcc could see a lone quote, or 0. */
static size_t length_of_quoting_mark(const char *text)
{
    if (*text != '#' || !after(after(after(text, "#"), "pragma"), "mark"))
        return 0;
    size_t length = strcspn(text, "\r\n");
    return strcspn(text, "'\"\r\n") < length && text[length - 1] != '\\' ? length : 0;
}

bool pasted_clean(Contents *source)
{
    Text clean = {.arena = driver_arena()};
    const char *end = source->bytes + source->length;
    const char *copied = source->bytes;
    const char *next = copied + (string_starts(copied, "\uFEFF") ? strlen("\uFEFF") : 0);
    while (next < end) {
        size_t length = length_of_unicode_space(next) + length_of_quoting_mark(next);
        if (length == 0) {
            next = skip_piece(next);
            continue;
        }
        text_add_bytes(&clean, copied, (size_t)(next - copied));
        text_add_character(&clean, ' ');
        next += length;
        copied = next;
    }
    if (copied == source->bytes)
        return false;
    text_add_bytes(&clean, copied, (size_t)(end - copied));
    *source = (Contents){clean.bytes, clean.length};
    return true;
}

static char ascii_meant_by(unsigned code)
{
    if (code >= 0xFF01 && code <= 0xFF5E)
        return (char)(code - 0xFF01 + '!');
    if (code == 0x2018 || code == 0x2019)
        return '\'';
    if (code == 0x201C || code == 0x201D)
        return '"';
    if (code == 0x3008 || code == 0x300A)
        return '<';
    return code == 0x3009 || code == 0x300B ? '>' : 0;
}

const char *pasted_explain_directive(const char *line)
{
    if (*skip_spaces(line) != '#')
        return NULL;
    for (; *line; line = skip_piece(line)) {
        size_t length;
        unsigned code = decode(line, &length);
        char meant = ascii_meant_by(code);
        if (meant)
            return string_format("'%.*s' (U+%04X) is not ASCII; did you mean '%c'?", (int)length,
                                 line, code, meant);
    }
    return NULL;
}
