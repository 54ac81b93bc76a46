/* Collections describe themselves as old-style property lists. A nested one is indented twice on
 * its first line, once by its parent and once by itself, as on a Mac. */
#import "collections/collection.h"
#import "strings/format.h"

enum { INDENT = 4 };

static bool needs_quotes(Text text)
{
    for (NSUInteger i = 0; i < text.length; i++) {
        unichar unit = text_unit(text, i);
        if ((unit < '0' || unit > '9') && (unit < 'A' || unit > 'Z') && (unit < 'a' || unit > 'z'))
            return true;
    }
    return text.length == 0;
}

static void append_escaped(TextBuffer *buffer, unichar unit)
{
    static const char specials[] = "\a\b\t\n\v\f\"\\";
    const char *special = unit > 0 && unit < 0x80 ? strchr(specials, unit) : NULL;
    if (special)
        buffer_append_format(buffer, @"\\%c", "abtnvf\"\\"[special - specials]);
    else if (unit >= 0x80)
        buffer_append_format(buffer, @"\\U%04x", unit);
    else
        buffer_append_character(buffer, unit);
}

static void append_quoted(TextBuffer *buffer, Text text)
{
    if (!needs_quotes(text)) {
        buffer_append(buffer, text);
        return;
    }
    buffer_append_ascii(buffer, "\"");
    for (NSUInteger i = 0; i < text.length; i++)
        append_escaped(buffer, text_unit(text, i));
    buffer_append_ascii(buffer, "\"");
}

/* As on a Mac, a set quotes only its strings, and a dictionary takes a set for plain text. */
static void append_element(TextBuffer *buffer, id container, id element, id locale,
                           NSUInteger level)
{
    bool nests =
        [element respondsToSelector:@selector(descriptionWithLocale:indent:)] &&
        !([container isKindOfClass:[NSDictionary class]] && [element isKindOfClass:[NSSet class]]);
    bool is_bare = [container isKindOfClass:[NSSet class]] ? !is_string(element)
                                                           : [element isKindOfClass:[NSData class]];
    @autoreleasepool {
        if (nests)
            buffer_append(buffer, text_of([element descriptionWithLocale:locale indent:level]));
        else if (is_bare)
            buffer_append(buffer, text_of([element description] ?: @"(null)"));
        else
            append_quoted(buffer, text_of([element description] ?: @"(null)"));
    }
}

static void start_line(TextBuffer *buffer, const char *text, NSUInteger level)
{
    if (buffer->text.length > 0)
        buffer_append_ascii(buffer, "\n");
    buffer_append_repeated(buffer, ' ', level * INDENT);
    buffer_append_ascii(buffer, text);
}

NSString *describe_list(id<NSFastEnumeration> objects, const char *opening, const char *closing,
                        id locale, NSUInteger level)
{
    SCOPED_BUFFER(result);
    start_line(&result, opening, level);
    const char *separator = "";
    for (id object in objects) {
        buffer_append_ascii(&result, separator);
        start_line(&result, "", level + 1);
        append_element(&result, objects, object, locale, level + 1);
        separator = ",";
    }
    start_line(&result, closing, level);
    return text_string(result.text);
}

static NSArray *keys_to_show(NSDictionary *dictionary)
{
    NSArray *keys = dictionary.allKeys;
    Class sortable = is_string(keys.firstObject) ? [NSString class] : [NSNumber class];
    for (id key in keys)
        if (![key isKindOfClass:sortable])
            return keys;
    return [keys sortedArrayUsingSelector:@selector(compare:)];
}

NSString *describe_dictionary(NSDictionary *dictionary, id locale, NSUInteger level)
{
    SCOPED_BUFFER(result);
    start_line(&result, "{", level);
    for (id key in keys_to_show(dictionary)) {
        start_line(&result, "", level + 1);
        append_element(&result, dictionary, key, locale, level + 1);
        buffer_append_ascii(&result, " = ");
        append_element(&result, dictionary, [dictionary objectForKey:key], locale, level + 1);
        buffer_append_ascii(&result, ";");
    }
    start_line(&result, "}", level);
    return text_string(result.text);
}
