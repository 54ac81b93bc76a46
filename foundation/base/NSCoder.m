#import "base/internal.h"

@implementation NSCoder

#pragma mark - Primitives

- (void)encodeObject:(id)object forKey:(NSString *)key
{
    raise_abstract(self, _cmd);
}

- (id)decodeObjectForKey:(NSString *)key
{
    raise_abstract(self, _cmd);
}

- (void)encodeObject:(id)object
{
    [self encodeValueOfObjCType:@encode(id) at:&object];
}

- (id)decodeObject
{
    id object = nil;
    [self decodeValueOfObjCType:@encode(id) at:&object];
    return [object autorelease];
}

- (void)encodeValueOfObjCType:(const char *)type at:(const void *)address
{
    raise_abstract(self, _cmd);
}

- (void)decodeValueOfObjCType:(const char *)type at:(void *)address
{
    raise_abstract(self, _cmd);
}

#pragma mark - Objects

- (BOOL)allowsKeyedCoding
{
    SEL primitive = @selector(encodeObject:forKey:);
    SEL inverse = @selector(decodeObjectForKey:);
    return [self methodForSelector:primitive] != [NSCoder instanceMethodForSelector:primitive] ||
           [self methodForSelector:inverse] != [NSCoder instanceMethodForSelector:inverse];
}

- (BOOL)containsValueForKey:(NSString *)key
{
    return [self decodeObjectForKey:key] != nil;
}

- (id)decodeObjectOfClass:(Class)cls forKey:(NSString *)key
{
    return [self decodeObjectOfClasses:cls ? [NSSet setWithObject:cls] : nil forKey:key];
}

- (id)decodeObjectOfClasses:(NSSet *)classes forKey:(NSString *)key
{
    id object = [self decodeObjectForKey:key];
    for (Class cls in classes)
        if ([object isKindOfClass:cls])
            return object;
    return classes ? nil : object;
}

- (void)encodeConditionalObject:(id)object forKey:(NSString *)key
{
    [self encodeObject:object forKey:key];
}

- (void)encodeBytes:(const uint8_t *)bytes length:(NSUInteger)length forKey:(NSString *)key
{
    [self encodeObject:[NSData dataWithBytes:bytes length:length] forKey:key];
}

- (const uint8_t *)decodeBytesForKey:(NSString *)key returnedLength:(NSUInteger *)length
{
    NSData *data = [self decodeObjectOfClass:[NSData class] forKey:key];
    if (length)
        *length = data.length;
    return data.bytes;
}

#pragma mark - Scalars

/* clang-format off */
#define SCALAR_METHODS(Name, type, getter)                                                         \
    - (void)encode##Name:(type)value forKey:(NSString *)key                                        \
    {                                                                                              \
        [self encodeObject:@(value) forKey:key];                                                   \
    }                                                                                              \
    - (type)decode##Name##ForKey:(NSString *)key                                                   \
    {                                                                                              \
        return [[self decodeObjectForKey:key] getter];                                             \
    }
/* clang-format on */

SCALAR_METHODS(Bool, BOOL, boolValue)
SCALAR_METHODS(Int, int, intValue)
SCALAR_METHODS(Int32, int32_t, intValue)
SCALAR_METHODS(Int64, int64_t, longLongValue)
SCALAR_METHODS(Integer, NSInteger, integerValue)
SCALAR_METHODS(Float, float, floatValue)
SCALAR_METHODS(Double, double, doubleValue)

@end
