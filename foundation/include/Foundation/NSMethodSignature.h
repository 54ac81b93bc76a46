/* The types of a method's result and arguments. Arguments 0 and 1 are self and _cmd. */
#import <Foundation/NSObject.h>

ISACC_BEGIN_DECLARATIONS

@interface NSMethodSignature : NSObject
+ (nullable NSMethodSignature *)signatureWithObjCTypes:(const char *)types;

@property (readonly) NSUInteger numberOfArguments;
- (const char *)getArgumentTypeAtIndex:(NSUInteger)index NS_RETURNS_INNER_POINTER;
@property (readonly) const char *methodReturnType NS_RETURNS_INNER_POINTER;
@property (readonly) NSUInteger methodReturnLength;
@property (readonly) NSUInteger frameLength;
- (BOOL)isOneway;
@end

ISACC_END_DECLARATIONS
