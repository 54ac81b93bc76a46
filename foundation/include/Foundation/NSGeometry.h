/* Points, sizes and rectangles, under their Core Graphics and their Foundation names. */
#import <Foundation/NSValue.h>

ISACC_BEGIN_DECLARATIONS

typedef double CGFloat;
#define CGFLOAT_IS_DOUBLE 1
#define CGFLOAT_MIN DBL_MIN
#define CGFLOAT_MAX DBL_MAX
#define CGFLOAT_EPSILON DBL_EPSILON

typedef struct __attribute__((objc_boxable)) CGPoint {
    CGFloat x;
    CGFloat y;
} CGPoint;

typedef struct __attribute__((objc_boxable)) CGSize {
    CGFloat width;
    CGFloat height;
} CGSize;

typedef struct __attribute__((objc_boxable)) CGRect {
    CGPoint origin;
    CGSize size;
} CGRect;

typedef CGPoint NSPoint;
typedef CGSize NSSize;
typedef CGRect NSRect;

extern const NSPoint NSZeroPoint;
extern const NSSize NSZeroSize;
extern const NSRect NSZeroRect;

NS_INLINE NSPoint NSMakePoint(CGFloat x, CGFloat y)
{
    return (NSPoint){x, y};
}

NS_INLINE NSSize NSMakeSize(CGFloat width, CGFloat height)
{
    return (NSSize){width, height};
}

NS_INLINE NSRect NSMakeRect(CGFloat x, CGFloat y, CGFloat width, CGFloat height)
{
    return (NSRect){{x, y}, {width, height}};
}

CGFloat NSMinX(NSRect rect);
CGFloat NSMidX(NSRect rect);
CGFloat NSMaxX(NSRect rect);
CGFloat NSMinY(NSRect rect);
CGFloat NSMidY(NSRect rect);
CGFloat NSMaxY(NSRect rect);
CGFloat NSWidth(NSRect rect);
CGFloat NSHeight(NSRect rect);
BOOL NSEqualPoints(NSPoint first, NSPoint second);
BOOL NSEqualSizes(NSSize first, NSSize second);
BOOL NSEqualRects(NSRect first, NSRect second);
BOOL NSIsEmptyRect(NSRect rect);
BOOL NSPointInRect(NSPoint point, NSRect rect);
BOOL NSContainsRect(NSRect outer, NSRect inner);
BOOL NSIntersectsRect(NSRect first, NSRect second);
NSRect NSIntersectionRect(NSRect first, NSRect second);
NSRect NSUnionRect(NSRect first, NSRect second);
NSRect NSInsetRect(NSRect rect, CGFloat dx, CGFloat dy);
NSRect NSOffsetRect(NSRect rect, CGFloat dx, CGFloat dy);
NSString *NSStringFromPoint(NSPoint point);
NSString *NSStringFromSize(NSSize size);
NSString *NSStringFromRect(NSRect rect);
NSPoint NSPointFromString(NSString *string);
NSSize NSSizeFromString(NSString *string);
NSRect NSRectFromString(NSString *string);

#define CGPointMake NSMakePoint
#define CGSizeMake NSMakeSize
#define CGRectMake NSMakeRect
#define CGPointZero NSZeroPoint
#define CGSizeZero NSZeroSize
#define CGRectZero NSZeroRect
#define CGPointEqualToPoint NSEqualPoints
#define CGSizeEqualToSize NSEqualSizes
#define NSPointFromCGPoint(point) (point)
#define NSPointToCGPoint(point) (point)
#define NSSizeFromCGSize(size) (size)
#define NSSizeToCGSize(size) (size)
#define NSRectFromCGRect(rect) (rect)
#define NSRectToCGRect(rect) (rect)

/* Core Graphics lets a size be negative, and turns it round first. */
CGRect CGRectStandardize(CGRect rect);
#define CGRectGetMinX(rect) NSMinX(CGRectStandardize(rect))
#define CGRectGetMidX(rect) NSMidX(CGRectStandardize(rect))
#define CGRectGetMaxX(rect) NSMaxX(CGRectStandardize(rect))
#define CGRectGetMinY(rect) NSMinY(CGRectStandardize(rect))
#define CGRectGetMidY(rect) NSMidY(CGRectStandardize(rect))
#define CGRectGetMaxY(rect) NSMaxY(CGRectStandardize(rect))
#define CGRectGetWidth(rect) NSWidth(CGRectStandardize(rect))
#define CGRectGetHeight(rect) NSHeight(CGRectStandardize(rect))
#define CGRectIsEmpty(rect) NSIsEmptyRect(CGRectStandardize(rect))
#define CGRectInset(rect, dx, dy) NSInsetRect(CGRectStandardize(rect), dx, dy)
#define CGRectOffset(rect, dx, dy) NSOffsetRect(CGRectStandardize(rect), dx, dy)
#define CGRectContainsPoint(rect, point) NSPointInRect(point, CGRectStandardize(rect))
#define CGRectEqualToRect(first, second)                                                           \
    NSEqualRects(CGRectStandardize(first), CGRectStandardize(second))
#define CGRectIntersectsRect(first, second)                                                        \
    NSIntersectsRect(CGRectStandardize(first), CGRectStandardize(second))

@interface NSValue (NSValueGeometryExtensions)
+ (NSValue *)valueWithPoint:(NSPoint)point;
+ (NSValue *)valueWithSize:(NSSize)size;
+ (NSValue *)valueWithRect:(NSRect)rect;
@property (readonly) NSPoint pointValue;
@property (readonly) NSSize sizeValue;
@property (readonly) NSRect rectValue;
@end

ISACC_END_DECLARATIONS
