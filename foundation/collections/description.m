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

static void append_element(TextBuffer *buffer, id element, id locale, NSUInteger level)
{
    @autoreleasepool {
        if ([element respondsToSelector:@selector(descriptionWithLocale:indent:)])
            buffer_append(buffer, text_of([element descriptionWithLocale:locale indent:level]));
        else if ([element isKindOfClass:[NSData class]])
            buffer_append(buffer, text_of([element description]));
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
        append_element(&result, object, locale, level + 1);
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
        append_element(&result, key, locale, level + 1);
        buffer_append_ascii(&result, " = ");
        append_element(&result, [dictionary objectForKey:key], locale, level + 1);
        buffer_append_ascii(&result, ";");
    }
    start_line(&result, "}", level);
    return text_string(result.text);
}
