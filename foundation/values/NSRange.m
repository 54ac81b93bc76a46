#import "base/internal.h"

NSRange NSUnionRange(NSRange first, NSRange second)
{
    NSUInteger start = MIN(first.location, second.location);
    return NSMakeRange(start, MAX(NSMaxRange(first), NSMaxRange(second)) - start);
}

NSRange NSIntersectionRange(NSRange first, NSRange second)
{
    NSUInteger start = MAX(first.location, second.location);
    NSUInteger end = MIN(NSMaxRange(first), NSMaxRange(second));
    return start < end ? NSMakeRange(start, end - start) : NSMakeRange(0, 0);
}

NSString *NSStringFromRange(NSRange range)
{
    return [NSString stringWithFormat:@"{%lu, %lu}", range.location, range.length];
}

/* Takes the first two numbers, whatever surrounds them. */
NSRange NSRangeFromString(NSString *string)
{
    static const char digits[] = "0123456789";
    const char *text = string.UTF8String ?: "";
    char *rest;
    NSUInteger location = strtoul(text + strcspn(text, digits), &rest, 10);
    return NSMakeRange(location, strtoul(rest + strcspn(rest, digits), NULL, 10));
}
