/* Pragmas: those that bear on layout or on our warnings are followed, those that only an editor or
 * clang's Objective-C reads are dropped, and the rest are kept for the C compiler. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "grammar/diagnostics.h"
#include "grammar/scanner.h"
#include "grammar/warnings.h"

typedef struct SavedPack {
    unsigned pack;
    const char *label;
    struct SavedPack *earlier;
} SavedPack;

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_')
        length++;
    return length;
}

/* Moves past a word or a sign, and the space after it, if that comes next. */
static bool take(const char **text, const char *wanted)
{
    size_t length = strlen(wanted);
    if (strncmp(*text, wanted, length) != 0 || word_length(*text) > length)
        return false;
    *text += length + strspn(*text + length, " \t");
    return true;
}

static void keep(Scanner *scanner, Location where, const char *text)
{
    Arena *arena = &scanner->source->arena;
    Declaration *pragma =
        arena_new(arena, Declaration, .kind = DECLARATION_PRAGMA, .location = where);
    pragma->text = arena_string(arena, text, strcspn(text, "\r"));
    list_add(&scanner->tokens->arena, &scanner->tokens->pragmas, pragma);
}

/* ---- pack ---- */

static void pop_pack(Scanner *scanner, const char *label)
{
    SavedPack *saved = scanner->saved_packs;
    while (saved != NULL && label[0] != '\0' && strcmp(saved->label, label) != 0)
        saved = saved->earlier;
    if (saved != NULL) {
        scanner->pack = saved->pack;
        scanner->saved_packs = saved->earlier;
    }
}

/* pack(), pack(n), or pack(push or pop [, label] [, n]). False if it is none of these. */
static bool follow_pack(Scanner *scanner, const char *text)
{
    if (!take(&text, "("))
        return false;
    bool is_push = take(&text, "push");
    bool is_pop = !is_push && take(&text, "pop");
    const char *label = "";
    if (take(&text, ",") && word_length(text) > 0 && !isdigit((unsigned char)*text)) {
        label = arena_string(&scanner->tokens->arena, text, word_length(text));
        take(&text, label);
        take(&text, ",");
    }
    char *end = NULL;
    unsigned long pack = strtoul(text, &end, 0);
    if (end[strspn(end, " \t")] != ')' || pack > 16 || (pack & (pack - 1)) != 0)
        return false;

    if (is_push)
        scanner->saved_packs = arena_new(&scanner->tokens->arena, SavedPack, scanner->pack, label,
                                         scanner->saved_packs);
    if (is_pop)
        pop_pack(scanner, label);
    if (end != text || (!is_push && !is_pop))
        scanner->pack = (unsigned)pack;
    return true;
}

/* ---- diagnostic ---- */

/* A C compiler warns of a flag that it does not know. These are the C warnings that gcc and clang
 * share and that people turn off. */
static bool is_c_warning(const char *flag)
{
    static const char shared[] =
        " array-bounds attributes cast-align cast-function-type cast-qual char-subscripts "
        "conversion"
        " deprecated deprecated-declarations div-by-zero double-promotion empty-body enum-compare"
        " float-conversion float-equal format format-extra-args format-nonliteral format-security"
        " format-zero-length ignored-qualifiers implicit-fallthrough implicit-function-declaration"
        " incompatible-pointer-types infinite-recursion int-conversion int-to-pointer-cast"
        " misleading-indentation missing-braces missing-field-initializers missing-prototypes"
        " multichar nonnull parentheses pedantic pointer-arith pointer-sign pointer-to-int-cast"
        " return-type shadow sign-compare sign-conversion strict-prototypes switch switch-enum"
        " tautological-compare type-limits uninitialized unknown-pragmas unused"
        " unused-but-set-variable unused-const-variable unused-function unused-label"
        " unused-parameter unused-result unused-value unused-variable vla ";
    size_t length = strlen(flag);
    for (const char *found = strstr(shared + 1, flag); found != NULL && length > 0;
         found = strstr(found + 1, flag)) {
        if (found[-1] == ' ' && found[length] == ' ')
            return true;
    }
    return false;
}

static bool is_objc_warning(const char *flag)
{
    static const char *const parts[] = {"objc",     "arc-",     "selector", "protocol",
                                        "property", "nullab",   "method",   "implementation",
                                        "ivar",     "receiver", "block"};
    for (size_t index = 0; index < sizeof parts / sizeof *parts; index++) {
        if (strstr(flag, parts[index]) != NULL)
            return true;
    }
    return false;
}

/* Returns the flag that the pragma sets, or NULL. */
static const char *follow_diagnostic(Source *source, Location where, const char *text)
{
    if (take(&text, "push"))
        warnings_push(source, where);
    else if (take(&text, "pop"))
        warnings_pop(source, where);

    WarningLevel level = WARNING_SHOWN;
    if (take(&text, "ignored"))
        level = WARNING_IGNORED;
    else if (take(&text, "error") || take(&text, "fatal"))
        level = WARNING_AS_ERROR;
    else if (!take(&text, "warning"))
        return NULL;
    if (!take(&text, "\"-W"))
        return NULL;
    const char *flag = arena_string(&source->arena, text, strcspn(text, "\""));
    warnings_set(source, where, flag, level);
    return flag;
}

/* gcc does not read clang's spelling, and clang reads both. */
static void diagnostic_pragma(Scanner *scanner, Location where, const char *text, bool is_clang)
{
    const char *flag = follow_diagnostic(scanner->source, where, text);
    if (flag == NULL || is_c_warning(flag) || (!is_clang && !is_objc_warning(flag)))
        keep(scanner, where, arena_format(&scanner->tokens->arena, "GCC diagnostic %s", text));
}

void scanner_pragma(Scanner *scanner, Location where, const char *text)
{
    text += strspn(text, " \t");
    const char *rest = text;
    bool is_clang = take(&rest, "clang");
    if ((is_clang || take(&rest, "GCC")) && take(&rest, "diagnostic")) {
        diagnostic_pragma(scanner, where, rest, is_clang);
        return;
    }
    rest = text;
    if (take(&rest, "pack")) {
        if (!follow_pack(scanner, rest))
            diagnose_warning(scanner->source, where, "ignored-pragmas",
                             "malformed '#pragma pack' ignored; the alignment is 1, 2, 4, 8 or 16");
        return;
    }
    static const char *const dropped[] = {"clang",      "mark",     "once",   "region",
                                          "endregion",  "unused",   "unroll", "nounroll",
                                          "push_macro", "pop_macro"};
    for (size_t index = 0; index < sizeof dropped / sizeof *dropped; index++) {
        if (take(&rest, dropped[index]))
            return;
    }
    if (*text != '\0')
        keep(scanner, where, text);
}
