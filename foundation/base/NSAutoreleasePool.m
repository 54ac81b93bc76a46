/* One of the runtime's pools, as an object. */
#import "base/internal.h"

/* Lies at the bottom of a pool and frees its object, so that a pool which an exception skipped
 * goes with the one around it. The pool could not tell such a release from its owner's. */
@interface __NSAutoreleasePoolFloor : NSObject
@property (assign, nonatomic) NSAutoreleasePool *pool;
@end

@implementation __NSAutoreleasePoolFloor

- (void)dealloc
{
    [_pool dealloc];
    [super dealloc];
}

@end

@implementation NSAutoreleasePool {
    void *_token;
}

+ (void)addObject:(id)object
{
    _objc_rootAutorelease(object);
}

- (instancetype)init
{
    if ((self = [super init])) {
        _token = objc_autoreleasePoolPush();
        [[__NSAutoreleasePoolFloor new] autorelease].pool = self;
    }
    return self;
}

- (void)drain
{
    if (_token)
        objc_autoreleasePoolPop(_token);
    else
        [self dealloc];
}

- (oneway void)release
{
    [self drain];
}

- (instancetype)retain
{
    raise_invalid(self, _cmd, @"Cannot retain an autorelease pool");
}

- (instancetype)autorelease
{
    raise_invalid(self, _cmd, @"Cannot autorelease an autorelease pool");
}

@end
