/* Reads the conversion specifiers of printf, scanf and NSString, and matches their arguments. */
#include <string.h>

#include "sema/warnings/format.h"

typedef struct {
    Format *format;
    const uint32_t *start; /* Of the specifier. */
    const uint32_t *next;
    const uint32_t *end;
    unsigned next_argument;
    bool has_positions;
} Reader;

typedef struct {
    char flags[8];
    bool has_precision;
    unsigned width; /* Kept only for scanning. */
    char length;    /* 'H' for hh, and 'q' for ll. */
    char letter;
} Specifier;

static const char integer_letters[] = "diouxXbBn";
static const char floating_letters[] = "aAeEfFgG";

/* ---- Types ---- */

/* The signed type that a length asks for. */
static ScalarKind integer_for(char length)
{
    if (length == '\0' || length == 'H' || length == 'h')
        return length == '\0' ? SCALAR_INT : length == 'h' ? SCALAR_SHORT : SCALAR_SIGNED_CHAR;
    return length == 'q' || length == 'L' ? SCALAR_LONG_LONG : SCALAR_LONG;
}

/* The sign does not matter. int64_t is a long long on a Mac and a long here, and passes for both.
 */
static bool is_integer(Type *type, ScalarKind wanted)
{
    if (wanted == SCALAR_LONG_LONG &&
        (is_written_as(type, "int64_t") || is_written_as(type, "uint64_t")))
        return true;
    if (type->kind == TYPE_ENUM)
        return type->record->underlying == NULL || is_integer(type->record->underlying, wanted);
    return type->kind == TYPE_INTEGER && (type->scalar == wanted || type->scalar == wanted + 1 ||
                                          (wanted == SCALAR_SIGNED_CHAR && type_size(type) == 1));
}

static bool fits_scanning(Specifier specifier, Type *type)
{
    if (type->kind != TYPE_POINTER || (type->base->qualifiers & QUALIFIER_CONST))
        return false;
    Type *target = type->base;
    if (strchr(integer_letters, specifier.letter) != NULL)
        return is_integer(target, integer_for(specifier.length));
    if (strchr(floating_letters, specifier.letter) != NULL)
        return target->kind == TYPE_FLOATING &&
               type_size(target) == (specifier.length == 'L'   ? 16
                                     : specifier.length == 'l' ? 8
                                                               : 4);
    if (specifier.letter == 'p' || specifier.length == 'm')
        return type_is_pointer(target);
    return type_is_integer(target) && (type_size(target) == 1) == (specifier.length == '\0');
}

static bool may_be_bridged(Type *type)
{
    return type->kind == TYPE_POINTER && !type_points_at_tag(type, "objc_selector") &&
           (type->base->kind == TYPE_VOID || type->base->kind == TYPE_RECORD);
}

static bool fits_printing(Specifier specifier, Type *type)
{
    if (specifier.letter == '@')
        return type_is_retainable(type) || may_be_bridged(type);
    if (specifier.letter == 'p')
        return type_is_pointer(type);
    if (specifier.letter == 'n')
        return fits_scanning(specifier, type);
    if (specifier.letter == 's' || specifier.letter == 'S') {
        bool is_wide = specifier.letter == 'S' || specifier.length == 'l';
        return type->kind == TYPE_POINTER && type_is_integer(type->base) &&
               (type_size(type->base) > 1) == is_wide;
    }
    if (strchr(floating_letters, specifier.letter) != NULL)
        return type->kind == TYPE_FLOATING && (type_size(type) == 16) == (specifier.length == 'L');
    ScalarKind wanted = strchr(integer_letters, specifier.letter) != NULL
                            ? integer_for(specifier.length)
                            : SCALAR_INT;
    if (wanted <= SCALAR_INT)
        return type_is_integer(type) && type_size(type) <= type_size(type_scalar(wanted));
    return is_integer(type, wanted);
}

static const char *fitting_specifier(Type *type)
{
    if (type_is_retainable(type))
        return "%@";
    if (type->kind == TYPE_FLOATING)
        return type_size(type) == 16 ? "%Lf" : "%f";
    if (type->kind == TYPE_POINTER)
        return type_is_integer(type->base) && type_size(type->base) == 1 ? "%s" : "%p";
    if (!type_is_integer(type))
        return NULL;
    bool is_unsigned = type_facts(type)->is_unsigned;
    if (type_size(type) > 4 && !is_integer(type, SCALAR_LONG))
        return is_unsigned ? "%llu" : "%lld";
    return type_size(type) > 4 ? is_unsigned ? "%lu" : "%ld" : is_unsigned ? "%u" : "%d";
}

/* ---- Reading ---- */

static char take(Reader *reader, const char *wanted)
{
    uint32_t unit = reader->next < reader->end ? *reader->next : 0;
    if (unit == 0 || unit > 127 || strchr(wanted, (int)unit) == NULL)
        return '\0';
    reader->next++;
    return (char)unit;
}

static unsigned take_number(Reader *reader)
{
    unsigned number = 0;
    for (char digit = 0; (digit = take(reader, "0123456789")) != '\0';)
        number = number * 10 + (unsigned)(digit - '0');
    return number;
}

/* Reads "3$" and gives 3; else reads nothing and gives 0. */
static unsigned take_position(Reader *reader)
{
    const uint32_t *start = reader->next;
    unsigned position = take_number(reader);
    if (position > 0 && take(reader, "$"))
        return position;
    reader->next = start;
    return 0;
}

static const char *written(const Reader *reader)
{
    size_t length = (size_t)(reader->next - reader->start);
    char *text = arena_allocate(reader->format->checker->arena, length + 1);
    for (size_t index = 0; index < length; index++)
        text[index] =
            (char)(reader->start[index] < ' ' || reader->start[index] > '~' ? '?'
                                                                            : reader->start[index]);
    return text;
}

static void check_scanned_width(Checker *checker, Specifier specifier, const Expression *argument)
{
    long room = room_in(argument);
    long needed = (long)specifier.width + (specifier.letter != 'c');
    if (strchr("sc[", specifier.letter) != NULL && room > 0 && needed > room)
        warn_at(checker, argument->location, "fortify-source",
                "this may overflow; destination buffer has size %ld, but the specifier may require "
                "size %ld",
                room, needed);
}

/* False when the arguments have run out. */
static bool consume(Reader *reader, Specifier specifier, unsigned position)
{
    Format *format = reader->format;
    Checker *checker = format->checker;
    unsigned index = position > 0 ? position - 1 : reader->next_argument++;
    reader->has_positions |= position > 0;
    if (reader->has_positions && reader->next_argument > 0) {
        warn_at(checker, format->where, "format",
                "cannot mix positional and non-positional arguments in format string");
        return false;
    }
    if (!format->has_arguments)
        return true;
    if (index >= format->arguments.count) {
        warn_at(checker, format->where, position > 0 ? "format" : "format-insufficient-args",
                "more '%%' conversions than data arguments");
        return false;
    }
    table_set(checker->arena, &format->used, format->arguments.items[index], format);
    const Expression *argument = format->arguments.items[index];
    if (format->is_of_scanf)
        check_scanned_width(checker, specifier, argument);
    Type *type =
        value_type(checker, argument->kind == EXPRESSION_CONVERT ? argument->left : argument);
    Type *passed =
        is_narrow_bit_field(argument) && type_size(type) > 4 ? type_scalar(SCALAR_INT) : type;
    if (argument->kind == EXPRESSION_CHARACTER)
        passed = type_scalar(SCALAR_CHAR);
    if (type->kind == TYPE_UNKNOWN ||
        (format->is_scanning ? fits_scanning : fits_printing)(specifier, passed))
        return true;
    const char *better = format->is_scanning ? NULL : fitting_specifier(passed);
    warn_at(checker, start_of(argument), "format",
            "format specifies '%s' but the argument has type '%s'%s", written(reader),
            describe(checker, type),
            better != NULL ? arena_format(checker->arena, "; use '%s'", better) : "");
    return true;
}

/* A width or a precision, which a '*' takes from the arguments. */
static bool read_amount(Reader *reader)
{
    if (take(reader, "*"))
        return consume(reader, (Specifier){.letter = 'd'}, take_position(reader));
    take_number(reader);
    return true;
}

static void read_length(Reader *reader, Specifier *specifier)
{
    specifier->length = take(reader, reader->format->is_scanning ? "hlqztjLm" : "hlqztjL");
    if (specifier->length == 'h' && take(reader, "h"))
        specifier->length = 'H';
    else if (specifier->length == 'l' && take(reader, "l"))
        specifier->length = 'q';
}

static bool has_flag(const Specifier *specifier, char flag)
{
    return strchr(specifier->flags, flag) != NULL;
}

/* What has no meaning for the letter, or is overruled by another flag; else NULL. */
static const char *idle_option(const Specifier *specifier)
{
    char letter = specifier->letter;
    bool is_floating = strchr(floating_letters, letter) != NULL;
    bool is_number = is_floating || strchr("diouxXbB", letter) != NULL;
    if (specifier->has_precision && !is_number && strchr("sS", letter) == NULL)
        return "precision";
    if ((has_flag(specifier, '+') || has_flag(specifier, ' ')) && !is_floating &&
        strchr("di", letter) == NULL)
        return "sign flag";
    if (has_flag(specifier, '0') && (!is_number || has_flag(specifier, '-')))
        return "flag '0'";
    if (has_flag(specifier, '#') && !is_floating && strchr("oxXbB", letter) == NULL)
        return "flag '#'";
    bool takes_length = strchr(integer_letters, letter) != NULL ||
                        (is_floating && specifier->length == 'L') ||
                        (specifier->length == 'l' && (is_floating || strchr("cs", letter) != NULL));
    return specifier->length != '\0' && !takes_length ? "length modifier" : NULL;
}

static bool read_letter(Reader *reader, Specifier *specifier, const char *letters)
{
    specifier->letter = take(reader, letters);
    if (specifier->letter != '\0')
        return true;
    bool is_cut_short = reader->next == reader->end;
    reader->next += !is_cut_short;
    warn_at(reader->format->checker, reader->format->where,
            is_cut_short ? "format" : "format-invalid-specifier", "%s conversion specifier '%s'",
            is_cut_short ? "incomplete" : "invalid", written(reader));
    return false;
}

/* These two read what follows a '%', and give false where the rest cannot be checked. */
static bool read_printing(Reader *reader)
{
    Specifier specifier = {.letter = 0};
    unsigned position = take_position(reader);
    for (char flag = 0; (flag = take(reader, "-+ #0'")) != '\0';) {
        if (!has_flag(&specifier, flag))
            specifier.flags[strlen(specifier.flags)] = flag;
    }
    if (take(reader, "{[") || !read_amount(reader))
        return false;
    specifier.has_precision = take(reader, ".");
    if (specifier.has_precision && !read_amount(reader))
        return false;
    read_length(reader, &specifier);
    if (!read_letter(reader, &specifier,
                     reader->format->has_objects ? "diouxXbBcCsSpnaAeEfFgG%m@DOU"
                                                 : "diouxXbBcCsSpnaAeEfFgG%m"))
        return false;
    reader->format->least_length +=
        !specifier.has_precision && strchr("diouxXcf%", specifier.letter) != NULL;
    if (strchr("%m", specifier.letter) != NULL)
        return true;
    const char *idle = strchr("DOU", specifier.letter) == NULL ? idle_option(&specifier) : NULL;
    if (idle != NULL)
        warn_at(reader->format->checker, reader->format->where, "format",
                "%s has no effect or is undefined in '%s'", idle, written(reader));
    /* NSString's %C is a unichar. */
    if (specifier.letter == 'C' && reader->format->has_objects)
        specifier = (Specifier){.length = 'h', .letter = 'u'};
    return consume(reader, specifier, position);
}

static bool read_scanning(Reader *reader)
{
    Specifier specifier = {.letter = 0};
    unsigned position = take_position(reader);
    bool is_discarded = take(reader, "*");
    specifier.width = take_number(reader);
    read_length(reader, &specifier);
    if (!read_letter(reader, &specifier, "diouxXbcspnaAeEfFgG%["))
        return false;
    if (specifier.letter == '[') {
        take(reader, "^");
        take(reader, "]");
        while (reader->next < reader->end && !take(reader, "]"))
            reader->next++;
    }
    return is_discarded || specifier.letter == '%' || consume(reader, specifier, position);
}

void format_read(Format *format, const Characters *characters)
{
    if (characters->count == 0) {
        if (format->arguments.count > 0)
            warn_at(format->checker, format->where, "format-zero-length", "format string is empty");
        format->is_unread = true;
        return;
    }
    Reader reader = {
        .format = format, .next = characters->units, .end = characters->units + characters->count};
    while (reader.next < reader.end) {
        reader.start = reader.next;
        if (*reader.next == '\0') {
            warn_at(format->checker, format->where, "format",
                    "format string contains '\\0' within the string body");
            format->is_unread = true;
            return;
        }
        format->least_length += *reader.next != '%';
        if (*reader.next++ == '%' &&
            !(format->is_scanning ? read_scanning : read_printing)(&reader)) {
            format->is_unread = true;
            return;
        }
    }
}
