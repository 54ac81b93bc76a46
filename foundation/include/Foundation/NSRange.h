/* A run of indexes. */
#import <Foundation/NSObjCRuntime.h>

ISACC_BEGIN_DECLARATIONS

typedef struct __attribute__((objc_boxable)) _NSRange {
    NSUInteger location;
    NSUInteger length;
} NSRange;

typedef NSRange *NSRangePointer;

NS_INLINE NSRange NSMakeRange(NSUInteger location, NSUInteger length)
{
    return (NSRange){location, length};
}

NS_INLINE NSUInteger NSMaxRange(NSRange range)
{
    return range.location + range.length;
}

NS_INLINE BOOL NSLocationInRange(NSUInteger location, NSRange range)
{
    return location >= range.location && location - range.location < range.length;
}

NS_INLINE BOOL NSEqualRanges(NSRange first, NSRange second)
{
    return first.location == second.location && first.length == second.length;
}

NSRange NSUnionRange(NSRange first, NSRange second);
NSRange NSIntersectionRange(NSRange first, NSRange second);
NSString *NSStringFromRange(NSRange range);
NSRange NSRangeFromString(NSString *string);

ISACC_END_DECLARATIONS
