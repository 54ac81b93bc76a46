/* The methods of the root class that need strings. */
#import "base/internal.h"

@implementation NSObject (NSObjectAdditions)

- (NSString *)description
{
    return [NSString stringWithFormat:@"<%s: %p>", class_getName([self class]), self];
}

+ (NSString *)description
{
    return NSStringFromClass(self);
}

- (NSString *)className
{
    return NSStringFromClass([self class]);
}

+ (NSString *)className
{
    return NSStringFromClass(self);
}

@end
