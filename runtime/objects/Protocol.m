/* The class of protocols. They live in tables, or for the whole process, so they have no count. */
#import <objc/Protocol.h>
#import <objc/runtime.h>

@implementation Protocol

- (instancetype)retain
{
    return self;
}

- (oneway void)release
{
}

- (instancetype)autorelease
{
    return self;
}

- (NSUInteger)retainCount
{
    return NSUIntegerMax;
}

- (BOOL)isEqual:(id)object
{
    return object_getClass(object) == object_getClass(self) && protocol_isEqual(self, object);
}

/* Equal protocols have equal names. */
- (NSUInteger)hash
{
    NSUInteger hash = 0;
    for (const char *name = protocol_getName(self); *name; name++)
        hash = hash * 31 + (unsigned char)*name;
    return hash;
}

- (const char *)name
{
    return protocol_getName(self);
}

- (BOOL)conformsTo:(Protocol *)protocol
{
    return protocol_conformsToProtocol(self, protocol);
}

@end
