/* The level of each warning, under clang's names and groups. Sema runs after the whole file is
 * parsed, so pragmas are kept as regions of the text, and looked up by position. */
#include "grammar/warnings.h"

#include <string.h>

#include "support/text.h"

typedef struct Setting {
    const char *flag;
    WarningLevel level;
    const struct Setting *earlier;
} Setting;

typedef struct WarningRegion {
    const char *start;
    const Setting *settings;
    const struct WarningRegion *pushed; /* What a pop returns to. */
} WarningRegion;

static const char *const groups[][2] = {
    {"most", "all"},
    {"parentheses", "all"},
    {"switch", "all"},
    {"format", "most"},
    {"implicit", "most"},
    {"objc-designated-initializers", "most"},
    {"objc-missing-super-calls", "most"},
    {"return-type", "most"},
    {"unused", "most"},
    {"semicolon-before-method-body", "extra"},
    {"unused-parameter", "extra"},
    {"format-extra-args", "format"},
    {"format-insufficient-args", "format"},
    {"format-invalid-specifier", "format"},
    {"format-security", "format"},
    {"format-zero-length", "format"},
    {"nonnull", "format"},
    {"implicit-function-declaration", "implicit"},
    {"implicit-int", "implicit"},
    {"unused-function", "unused"},
    {"unused-label", "unused"},
    {"unused-value", "unused"},
    {"unused-variable", "unused"},
    {"unused-result", "unused-value"},
    {"unused-getter-return-value", "unused-value"},
    {"deprecated-declarations", "deprecated"},
    {"incompatible-function-pointer-types", "incompatible-pointer-types"},
    {"incompatible-pointer-types-discards-qualifiers", "incompatible-pointer-types"},
    {"int-conversion", "conversion"},
    {"objc-literal-conversion", "conversion"},
    {"objc-string-compare", "objc-literal-compare"},
    {"arc-non-pod-memaccess", "arc"},
    {"arc-retain-cycles", "arc"},
    {"arc-unsafe-retained-assign", "arc"},
    {"ignored-attributes", "attributes"},
    {"ignored-pragmas", "pragmas"},
};

static const char *const off_by_default[] = {
    "deprecated-implementations", "direct-ivar-access", "semicolon-before-method-body",
    "undeclared-selector",        "unused-function",    "unused-label",
    "unused-parameter",           "unused-variable",
};

static bool is_in_group(const char *flag, const char *group)
{
    if (strcmp(flag, group) == 0)
        return true;
    for (size_t index = 0; index < sizeof groups / sizeof *groups; index++) {
        if (strcmp(groups[index][0], flag) == 0)
            return is_in_group(groups[index][1], group);
    }
    return false;
}

static bool covers(const char *group, const char *flag)
{
    return strcmp(group, "everything") == 0 || is_in_group(flag, group);
}

static bool is_on_by_default(const char *flag)
{
    for (size_t index = 0; index < sizeof off_by_default / sizeof *off_by_default; index++) {
        if (strcmp(off_by_default[index], flag) == 0)
            return false;
    }
    return true;
}

/* ---- The command line ---- */

typedef struct {
    bool is_on;
    bool is_silenced;    /* -w */
    bool all_are_errors; /* -Werror */
    bool is_error;       /* -Werror=flag */
    bool is_exempt;      /* -Wno-error=flag */
} Choice;

static bool option_names(const char *option, const char *prefix, const char *flag)
{
    return string_starts(option, prefix) && covers(option + strlen(prefix), flag);
}

static void apply_option(Choice *choice, const char *option, const char *flag)
{
    if (strcmp(option, "-w") == 0) {
        choice->is_silenced = true;
    } else if (strcmp(option, "-Werror") == 0 || strcmp(option, "-Wno-error") == 0) {
        choice->all_are_errors = strcmp(option, "-Werror") == 0;
    } else if (option_names(option, "-Werror=", flag)) {
        choice->is_on = true;
        choice->is_error = true;
        choice->is_exempt = false;
    } else if (option_names(option, "-Wno-error=", flag)) {
        choice->is_error = false;
        choice->is_exempt = true;
    } else if (option_names(option, "-Wno-", flag)) {
        choice->is_on = false;
    } else if (option_names(option, "-W", flag)) {
        choice->is_on = true;
    }
}

/* ---- Pragmas ---- */

static const WarningRegion *region_at(Source *source, Location where)
{
    static const WarningRegion before_any_pragma;
    const WarningPragmas *pragmas = diagnostics_pragmas(source);
    unsigned low = 0;
    unsigned high = where.line != NULL ? pragmas->regions.count : 0;
    while (low < high) {
        unsigned middle = low + (high - low) / 2;
        if (pragmas->regions.items[middle]->start <= location_position(where))
            low = middle + 1;
        else
            high = middle;
    }
    return low == 0 ? &before_any_pragma : pragmas->regions.items[low - 1];
}

static WarningRegion *begin_region(Source *source, Location where, const WarningRegion *like)
{
    WarningRegion *region = arena_copy(&source->arena, like, sizeof *like);
    region->start = location_position(where);
    WarningPragmas *pragmas = diagnostics_pragmas(source);
    list_add(&source->arena, &pragmas->regions, region);
    return region;
}

/* Keeps the list as short as the number of different flags. Other regions share its nodes. */
static const Setting *without_flag(Arena *arena, const Setting *settings, const char *flag)
{
    if (settings == NULL)
        return NULL;
    if (strcmp(settings->flag, flag) == 0)
        return settings->earlier;
    const Setting *earlier = without_flag(arena, settings->earlier, flag);
    if (earlier == settings->earlier)
        return settings;
    return arena_new(arena, Setting, settings->flag, settings->level, earlier);
}

void warnings_set(Source *source, Location where, const char *flag, WarningLevel level)
{
    WarningRegion *region = begin_region(source, where, region_at(source, where));
    region->settings = arena_new(&source->arena, Setting, flag, level,
                                 without_flag(&source->arena, region->settings, flag));
}

void warnings_push(Source *source, Location where)
{
    const WarningRegion *current = region_at(source, where);
    begin_region(source, where, current)->pushed = current;
}

void warnings_pop(Source *source, Location where)
{
    const WarningRegion *current = region_at(source, where);
    if (current->pushed != NULL)
        begin_region(source, where, current->pushed);
}

WarningLevel warning_level(Source *source, Location where, const char *flag)
{
    Choice choice = {.is_on = is_on_by_default(flag)};
    for (size_t index = 0; index < source->options->warning_flag_count; index++)
        apply_option(&choice, source->options->warning_flags[index], flag);

    const Setting *setting = region_at(source, where)->settings;
    while (setting != NULL && !covers(setting->flag, flag))
        setting = setting->earlier;
    if (setting != NULL) {
        choice.is_on = setting->level != WARNING_IGNORED;
        choice.is_error = setting->level == WARNING_AS_ERROR;
    }

    if (!choice.is_on || choice.is_silenced)
        return WARNING_IGNORED;
    bool is_error = choice.is_error || (choice.all_are_errors && !choice.is_exempt);
    return is_error ? WARNING_AS_ERROR : WARNING_SHOWN;
}
