/* Registering observers, and telling them. "Will change" notes the old values on a stack of the
 * thread's own, and the matching "did change" takes them off and notifies. */
#import "keys/observance.h"

#include <pthread.h>

NSKeyValueChangeKey const NSKeyValueChangeKindKey = @"kind";
NSKeyValueChangeKey const NSKeyValueChangeNewKey = @"new";
NSKeyValueChangeKey const NSKeyValueChangeOldKey = @"old";
NSKeyValueChangeKey const NSKeyValueChangeIndexesKey = @"indexes";
NSKeyValueChangeKey const NSKeyValueChangeNotificationIsPriorKey = @"notificationIsPrior";

/* How much of a value changes: all of it, some indexes of an array, or some members of a set. */
typedef struct Extent {
    NSKeyValueChange kind;
    NSIndexSet *indexes;
    NSSet *added;
    NSSet *removed;
} Extent;

static const Extent whole_value = {.kind = NSKeyValueChangeSetting};

/* What has been announced for one key of one object: a change dictionary for each observance. */
@interface NSKeyValuePendingChange : NSObject
@property (assign, nonatomic) id object;
@property (copy, nonatomic) NSString *key;
/* Its objects are owned. */
@property (nonatomic) Extent extent;
@property (retain, nonatomic) NSArray<NSKeyValueObservance *> *observances;
@property (retain, nonatomic) NSMutableArray<NSMutableDictionary *> *changes;
@end

@implementation NSKeyValuePendingChange

- (void)dealloc
{
    [_key release];
    [_extent.indexes release];
    [_extent.added release];
    [_extent.removed release];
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

static void add_value(NSMutableDictionary *change, NSKeyValueObservance *observance, Extent extent,
                      bool is_new)
{
    bool is_wanted =
        observance.options & (is_new ? NSKeyValueObservingOptionNew : NSKeyValueObservingOptionOld);
    if (!is_wanted || extent.kind == (is_new ? NSKeyValueChangeRemoval : NSKeyValueChangeInsertion))
        return;
    id value = (is_new ? extent.added : extent.removed)
                   ?: [observance.object valueForKeyPath:observance.path];
    change[is_new ? NSKeyValueChangeNewKey : NSKeyValueChangeOldKey] =
        (extent.indexes ? [value objectsAtIndexes:extent.indexes] : value) ?: [NSNull null];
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

/* A part means something only to an observer of the collection itself, not of what depends on it.
 */
static Extent extent_for(NSKeyValueObservance *observance, NSString *key, Extent extent)
{
    bool is_whole = extent.kind == NSKeyValueChangeSetting ||
                    ![[observance.path componentsSeparatedByString:@"."].lastObject isEqual:key];
    return is_whole ? whole_value : extent;
}

static NSMutableDictionary *start_change(Extent extent)
{
    NSMutableDictionary *change = [NSMutableDictionary dictionary];
    change[NSKeyValueChangeKindKey] = @(extent.kind);
    change[NSKeyValueChangeIndexesKey] = extent.indexes;
    return change;
}

static void will_change(id object, NSString *key, Extent extent)
{
    NSArray<NSKeyValueObservance *> *observances = key ? observances_watching(object, key) : nil;
    if (observances.count == 0)
        return;
    NSKeyValuePendingChange *pending = [[NSKeyValuePendingChange new] autorelease];
    pending.object = object;
    pending.key = key;
    pending.extent =
        (Extent){extent.kind, [extent.indexes copy], [extent.added copy], [extent.removed copy]};
    pending.observances = observances;
    pending.changes = [NSMutableArray array];
    for (NSKeyValueObservance *observance in observances) {
        Extent seen = extent_for(observance, key, pending.extent);
        NSMutableDictionary *change = start_change(seen);
        add_value(change, observance, seen, false);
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
        NSKeyValueObservance *observance = pending.observances[i - 1];
        add_value(pending.changes[i - 1], observance, extent_for(observance, key, pending.extent),
                  true);
        notify(observance, pending.changes[i - 1]);
    }
}

static Extent set_extent(NSSet *current, NSKeyValueSetMutationKind mutation, NSSet *objects)
{
    NSMutableSet *added = [NSMutableSet setWithSet:objects];
    [added minusSet:current];
    if (mutation == NSKeyValueUnionSetMutation)
        return (Extent){.kind = NSKeyValueChangeInsertion, .added = added};
    NSMutableSet *removed = [NSMutableSet setWithSet:current];
    if (mutation == NSKeyValueMinusSetMutation)
        [removed intersectSet:objects];
    else
        [removed minusSet:objects];
    if (mutation == NSKeyValueSetSetMutation)
        return (Extent){.kind = NSKeyValueChangeReplacement, .added = added, .removed = removed};
    return (Extent){.kind = NSKeyValueChangeRemoval, .removed = removed};
}

/* Ends the newest observance that matches. */
static void remove_observer(id object, id observer, NSString *path, bool (^has_context)(void *))
{
    @synchronized(OBSERVING_LOCK) {
        for (NSKeyValueObservance *observance in observances_watching(object, nil)
                 .reverseObjectEnumerator) {
            if (observance.object == object && observance.observer == observer &&
                [observance.path isEqual:path] && has_context(observance.context)) {
                [observance end];
                return;
            }
        }
    }
    raise_exception(NSRangeException,
                    @"Cannot remove an observer <%@ %p> for the key path \"%@\" from <%@ %p> "
                    @"because it is not registered as an observer.",
                    [observer class], observer, path, [object class], object);
}

@implementation NSObject (NSKeyValueObserving)

- (void)addObserver:(NSObject *)observer
         forKeyPath:(NSString *)path
            options:(NSKeyValueObservingOptions)options
            context:(void *)context
{
    require_argument(self, _cmd, observer);
    require_argument(self, _cmd, path);
    NSKeyValueObservance *observance =
        [[[NSKeyValueObservance alloc] initWithObserver:observer
                                                 object:self
                                                   path:path
                                                options:options
                                                context:context] autorelease];
    @try {
        [observance watch];
    } @catch (id exception) {
        [observance end];
        @throw;
    }
    if (options & NSKeyValueObservingOptionInitial) {
        NSMutableDictionary *change = start_change(whole_value);
        add_value(change, observance, whole_value, true);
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

- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context
{
    raise_exception(NSInternalInconsistencyException,
                    @"%@: An -observeValueForKeyPath:ofObject:change:context: message was received "
                    @"but not handled.\n"
                    @"Key path: %@\nObserved object: %@\nChange: %@\nContext: %p",
                    self, path, object, change, context);
}

- (void *)observationInfo
{
    return observation_info(self);
}

- (void)willChangeValueForKey:(NSString *)key
{
    will_change(self, key, whole_value);
}

- (void)didChangeValueForKey:(NSString *)key
{
    did_change(self, key);
}

- (void)willChange:(NSKeyValueChange)kind
    valuesAtIndexes:(NSIndexSet *)indexes
             forKey:(NSString *)key
{
    will_change(self, key, (Extent){.kind = kind, .indexes = indexes});
}

- (void)didChange:(NSKeyValueChange)kind
    valuesAtIndexes:(NSIndexSet *)indexes
             forKey:(NSString *)key
{
    did_change(self, key);
}

- (void)willChangeValueForKey:(NSString *)key
              withSetMutation:(NSKeyValueSetMutationKind)kind
                 usingObjects:(NSSet *)objects
{
    if (self.observationInfo)
        will_change(self, key, set_extent([self valueForKey:key], kind, objects));
}

- (void)didChangeValueForKey:(NSString *)key
             withSetMutation:(NSKeyValueSetMutationKind)kind
                usingObjects:(NSSet *)objects
{
    did_change(self, key);
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key
{
    SEL selector = key_selector("automaticallyNotifiesObserversOf", key, "");
    return ![self respondsToSelector:selector] || ((BOOL(*)(id, SEL))objc_msgSend)(self, selector);
}

+ (NSSet<NSString *> *)keyPathsForValuesAffectingValueForKey:(NSString *)key
{
    SEL selector = key_selector("keyPathsForValuesAffecting", key, "");
    return [self respondsToSelector:selector] ? [self performSelector:selector] : [NSSet set];
}

@end
