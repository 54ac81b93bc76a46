/* Reads the options that choose the language, which the compiler proper follows. Of an option and
 * its -fno- form, the last wins. */
#include "driver/language_options.h"

#include <string.h>

static bool is_on(const Reader *reader)
{
    return !reader_is(reader, "-fno-*");
}

/* Older compilers know the standards of 2023 only by their working names. */
static const char *standard_in(const Reader *reader, const char *working_name)
{
    const char *standard = strchr(reader->word, '=') + 1;
    return strcmp(standard, "iso9899:2024") == 0 ? "c2x"
                                                 : string_replace(standard, "23", working_name);
}

static bool take_cxx_option(Reader *reader)
{
    __auto_type cxx = &reader->invocation->cxx;
    if (reader_is(reader, "-std=c++* -std=gnu++* --std=c++* --std=gnu++*"))
        cxx->standard = standard_in(reader, "2b");
    else if (reader_is(reader, "-stdlib=* --stdlib=*"))
        cxx->wants_libcxx = string_ends(reader->word, "=libc++");
    else if (reader_is(reader, "-ObjC++"))
        cxx->is_everywhere = true;
    else if (reader_is(reader, "-static-libstdc++"))
        cxx->links_statically = true;
    else if (reader_is(reader, "-nostdlib++"))
        cxx->without_library = true;
    else
        return false;
    return true;
}

/* The C compiler gets none of these, and clang gets them for Objective-C++. */
static bool take_objective_c_option(Reader *reader)
{
    CompileOptions *language = &reader->invocation->language;
    if (reader_is(reader, "-fobjc-arc -fno-objc-arc")) {
        language->arc = is_on(reader);
        language->arc_declined = !is_on(reader);
    } else if (reader_is(reader, "-fobjc-weak -fno-objc-weak")) {
        language->weak = is_on(reader);
        reader->invocation->declines_weak = !is_on(reader);
    } else if (reader_is(reader, "-fobjc-arc-exceptions -fno-objc-arc-exceptions")) {
        language->arc_exceptions = is_on(reader);
    } else if (reader_is(reader, "-fobjc-exceptions -fno-objc-exceptions")) {
        language->without_exceptions = !is_on(reader);
    } else if (!reader_is(reader, "-fobjc-encode-cxx-* -fno-objc-encode-cxx-*")) {
        return false;
    }
    words_add(&reader->invocation->objective_cxx_flags, reader->word);
    return true;
}

static bool take_string_option(Reader *reader)
{
    Invocation *invocation = reader->invocation;
    if (reader_is(reader, "-fconstant-string-class")) {
        invocation->language.string_class = reader_next(reader);
    } else if (reader_is(reader, "-fconstant-string-class=*")) {
        invocation->language.string_class = strchr(reader->word, '=') + 1;
    } else if (reader_is(reader, "-fconstant-cfstrings -fno-constant-cfstrings")) {
        invocation->keeps_our_strings = is_on(reader);
    } else if (reader_is(reader, "-fpascal-strings -fno-pascal-strings")) {
        invocation->language.pascal_strings = is_on(reader);
        words_add(&invocation->objective_cxx_flags, reader->word);
    } else {
        return false;
    }
    return true;
}

/* The C compiler gets these too. */
static bool take_c_option(Reader *reader)
{
    Invocation *invocation = reader->invocation;
    CompileOptions *language = &invocation->language;
    if (reader_is(reader, "-funsigned-char -fno-signed-char -fsigned-char -fno-unsigned-char"))
        language->unsigned_char = reader_is(reader, "-funsigned-char -fno-signed-char");
    else if (reader_is(reader, "-fshort-enums -fno-short-enums"))
        language->short_enums = is_on(reader);
    else if (reader_is(reader, "-fopenmp*"))
        language->openmp = true;
    else if (reader_is(reader, "-fasm -fno-asm -fgnu-keywords -fno-gnu-keywords"))
        reader->word = invocation->keywords_flag = is_on(reader) ? "-fasm" : "-fno-asm";
    else
        return false;
    words_add(&invocation->code_flags, reader->word);
    return true;
}

bool language_options_take(Reader *reader)
{
    Invocation *invocation = reader->invocation;
    if (take_cxx_option(reader) || take_objective_c_option(reader) || take_string_option(reader) ||
        take_c_option(reader))
        return true;
    if (reader_is(reader, "-fblocks -fno-blocks")) {
        invocation->blocks_in_c = is_on(reader);
        invocation->language.without_blocks = !is_on(reader);
    } else if (reader_is(reader, "-std=* --std=*")) {
        invocation->standard = standard_in(reader, "2x");
    } else if (reader_is(reader, "-ansi")) {
        invocation->standard = "c89";
        invocation->cxx.standard = "c++98";
    } else {
        return false;
    }
    return true;
}

/* gnustep-config names GNUstep's class for literals, which here means Foundation's. */
static void settle_string_class(Invocation *invocation)
{
    const char **class = &invocation->language.string_class;
    if (*class &&
        (invocation->keeps_our_strings || !**class || string_matches(*class, "NSConstantString")))
        *class = NULL;
    if (*class)
        words_add(&invocation->objective_cxx_flags, "-fno-constant-cfstrings",
                  string_format("-fconstant-string-class=%s", *class));
}

void language_options_settle(Invocation *invocation)
{
    CompileOptions *language = &invocation->language;
    const char *standard = invocation->standard ? invocation->standard : "gnu17";
    const char *keywords_flag = invocation->keywords_flag;
    language->weak |= language->arc;
    language->strict_keywords =
        keywords_flag ? strcmp(keywords_flag, "-fno-asm") == 0 : !string_starts(standard, "gnu");
    language->c89_keywords =
        string_matches(standard, "c89 c90 gnu89 gnu90 iso9899:1990 iso9899:199409");
    language->c23 = string_matches(standard, "c2x c2y gnu2x gnu2y");
    settle_string_class(invocation);
}
