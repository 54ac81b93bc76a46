/* An observance owns its watches. Each watched object has an observation info, which holds the
 * watches on its keys and keeps their observances alive. No observed object is retained. */
#import "keys/observance.h"

@class NSKeyValueObservationInfo;

@interface NSKeyValueWatch : NSObject
@property (retain, nonatomic) NSKeyValueObservance *observance;
/* nil once the object has died. */
@property (assign, nonatomic) NSKeyValueObservationInfo *info;
@property (copy, nonatomic) NSString *key;
/* Whether the key's value is an object that is watched in turn. */
@property (nonatomic) BOOL leadsOn;
@end

@implementation NSKeyValueWatch

- (void)dealloc
{
    [_observance release];
    [_key release];
    [super dealloc];
}

@end

/* Associated with its object, so that it dies with it. */
@interface NSKeyValueObservationInfo : NSObject
@property (assign, nonatomic) id object;
@property (retain, nonatomic) NSMutableSet<NSKeyValueWatch *> *watches;
@end

@implementation NSKeyValueObservationInfo

- (void)dealloc
{
    @synchronized(OBSERVING_LOCK) {
        for (NSKeyValueWatch *watch in _watches)
            watch.info = nil;
        for (NSKeyValueWatch *watch in _watches)
            if (watch.observance.object == _object)
                [watch.observance end];
    }
    [_watches release];
    [super dealloc];
}

@end

static const char info_key;

static NSKeyValueObservationInfo *info_of(id object)
{
    return objc_getAssociatedObject(object, &info_key);
}

static void attach(NSKeyValueWatch *watch, id object)
{
    NSKeyValueObservationInfo *info = info_of(object);
    if (!info) {
        info = [NSKeyValueObservationInfo new];
        info.object = object;
        info.watches = [NSMutableSet set];
        objc_setAssociatedObject(object, &info_key, info, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        [info release];
    }
    watch.info = info;
    [info.watches addObject:watch];
    if (!object_isClass(object) && [[object class] automaticallyNotifiesObserversForKey:watch.key])
        notifying_class_adopt(object, watch.key);
}

static void detach(NSKeyValueWatch *watch)
{
    NSKeyValueObservationInfo *info = watch.info;
    watch.info = nil;
    [info.watches removeObject:watch];
    if (info && info.watches.count == 0)
        notifying_class_abandon(info.object);
}

/* Values announce no changes, and collections have no keys of their own. */
static bool is_watchable(id object)
{
    for (Class cls in
         @[ [NSString class], [NSValue class], [NSNull class], [NSArray class], [NSSet class] ])
        if ([object isKindOfClass:cls])
            return false;
    return object != nil;
}

@implementation NSKeyValueObservance {
    id _object;
    NSMutableArray<NSKeyValueWatch *> *_watches;
    NSUInteger _serial;
}

- (instancetype)initWithObserver:(id)observer
                          object:(id)object
                            path:(NSString *)path
                         options:(NSKeyValueObservingOptions)options
                         context:(void *)context
{
    static NSUInteger last_serial;
    if ((self = [super init])) {
        _observer = observer;
        _object = object;
        _path = [path copy];
        _options = options;
        _context = context;
        _watches = [NSMutableArray new];
        _serial = __atomic_add_fetch(&last_serial, 1, __ATOMIC_RELAXED);
    }
    return self;
}

- (void)dealloc
{
    [_path release];
    [_watches release];
    [super dealloc];
}

/* Keys may depend on each other, so seen holds each object and path that has been followed. */
- (void)watchPath:(NSString *)path ofObject:(id)object seen:(NSMutableSet *)seen
{
    NSArray *visit = @[ [NSValue valueWithNonretainedObject:object], path ];
    if ((object != _object && !is_watchable(object)) || [seen containsObject:visit])
        return;
    [seen addObject:visit];
    NSString *rest;
    NSString *key = path_split(path, &rest);
    NSKeyValueWatch *watch = [[NSKeyValueWatch new] autorelease];
    watch.observance = self;
    watch.key = key;
    watch.leadsOn = rest != nil;
    [_watches addObject:watch];
    attach(watch, object);
    for (NSString *cause in [[object class] keyPathsForValuesAffectingValueForKey:key])
        [self watchPath:cause ofObject:object seen:seen];
    if (rest)
        [self watchPath:rest ofObject:[object valueForKey:key] seen:seen];
}

/* The old watches go last, so that an object which stays watched keeps its class throughout. */
- (void)watch
{
    @synchronized(OBSERVING_LOCK) {
        @autoreleasepool {
            NSRange old = {0, _watches.count};
            if (_object)
                [self watchPath:_path ofObject:_object seen:[NSMutableSet set]];
            for (NSKeyValueWatch *watch in [_watches subarrayWithRange:old])
                detach(watch);
            [_watches removeObjectsInRange:old];
        }
    }
}

- (void)followPath
{
    @synchronized(OBSERVING_LOCK) {
        for (NSKeyValueWatch *watch in _watches) {
            if (watch.leadsOn) {
                [self watch];
                return;
            }
        }
    }
}

- (void)end
{
    @synchronized(OBSERVING_LOCK) {
        _object = nil;
        [self watch];
    }
}

- (id)object
{
    @synchronized(OBSERVING_LOCK) {
        return _object;
    }
}

NSArray<NSKeyValueObservance *> *observances_watching(id object, NSString *key)
{
    NSKeyValueObservationInfo *info = info_of(object);
    if (!info)
        return nil;
    NSMutableSet<NSKeyValueObservance *> *found = [NSMutableSet set];
    @synchronized(OBSERVING_LOCK) {
        for (NSKeyValueWatch *watch in info.watches)
            if (!key || [watch.key isEqual:key])
                [found addObject:watch.observance];
    }
    return [found.allObjects
        sortedArrayUsingComparator:^(NSKeyValueObservance *first, NSKeyValueObservance *second) {
            return ORDER_OF(first->_serial, second->_serial);
        }];
}

@end

void *observation_info(id object)
{
    NSKeyValueObservationInfo *info = info_of(object);
    if (!info)
        return NULL;
    @synchronized(OBSERVING_LOCK) {
        return info.watches.count > 0 ? info : nil;
    }
}
