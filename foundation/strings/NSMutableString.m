/* The abstract mutable string: every change is a -replaceCharactersInRange:withString:. */
#import "strings/format.h"
#import "strings/matching.h"

static void edit(NSMutableString *string, SEL selector, NSRange range, NSString *replacement)
{
    string_check_edit(string, selector, replacement);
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
    string_check_edit(self, _cmd, format);
    SCOPED_BUFFER(addition);
    va_list arguments;
    va_start(arguments, format);
    buffer_append_arguments(&addition, format, arguments);
    va_end(arguments);
    ON_EXIT(memory_release_variable) NSString *string = text_create_string(addition.text);
    [self appendString:string];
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
    string_check_edit(self, _cmd, target);
    SCOPED_BUFFER(result);
    NSUInteger count = string_replace_all(&result, self, _cmd, target, replacement, options, range);
    if (count > 0)
        [self replaceCharactersInRange:range withString:text_string(result.text)];
    return count;
}

@end
