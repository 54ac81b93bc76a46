/* Strings as bytes. UTF-8 is converted directly, and the other encodings by iconv. */
#import "strings/text.h"

#include <iconv.h>

typedef struct Encoding {
    NSStringEncoding code;
    const char *name;
    const char *unmarked_name; /* If name would write a byte order mark. */
    unsigned most_bytes;       /* For one UTF-16 unit. */
} Encoding;

static const Encoding encodings[] = {
    {NSUTF8StringEncoding, "UTF-8", NULL, 3},
    {NSASCIIStringEncoding, "ASCII", NULL, 1},
    {NSJapaneseEUCStringEncoding, "EUC-JP", NULL, 3},
    {NSISOLatin1StringEncoding, "ISO-8859-1", NULL, 1},
    {NSShiftJISStringEncoding, "CP932", NULL, 2},
    {NSISOLatin2StringEncoding, "ISO-8859-2", NULL, 1},
    {NSWindowsCP1250StringEncoding, "CP1250", NULL, 1},
    {NSWindowsCP1251StringEncoding, "CP1251", NULL, 1},
    {NSWindowsCP1252StringEncoding, "CP1252", NULL, 1},
    {NSWindowsCP1253StringEncoding, "CP1253", NULL, 1},
    {NSWindowsCP1254StringEncoding, "CP1254", NULL, 1},
    {NSMacOSRomanStringEncoding, "MACINTOSH", NULL, 1},
    {NSUTF16StringEncoding, "UTF-16", "UTF-16LE", 2},
    {NSUTF16BigEndianStringEncoding, "UTF-16BE", NULL, 2},
    {NSUTF16LittleEndianStringEncoding, "UTF-16LE", NULL, 2},
    {NSUTF32StringEncoding, "UTF-32", "UTF-32LE", 4},
    {NSUTF32BigEndianStringEncoding, "UTF-32BE", NULL, 4},
    {NSUTF32LittleEndianStringEncoding, "UTF-32LE", NULL, 4},
};

static const char units_encoding[] = "UTF-16LE";
static const char utf8_byte_order_mark[] = "\xef\xbb\xbf";

enum { LONGEST_MARK = 4, LONGEST_TERMINATOR = 4 };

static const Encoding *find_encoding(NSStringEncoding code)
{
    for (size_t i = 0; i < COUNT_OF(encodings); i++)
        if (encodings[i].code == code)
            return &encodings[i];
    return NULL;
}

/* nil if some character has no form in either encoding. */
static NSMutableData *convert(const void *bytes, size_t length, const char *from, const char *to,
                              size_t most_bytes)
{
    NSMutableData *converted = [NSMutableData dataWithLength:most_bytes];
    iconv_t converter = iconv_open(to, from);
    if (converter == (iconv_t)-1)
        return nil;
    char *input = (char *)bytes;
    char *output = converted.mutableBytes;
    size_t room = most_bytes;
    bool is_converted = length == 0 || iconv(converter, &input, &length, &output, &room) == 0;
    iconv_close(converter);
    converted.length = most_bytes - room;
    return is_converted ? converted : nil;
}

static NSMutableData *encode(Text text, NSStringEncoding code, bool is_marked)
{
    if (code == NSUTF8StringEncoding || (code == NSASCIIStringEncoding && text_is_ascii(text))) {
        if (!text_is_well_formed(text))
            return nil;
        NSMutableData *data = [NSMutableData dataWithLength:text_encode_utf8(text, NULL)];
        text_encode_utf8(text, data.mutableBytes);
        return data;
    }
    const Encoding *encoding = find_encoding(code);
    if (!encoding)
        return nil;
    const char *name = is_marked ? encoding->name : encoding->unmarked_name ?: encoding->name;
    return convert(text.units, text.length << text.is_wide, text.is_wide ? units_encoding : "ASCII",
                   name, text.length * encoding->most_bytes + LONGEST_MARK);
}

static bool decode(TextBuffer *result, const char *bytes, NSUInteger length, NSStringEncoding code)
{
    if (code == NSUTF8StringEncoding) {
        size_t mark = strlen(utf8_byte_order_mark);
        if (length >= mark && memcmp(bytes, utf8_byte_order_mark, mark) == 0)
            return buffer_append_utf8(result, bytes + mark, length - mark);
        return buffer_append_utf8(result, bytes, length);
    }
    const Encoding *encoding = find_encoding(code);
    NSData *units =
        encoding ? convert(bytes, length, encoding->name, units_encoding, length * 2) : nil;
    if (units)
        buffer_append(result, text_wide(units.bytes, units.length / sizeof(unichar)));
    return units != nil;
}

/* A character that the encoding lacks loses its accents or, failing that, becomes "?". */
static NSString *representable(NSString *string, NSStringEncoding code)
{
    Text text = text_of(string);
    SCOPED_BUFFER(result);
    for (NSUInteger start = 0, end = 0; start < text.length; start = end) {
        @autoreleasepool {
            text_next(text, &end);
            NSString *piece = text_string(text_between(text, start, end));
            if (![piece canBeConvertedToEncoding:code])
                piece = [piece stringByFoldingWithOptions:NSDiacriticInsensitiveSearch locale:nil];
            buffer_append(&result, text_of([piece canBeConvertedToEncoding:code] ? piece : @"?"));
        }
    }
    return text_string(result.text);
}

static void require_c_string(id receiver, SEL selector, const char *string)
{
    if (!string)
        raise_invalid(receiver, selector, @"NULL cString");
}

@implementation NSString (NSStringEncodings)

+ (NSStringEncoding)defaultCStringEncoding
{
    return NSUTF8StringEncoding;
}

+ (instancetype)stringWithUTF8String:(const char *)string
{
    require_c_string(self, _cmd, string);
    return [[[self alloc] initWithUTF8String:string] autorelease];
}

+ (instancetype)stringWithCString:(const char *)string encoding:(NSStringEncoding)encoding
{
    require_c_string(self, _cmd, string);
    return [[[self alloc] initWithCString:string encoding:encoding] autorelease];
}

- (instancetype)initWithUTF8String:(const char *)string
{
    require_c_string(self, _cmd, string);
    return [self initWithBytes:string length:strlen(string) encoding:NSUTF8StringEncoding];
}

- (instancetype)initWithCString:(const char *)string encoding:(NSStringEncoding)encoding
{
    require_c_string(self, _cmd, string);
    return [self initWithBytes:string length:strlen(string) encoding:encoding];
}

- (instancetype)initWithBytes:(const void *)bytes
                       length:(NSUInteger)length
                     encoding:(NSStringEncoding)encoding
{
    SCOPED_BUFFER(result);
    if (decode(&result, bytes, length, encoding))
        return [self _initWithText:result.text];
    [self release];
    return nil;
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                           encoding:(NSStringEncoding)encoding
                       freeWhenDone:(BOOL)freeWhenDone
{
    self = [self initWithBytes:bytes length:length encoding:encoding];
    if (self && freeWhenDone)
        free(bytes);
    return self;
}

- (instancetype)initWithData:(NSData *)data encoding:(NSStringEncoding)encoding
{
    return [self initWithBytes:data.bytes length:data.length encoding:encoding];
}

- (const char *)UTF8String
{
    Text text = text_of(self);
    if (!text_is_well_formed(text))
        return NULL;
    char *bytes = memory_temporary(text_encode_utf8(text, NULL) + 1, 1);
    text_encode_utf8(text, bytes);
    return bytes;
}

- (const char *)cStringUsingEncoding:(NSStringEncoding)encoding
{
    if (encoding == NSUTF8StringEncoding)
        return self.UTF8String;
    NSMutableData *data = encode(text_of(self), encoding, false);
    [data increaseLengthBy:LONGEST_TERMINATOR];
    return data.bytes;
}

- (BOOL)getCString:(char *)buffer maxLength:(NSUInteger)capacity encoding:(NSStringEncoding)encoding
{
    NSMutableData *data = encode(text_of(self), encoding, false);
    [data increaseLengthBy:encode(text_narrow("", 1), encoding, false).length];
    if (!data || data.length > capacity)
        return NO;
    [data getBytes:buffer length:data.length];
    return YES;
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding
{
    return [self dataUsingEncoding:encoding allowLossyConversion:NO];
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding allowLossyConversion:(BOOL)lossy
{
    NSData *data = encode(text_of(self), encoding, true);
    return data || !lossy ? data : encode(text_of(representable(self, encoding)), encoding, true);
}

- (BOOL)getBytes:(void *)buffer
         maxLength:(NSUInteger)capacity
        usedLength:(NSUInteger *)used
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(NSRangePointer)remaining
{
    Text text = text_of(self);
    string_check_range(self, _cmd, range, text.length);
    text.length = NSMaxRange(range);
    NSUInteger written = 0;
    NSUInteger start = range.location;
    for (NSUInteger end = start; start < text.length; start = end) {
        @autoreleasepool {
            text_next(text, &end);
            NSString *piece = text_string(text_between(text, start, end));
            if (options & NSStringEncodingConversionAllowLossy)
                piece = representable(piece, encoding);
            bool is_marked =
                written == 0 && (options & NSStringEncodingConversionExternalRepresentation);
            NSData *bytes = encode(text_of(piece), encoding, is_marked);
            if (!bytes || (buffer && bytes.length > capacity - written))
                break;
            if (buffer)
                [bytes getBytes:(char *)buffer + written length:bytes.length];
            written += bytes.length;
        }
    }
    if (used)
        *used = written;
    if (remaining)
        *remaining = NSMakeRange(start, text.length - start);
    return start > range.location;
}

- (NSString *)stringByAddingPercentEncodingWithAllowedCharacters:(NSCharacterSet *)allowed
{
    NSData *data = encode(text_of(self), NSUTF8StringEncoding, false);
    const uint8_t *bytes = data.bytes;
    NSMutableString *result = data ? [NSMutableString string] : nil;
    for (NSUInteger i = 0; i < data.length; i++)
        [result appendFormat:bytes[i] < 0x80 && [allowed characterIsMember:bytes[i]] ? @"%c"
                                                                                     : @"%%%02X",
                             bytes[i]];
    return result;
}

- (NSString *)stringByRemovingPercentEncoding
{
    NSMutableData *data = encode(text_of(self), NSUTF8StringEncoding, false);
    unsigned char *bytes = data.mutableBytes;
    NSUInteger length = 0;
    for (NSUInteger i = 0; i < data.length; i++) {
        if (bytes[i] != '%') {
            bytes[length++] = bytes[i];
            continue;
        }
        if (i + 2 >= data.length || !isxdigit(bytes[i + 1]) || !isxdigit(bytes[i + 2]))
            return nil;
        char digits[] = {(char)bytes[i + 1], (char)bytes[i + 2], '\0'};
        bytes[length++] = (unsigned char)strtoul(digits, NULL, 16);
        i += 2;
    }
    data.length = length;
    return data ? [[[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding] autorelease]
                : nil;
}

+ (id)stringWithCString:(const char *)string
{
    return [self stringWithUTF8String:string];
}

- (const char *)cString
{
    return self.UTF8String;
}

- (BOOL)canBeConvertedToEncoding:(NSStringEncoding)encoding
{
    return encode(text_of(self), encoding, false) != nil;
}

- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)encoding
{
    return encode(text_of(self), encoding, false).length;
}

- (NSUInteger)maximumLengthOfBytesUsingEncoding:(NSStringEncoding)code
{
    const Encoding *encoding = find_encoding(code);
    return encoding ? self.length * encoding->most_bytes : 0;
}

@end
