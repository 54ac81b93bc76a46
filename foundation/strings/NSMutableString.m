/* The abstract mutable string: every change is a -replaceCharactersInRange:withString:. */
#import "strings/matching.h"

static void edit(NSMutableString *string, SEL selector, NSRange range, NSString *replacement)
{
    if (!replacement)
        raise_exception(NSInvalidArgumentException, @"%@: nil argument",
                        method_name(string, selector));
    if (!range_fits(range, string.length))
        string_raise_bounds(string, selector);
    [string replaceCharactersInRange:range withString:replacement];
}

@implementation NSMutableString

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string
{
    raise_abstract(self, _cmd);
}

+ (instancetype)allocWithZone:(NSZone *)zone
{
    return self == [NSMutableString class] ? string_placeholder(true) : [super allocWithZone:zone];
}

+ (NSMutableString *)stringWithCapacity:(NSUInteger)capacity
{
    return [[[self alloc] initWithCapacity:capacity] autorelease];
}

- (NSMutableString *)initWithCapacity:(NSUInteger)capacity
{
    return [self init];
}

- (instancetype)initWithCharacters:(const unichar *)characters length:(NSUInteger)length
{
    self = [self initWithCapacity:length];
    [self appendString:text_string(text_wide(characters, length))];
    return self;
}

- (void)appendString:(NSString *)string
{
    edit(self, _cmd, NSMakeRange(self.length, 0), string);
}

- (void)appendFormat:(NSString *)format, ...
{
    va_list arguments;
    va_start(arguments, format);
    NSString *addition = [[NSString alloc] initWithFormat:format arguments:arguments];
    va_end(arguments);
    [self appendString:[addition autorelease]];
}

- (void)insertString:(NSString *)string atIndex:(NSUInteger)index
{
    edit(self, _cmd, NSMakeRange(index, 0), string);
}

- (void)deleteCharactersInRange:(NSRange)range
{
    edit(self, _cmd, range, @"");
}

- (void)setString:(NSString *)string
{
    edit(self, _cmd, NSMakeRange(0, self.length), string);
}

- (NSUInteger)replaceOccurrencesOfString:(NSString *)target
                              withString:(NSString *)replacement
                                 options:(NSStringCompareOptions)options
                                   range:(NSRange)range
{
    require_argument(self, _cmd, target);
    require_argument(self, _cmd, replacement);
    Text text = text_of(self);
    string_check_range(self, _cmd, range, text.length);
    SCOPED_BUFFER(result);
    NSUInteger count = text_replace_all(&result, text_slice(text, range), text_of(target),
                                        text_of(replacement), options);
    if (count > 0)
        [self replaceCharactersInRange:range withString:text_string(result.text)];
    return count;
}

@end
