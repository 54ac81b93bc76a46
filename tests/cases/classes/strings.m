// Strings: creation, pieces, comparison, searching, case, numbers, segments and paths.
// flags: -fobjc-arc -fobjc-arc-exceptions
// oracle: design
#import "check.h"

@interface Repeated : NSString
@end

@implementation Repeated
- (NSUInteger)length
{
    return 5;
}
- (unichar)characterAtIndex:(NSUInteger)index
{
    return "ab"[index % 2];
}
@end

@implementation NSString (Shouting)
- (NSString *)shouted
{
    return [self.uppercaseString stringByAppendingString:@"!"];
}
@end

static NSArray *segments(NSString *string, NSStringEnumerationOptions options)
{
    NSMutableArray *found = [NSMutableArray array];
    [string
        enumerateSubstringsInRange:NSMakeRange(0, string.length)
                           options:options
                        usingBlock:^(NSString *piece, NSRange range, NSRange whole, BOOL *stop) {
                            [found addObject:piece];
                        }];
    return found;
}

static void classes(void)
{
    SHOWS(@"__NSCFConstantString", [@"a" class]);
    SHOWS(@"NSTaggedPointerString", [[NSString stringWithFormat:@"abcdefghi"] class]);
    SHOWS(@"__NSCFString", [[NSString stringWithFormat:@"abcdefghij"] class]);
    SHOWS(@"__NSCFString", [[NSMutableString string] class]);
    SHOWS(@"eilotrm.apd", [NSString stringWithUTF8String:"eilotrm.apd"]);
    NSString *fixed = [[NSMutableString stringWithString:@"longer than a pointer"] copy];
    CHECK(![fixed isKindOfClass:[NSMutableString class]] && [fixed copy] == fixed);
    INVALID(@"Attempt to mutate immutable object with appendString:",
            [(id)fixed appendString:@"x"]);
    for (NSMutableString *frozen in @[ fixed, @"literal" ]) {
        CHECK(![frozen isKindOfClass:[NSMutableString class]]);
        INVALID(@"immutable object with appendString:", [frozen appendString:@"x"]);
        INVALID(@"immutable object with appendFormat:", [frozen appendFormat:@"%d", 1]);
        INVALID(@"immutable object with insertString:atIndex:", [frozen insertString:@"" atIndex:0]);
        INVALID(@"immutable object with setString:", [frozen setString:@""]);
    }
    INVALID(@"rangeOfString:options:range:locale:]: nil argument", [@"a" rangeOfString:(id)nil]);
    CHECK([@"ab" compare:@"B" options:NSCaseInsensitiveSearch range:NSMakeRange(1, 1) locale:nil] ==
          NSOrderedSame);

    NSMutableString *changing = [NSMutableString stringWithString:@"longer than a"];
    CHECK(changing.hash == @"longer than a".hash);
    [changing appendString:@" pointer"];
    CHECK(changing.hash == fixed.hash && fixed.hash == @"longer than a pointer".hash);
    CHECK([NSString stringWithFormat:@"abcdefghi"].hash == @"abcdefghi".hash);

    NSString *own = [Repeated new];
    CHECK([own isEqual:@"ababa"] && [@"ababa" isEqual:own] && own.hash == @"ababa".hash);
    LISTS(@"a|a|a", [own componentsSeparatedByString:@"b"]);
    SHOWS(@"ABABA!", own.shouted);
    SHOWS(@"1", [[@"a" class] stringWithFormat:@"%d", 1]);
    SHOWS(@"É!", @"é".shouted);
    INVALID(@"only defined for abstract class", [[Repeated alloc] initWithString:@"a"]);
}

static void pieces(void)
{
    SHOWS(@"llo", [@"hello" substringFromIndex:2]);
    SHOWS(@"", [@"hello" substringFromIndex:5]);
    SHOWS(@"hi-.-", [@"hi" stringByPaddingToLength:5 withString:@".-" startingAtIndex:1]);
    SHOWS(@"h😀o", [@"hello" stringByReplacingCharactersInRange:NSMakeRange(1, 3) withString:@"😀"]);
    SHOWS(@"a b",
          [@"\n a b\t"
              stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceAndNewlineCharacterSet]);
    LISTS(@"|a||b|", [@",a,,b," componentsSeparatedByString:@","]);
    LISTS(@"a|b||c",
          [@"a1b22c" componentsSeparatedByCharactersInSet:NSCharacterSet.decimalDigitCharacterSet]);
    OUT_OF_RANGE(
        @"*** -[__NSCFConstantString substringFromIndex:]: Index 4 out of bounds; string length 3",
        [@"abc" substringFromIndex:4]);
    OUT_OF_RANGE(@"Range {1, 18446744073709551615} out of bounds",
                 [@"abc" substringWithRange:NSMakeRange(1, NSUIntegerMax)]);
    OUT_OF_RANGE(@"characterAtIndex:]: Range or index out of bounds", [@"abc" characterAtIndex:3]);
    INVALID(@"stringByAppendingString:]: nil argument", [@"abc" stringByAppendingString:(id)nil]);

    NSMutableString *text = [NSMutableString stringWithString:@"ab"];
    [text appendString:text];
    [text insertString:text atIndex:1];
    SHOWS(@"aababbab", text);
    OUT_OF_RANGE(@"deleteCharactersInRange:", [text deleteCharactersInRange:NSMakeRange(7, 2)]);
    CHECK([text replaceOccurrencesOfString:@"AB"
                                withString:@"é"
                                   options:NSCaseInsensitiveSearch
                                     range:NSMakeRange(0, 6)] == 2);
    SHOWS(@"aéébab", text);
}

static void comparing(void)
{
    NSString *composed = @"caf\u00e9";
    NSString *decomposed = @"cafe\u0301";
    CHECK(![composed isEqual:decomposed] && [composed compare:decomposed] == NSOrderedSame);
    CHECK([composed compare:decomposed options:NSLiteralSearch] != NSOrderedSame);
    CHECK([composed compare:@"CAFE"
                    options:NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch] == 0);
    CHECK([@"Straße" caseInsensitiveCompare:@"STRASSE"] == NSOrderedSame);
    CHECK([@"a10" compare:@"a9"]<0 && [@"a10" compare:@"a9" options:NSNumericSearch]> 0);
    CHECK([@"Ａ" compare:@"A" options:NSWidthInsensitiveSearch] == NSOrderedSame);
    LISTS(@"a|B|é|f2|f10", [@[ @"f10", @"B", @"é", @"f2", @"a" ]
                               sortedArrayUsingSelector:@selector(localizedStandardCompare:)]);
    SHOWS(@"Inter", [@"Internal" commonPrefixWithString:@"interval"
                                                options:NSCaseInsensitiveSearch]);
    SHOWS(decomposed, composed.decomposedStringWithCanonicalMapping);
    SHOWS(@"fi", @"ﬁ".precomposedStringWithCompatibilityMapping);
    SHOWS(@"Cafe 한", [@"Café 한" stringByFoldingWithOptions:NSDiacriticInsensitiveSearch
                                                      locale:nil]);

    AT(0, 5, [decomposed rangeOfString:composed]);
    AT(NSNotFound, 0, [decomposed rangeOfString:@"e"]);
    AT(3, 1, [decomposed rangeOfString:@"e" options:NSLiteralSearch]);
    AT(3, 2, [@"abcab" rangeOfString:@"AB" options:NSBackwardsSearch | NSCaseInsensitiveSearch]);
    AT(NSNotFound, 0, [@"abcab" rangeOfString:@"bc" options:NSAnchoredSearch]);
    AT(NSNotFound, 0, [@"abc" rangeOfString:@""]);
    AT(1, 2, [@"a😀b" rangeOfCharacterFromSet:NSCharacterSet.symbolCharacterSet]);
    CHECK([@"abc" hasPrefix:@"ab"] && [@"abc" hasSuffix:@"bc"] && ![@"abc" hasPrefix:@""]);
    SHOWS(@"aX", [@"aaa" stringByReplacingOccurrencesOfString:@"aa"
                                                   withString:@"X"
                                                      options:NSBackwardsSearch
                                                        range:NSMakeRange(0, 3)]);
}

static void conversions(void)
{
    SHOWS(@"STRASSE", @"straße".uppercaseString);
    SHOWS(@"οδος", @"ΟΔΟΣ".lowercaseString);
    SHOWS(@"Don't Stop-Now", @"don't STOP-now".capitalizedString);
    CHECK(@" -42abc".intValue == -42 && @"abc".intValue == 0 && @"99999999999".intValue == INT_MAX);
    CHECK(@"1.5e2x".doubleValue == 150 && @"0x10".doubleValue == 0 && @"inf".doubleValue == 0);
    CHECK(@"yes".boolValue && @" 007".boolValue && !@"no".boolValue && !@"".boolValue);

    SHOWS(@"{length = 2, bytes = 0xc3a9}", [@"é" dataUsingEncoding:NSUTF8StringEncoding]);
    SHOWS(@"{length = 1, bytes = 0xe9}", [@"é" dataUsingEncoding:NSISOLatin1StringEncoding]);
    SHOWS(@"{length = 4, bytes = 0xfffee900}", [@"é" dataUsingEncoding:NSUTF16StringEncoding]);
    SHOWS(@"{length = 2, bytes = 0x653f}", [@"é中" dataUsingEncoding:NSASCIIStringEncoding
                                                allowLossyConversion:YES]);
    CHECK(![@"é" dataUsingEncoding:NSASCIIStringEncoding] &&
          ![NSString stringWithUTF8String:"\xff"]);
    CHECK([@"a😀" lengthOfBytesUsingEncoding:NSUTF32StringEncoding] == 8);
    SHOWS(@"あ", [[NSString alloc] initWithBytes:"\x82\xa0"
                                          length:2
                                        encoding:NSShiftJISStringEncoding]);
    SHOWS(@"a", [[NSString alloc] initWithBytes:"\xef\xbb\xbf"
                                                "a"
                                         length:4
                                       encoding:NSUTF8StringEncoding]);
    char bytes[4];
    CHECK([@"abc" getCString:bytes maxLength:4 encoding:NSASCIIStringEncoding] &&
          strcmp(bytes, "abc") == 0);
    CHECK(![@"abcd" getCString:bytes maxLength:4 encoding:NSUTF8StringEncoding]);
    INVALID(@"*** +[NSString stringWithUTF8String:]: NULL cString",
            [NSString stringWithUTF8String:getenv("")]);
}

static void structure(void)
{
    LISTS(@"e\u0301|👨‍👩‍👧|🇫🇷|🇩🇪",
          segments(@"e\u0301👨‍👩‍👧🇫🇷🇩🇪",
                   NSStringEnumerationByComposedCharacterSequences));
    LISTS(@"3.14|it's|Well",
          segments(@" Well, it's 3.14.", NSStringEnumerationByWords | NSStringEnumerationReverse));
    LISTS(@"a||b", segments(@"a\r\n\nb\n", NSStringEnumerationByLines));
    LISTS(@"Is it 3.5? |Yes. |No", segments(@"Is it 3.5? Yes. No", NSStringEnumerationBySentences));
    AT(5, 4, [@"a🇫🇷🇩🇪" rangeOfComposedCharacterSequenceAtIndex:8]);
    AT(2, 4, [@"a\nbc\r\nd" lineRangeForRange:NSMakeRange(5, 0)]);

    LISTS(@"/|tmp|a.tar.gz", @"/tmp//a.tar.gz".pathComponents);
    SHOWS(@"gz", @"/tmp/a.tar.gz".pathExtension);
    SHOWS(@"/tmp/a.tar", @"/tmp/a.tar.gz".stringByDeletingPathExtension);
    SHOWS(@"/", @"/tmp/".stringByDeletingLastPathComponent);
    SHOWS(@"a/b.c",
          [[@"a/" stringByAppendingPathComponent:@"b"] stringByAppendingPathExtension:@"c"]);
    SHOWS(@"/a/b", [NSString pathWithComponents:@[ @"/", @"a", @"b" ]]);
}

static void bytes_and_escapes(void)
{
    NSString *escaped = [@"a é&%"
        stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet
                                                               .URLQueryAllowedCharacterSet];
    SHOWS(@"a%20%C3%A9&%25", escaped);
    SHOWS(@"a é&%", escaped.stringByRemovingPercentEncoding);
    CHECK(!@"%4".stringByRemovingPercentEncoding && !@"%ff".stringByRemovingPercentEncoding);
    char bytes[4];
    NSUInteger used, start, end, contents_end;
    NSRange rest;
    CHECK([@"xaé中" getBytes:bytes
                   maxLength:4
                  usedLength:&used
                    encoding:NSUTF8StringEncoding
                     options:0
                       range:NSMakeRange(1, 3)
              remainingRange:&rest]);
    CHECK(used == 3 && memcmp(bytes, "aé", 3) == 0 && NSEqualRanges(rest, NSMakeRange(3, 1)));
    [@"a\nbc\r\nd" getLineStart:&start
                            end:&end
                    contentsEnd:&contents_end
                       forRange:NSMakeRange(5, 1)];
    CHECK(start == 2 && contents_end == 4 && end == 6);
    AT(0, 4, [@"a\u2028b\nc" paragraphRangeForRange:NSMakeRange(2, 0)]);
    AT(1, 1, [@"aÉ" localizedStandardRangeOfString:@"e"]);
    CHECK(![@"a" isEqualToString:(id)[NSNull null]] && ![@"1" isEqualToString:(id) @1]);
}

static void character_sets(void)
{
    NSMutableCharacterSet *set = [NSMutableCharacterSet letterCharacterSet];
    [set addCharactersInString:@"_"];
    [set removeCharactersInRange:NSMakeRange('a', 3)];
    CHECK([set characterIsMember:'_'] && [set characterIsMember:0x4e2d] &&
          ![set characterIsMember:'b']);
    CHECK([NSCharacterSet.letterCharacterSet characterIsMember:'b']);
    [set invert];
    [set formIntersectionWithCharacterSet:[NSCharacterSet
                                              characterSetWithCharactersInString:@"a_1z"]];
    CHECK([set isEqual:[NSCharacterSet characterSetWithCharactersInString:@"1a"]]);
    CHECK([NSCharacterSet.alphanumericCharacterSet isSupersetOfSet:set] &&
          ![set.invertedSet characterIsMember:'1']);
}

int main(void)
{
    @autoreleasepool {
        classes();
        pieces();
        comparing();
        conversions();
        structure();
        bytes_and_escapes();
        character_sets();
    }
    return finish();
}
