/* @autoreleasepool as an object, for manual reference counting. */
#import <Foundation/NSObject.h>

ISACC_BEGIN_DECLARATIONS

NS_AUTOMATED_REFCOUNT_UNAVAILABLE
@interface NSAutoreleasePool : NSObject
+ (void)addObject:(id)object;
- (void)drain;
@end

ISACC_END_DECLARATIONS
