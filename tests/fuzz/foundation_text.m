/* Any bytes as Base64, and as two strings for the Unicode methods. */
#import <Foundation/Foundation.h>

static void read_as_base64(NSData *data)
{
    [[[NSData alloc] initWithBase64EncodedData:data options:data.length % 2] release];
    NSData *encoded = [data base64EncodedDataWithOptions:0];
    assert([[[[NSData alloc] initWithBase64EncodedData:encoded
                                               options:0] autorelease] isEqual:data]);
}

static void check_segments(NSString *text, NSStringEnumerationOptions kind)
{
    __block NSUInteger covered = 0;
    [text enumerateSubstringsInRange:NSMakeRange(0, text.length)
                             options:kind
                          usingBlock:^(NSString *piece, NSRange range, NSRange whole, BOOL *stop) {
                              if (whole.location != covered)
                                  abort();
                              covered = NSMaxRange(whole);
                          }];
    assert(covered == text.length || kind == NSStringEnumerationByWords);
}

static void check_strings(NSString *text, NSString *other, NSStringCompareOptions options)
{
    assert([text compare:other options:options] == -[other compare:text options:options]);
    NSRange found = [text rangeOfString:other options:options];
    if (found.location != NSNotFound)
        assert([text compare:other options:options & ~NSForcedOrderingSearch range:found] == 0);
    [text stringByReplacingOccurrencesOfString:other
                                    withString:@"é"
                                       options:options
                                         range:NSMakeRange(0, text.length)];
    [text commonPrefixWithString:other options:options];
    [text.capitalizedString.uppercaseString
            .lowercaseString precomposedStringWithCompatibilityMapping];
    [text dataUsingEncoding:NSISOLatin1StringEncoding allowLossyConversion:YES];
    [text.stringByRemovingPercentEncoding.stringByDeletingPathExtension doubleValue];
    for (NSUInteger kind = 0; kind <= NSStringEnumerationBySentences; kind++)
        check_segments(text, kind);
    if (other.length < text.length)
        assert(NSLocationInRange(other.length,
                                 [text rangeOfComposedCharacterSequenceAtIndex:other.length]));
}

/* Bytes that are not UTF-8 are taken as UTF-16 units, which brings in lone surrogates. */
static NSString *string_from(const uint8_t *bytes, size_t size)
{
    NSData *data = [NSData dataWithBytes:bytes length:size];
    return [[[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding] autorelease]
               ?: [NSString stringWithCharacters:data.bytes length:size / sizeof(unichar)];
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (size < 3)
        return 0;
    @autoreleasepool {
        read_as_base64([NSData dataWithBytes:bytes length:size]);
        size_t split = 3 + MIN((size_t)bytes[2] % 16, size - 3);
        check_strings(string_from(bytes + split, size - split), string_from(bytes + 3, split - 3),
                      (bytes[0] | bytes[1] << 8) & 0x3cf);
    }
    return 0;
}
