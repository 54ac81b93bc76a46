/* Registering observers, and telling them. "Will change" notes the old values on a stack of the
 * thread's own, and the matching "did change" takes them off and notifies. */
#import "keys/observance.h"

#include <pthread.h>

NSKeyValueChangeKey const NSKeyValueChangeKindKey = @"kind";
NSKeyValueChangeKey const NSKeyValueChangeNewKey = @"new";
NSKeyValueChangeKey const NSKeyValueChangeOldKey = @"old";
NSKeyValueChangeKey const NSKeyValueChangeIndexesKey = @"indexes";
NSKeyValueChangeKey const NSKeyValueChangeNotificationIsPriorKey = @"notificationIsPrior";

/* What has been announced for one key of one object: a change dictionary for each observance. */
@interface NSKeyValuePendingChange : NSObject
@property (assign, nonatomic) id object;
@property (copy, nonatomic) NSString *key;
@property (retain, nonatomic) NSArray<NSKeyValueObservance *> *observances;
@property (retain, nonatomic) NSMutableArray<NSMutableDictionary *> *changes;
@end

@implementation NSKeyValuePendingChange

- (void)dealloc
{
    [_key release];
    [_observances release];
    [_changes release];
    [super dealloc];
}

@end

static void release_stack(void *stack)
{
    [(id)stack release];
}

static NSMutableArray<NSKeyValuePendingChange *> *pending_changes(void)
{
    static pthread_key_t key;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        pthread_key_create(&key, release_stack);
    });
    if (!pthread_getspecific(key))
        pthread_setspecific(key, [NSMutableArray new]);
    return pthread_getspecific(key);
}

/* Adds the present value, or that part of it which the change concerns, if it is wanted. */
static void add_value(NSMutableDictionary *change, NSKeyValueObservance *observance, bool is_new)
{
    NSKeyValueChange kind = [change[NSKeyValueChangeKindKey] unsignedIntegerValue];
    if (!(observance.options & (is_new ? NSKeyValueObservingOptionNew : NSKeyValueObservingOptionOld)) ||
        kind == (is_new ? NSKeyValueChangeRemoval : NSKeyValueChangeInsertion))
        return;
    id value = [observance.object valueForKeyPath:observance.path];
    NSIndexSet *indexes = change[NSKeyValueChangeIndexesKey];
    change[is_new ? NSKeyValueChangeNewKey : NSKeyValueChangeOldKey] =
        (indexes ? [value objectsAtIndexes:indexes] : value) ?: [NSNull null];
}

static void notify(NSKeyValueObservance *observance, NSDictionary *change)
{
    id object = observance.object;
    if (object)
        [observance.observer observeValueForKeyPath:observance.path
                                           ofObject:object
                                             change:change
                                            context:observance.context];
}

/* Indexes mean something only to an observer of the array itself, not of what depends on it. */
static NSMutableDictionary *start_change(NSKeyValueObservance *observance, NSString *key,
                                         NSKeyValueChange kind, NSIndexSet *indexes)
{
    NSMutableDictionary *change = [NSMutableDictionary dictionary];
    bool is_indexed = indexes && [[observance.path componentsSeparatedByString:@"."].lastObject isEqual:key];
    change[NSKeyValueChangeKindKey] = @(is_indexed ? kind : NSKeyValueChangeSetting);
    change[NSKeyValueChangeIndexesKey] = is_indexed ? [[indexes copy] autorelease] : nil;
    return change;
}

static void will_change(id object, NSString *key, NSKeyValueChange kind, NSIndexSet *indexes)
{
    NSArray<NSKeyValueObservance *> *observances = key ? observances_watching(object, key) : nil;
    if (observances.count == 0)
        return;
    NSKeyValuePendingChange *pending = [[NSKeyValuePendingChange new] autorelease];
    pending.object = object;
    pending.key = key;
    pending.observances = observances;
    pending.changes = [NSMutableArray array];
    for (NSKeyValueObservance *observance in observances) {
        NSMutableDictionary *change = start_change(observance, key, kind, indexes);
        add_value(change, observance, false);
        [pending.changes addObject:change];
        if (observance.options & NSKeyValueObservingOptionPrior) {
            NSMutableDictionary *prior = [NSMutableDictionary dictionaryWithDictionary:change];
            prior[NSKeyValueChangeNotificationIsPriorKey] = @YES;
            notify(observance, prior);
        }
    }
    [pending_changes() addObject:pending];
}

static NSKeyValuePendingChange *take_pending(id object, NSString *key)
{
    NSMutableArray<NSKeyValuePendingChange *> *stack = pending_changes();
    for (NSUInteger i = stack.count; i > 0; i--) {
        NSKeyValuePendingChange *pending = stack[i - 1];
        if (pending.object == object && [pending.key isEqual:key]) {
            [[pending retain] autorelease];
            [stack removeObjectAtIndex:i - 1];
            return pending;
        }
    }
    return nil;
}

/* The newest observer hears first, as on a Mac. */
static void did_change(id object, NSString *key)
{
    NSKeyValuePendingChange *pending = take_pending(object, key);
    for (NSKeyValueObservance *observance in pending.observances)
        [observance followPath];
    for (NSUInteger i = pending.changes.count; i > 0; i--) {
        add_value(pending.changes[i - 1], pending.observances[i - 1], true);
        notify(pending.observances[i - 1], pending.changes[i - 1]);
    }
}

/* Ends the newest observance that matches. */
static void remove_observer(id object, id observer, NSString *path, bool (^has_context)(void *))
{
    @synchronized(OBSERVING_LOCK) {
        for (NSKeyValueObservance *observance in observances_watching(object, nil).reverseObjectEnumerator) {
            if (observance.object == object && observance.observer == observer &&
                [observance.path isEqual:path] && has_context(observance.context)) {
                [observance end];
                return;
            }
        }
    }
    raise_exception(NSRangeException,
                    @"Cannot remove an observer <%@ %p> for the key path \"%@\" from <%@ %p> because it is not registered as an observer.",
                    [observer class], observer, path, [object class], object);
}

@implementation NSObject (NSKeyValueObserving)

- (void)addObserver:(NSObject *)observer forKeyPath:(NSString *)path options:(NSKeyValueObservingOptions)options context:(void *)context
{
    require_argument(self, _cmd, observer);
    require_argument(self, _cmd, path);
    NSKeyValueObservance *observance =
        [[[NSKeyValueObservance alloc] initWithObserver:observer object:self path:path options:options context:context] autorelease];
    @try {
        [observance watch];
    } @catch (id exception) {
        [observance end];
        @throw;
    }
    if (options & NSKeyValueObservingOptionInitial) {
        NSMutableDictionary *change = start_change(observance, path, NSKeyValueChangeSetting, nil);
        add_value(change, observance, true);
        notify(observance, change);
    }
}

- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)path
{
    remove_observer(self, observer, path, ^bool(void *context) {
        return true;
    });
}

- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)path context:(void *)wanted
{
    remove_observer(self, observer, path, ^bool(void *context) {
        return context == wanted;
    });
}

- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context
{
    raise_exception(NSInternalInconsistencyException,
                    @"%@: An -observeValueForKeyPath:ofObject:change:context: message was received but not handled.\n"
                    @"Key path: %@\nObserved object: %@\nChange: %@\nContext: %p",
                    self, path, object, change, context);
}

- (void *)observationInfo
{
    return observation_info(self);
}

- (void)willChangeValueForKey:(NSString *)key
{
    will_change(self, key, NSKeyValueChangeSetting, nil);
}

- (void)didChangeValueForKey:(NSString *)key
{
    did_change(self, key);
}

- (void)willChange:(NSKeyValueChange)kind valuesAtIndexes:(NSIndexSet *)indexes forKey:(NSString *)key
{
    will_change(self, key, kind, indexes);
}

- (void)didChange:(NSKeyValueChange)kind valuesAtIndexes:(NSIndexSet *)indexes forKey:(NSString *)key
{
    did_change(self, key);
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key
{
    SEL selector = key_selector(@"automaticallyNotifiesObserversOf%@", key);
    return ![self respondsToSelector:selector] || ((BOOL(*)(id, SEL))objc_msgSend)(self, selector);
}

+ (NSSet<NSString *> *)keyPathsForValuesAffectingValueForKey:(NSString *)key
{
    SEL selector = key_selector(@"keyPathsForValuesAffecting%@", key);
    return [self respondsToSelector:selector] ? [self performSelector:selector] : [NSSet set];
}

@end
