/* The collections that -mutableArrayValueForKey: and -mutableSetValueForKey: return. They hold
 * nothing: each change goes to the object's accessors for single elements, else through its setter,
 * else into its own mutable collection. */
#import "collections/collection.h"
#import "keys/keys.h"

/* Uses the setter of the owner's own class, since that of its notifying one would report again. */
static void edit_collection(id owner, NSString *key, Class mutable_class,
                            void (^edit)(id collection))
{
    Method setter = key_setter([owner class], key);
    id current = [owner valueForKey:key];
    bool is_in_place = !setter && [current isKindOfClass:mutable_class];
    id collection =
        is_in_place ? current : [[current mutableCopy] ?: [mutable_class new] autorelease];
    edit(collection);
    if (setter)
        ((void (*)(id, SEL, id))method_getImplementation(setter))(owner, method_getName(setter),
                                                                  collection);
    else if (!is_in_place)
        [owner setValue:collection forKey:key];
}

@interface NSKeyValueMutableArray : NSMutableArray
@property (retain, nonatomic) id owner;
@property (copy, nonatomic) NSString *key;
@end

@implementation NSKeyValueMutableArray

- (void)dealloc
{
    [_owner release];
    [_key release];
    [super dealloc];
}

- (NSUInteger)count
{
    return [[_owner valueForKey:_key] count];
}

- (id)objectAtIndex:(NSUInteger)index
{
    return [[_owner valueForKey:_key] objectAtIndex:index];
}

/* For a property that has no indexed accessors. */
- (void)change:(NSKeyValueChange)kind
     atIndexes:(NSIndexSet *)indexes
            by:(void (^)(NSMutableArray *))edit
{
    bool notifies = [[_owner class] automaticallyNotifiesObserversForKey:_key];
    if (notifies)
        [_owner willChange:kind valuesAtIndexes:indexes forKey:_key];
    edit_collection(_owner, _key, [NSMutableArray class], edit);
    if (notifies)
        [_owner didChange:kind valuesAtIndexes:indexes forKey:_key];
}

- (BOOL)hasIndexedAccessors
{
    return [_owner respondsToSelector:key_selector("insertObject:in", _key, "AtIndex:")] &&
           [_owner respondsToSelector:key_selector("removeObjectFrom", _key, "AtIndex:")];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index
{
    if (!object)
        raise_invalid(self, _cmd, @"object cannot be nil");
    if (index > self.count)
        array_raise_index(self, _cmd, index);
    if ([self hasIndexedAccessors])
        ((void (*)(id, SEL, id, NSUInteger))objc_msgSend)(
            _owner, key_selector("insertObject:in", _key, "AtIndex:"), object, index);
    else
        [self change:NSKeyValueChangeInsertion
            atIndexes:[NSIndexSet indexSetWithIndex:index]
                   by:^(NSMutableArray *array) {
                       [array insertObject:object atIndex:index];
                   }];
}

- (void)removeObjectAtIndex:(NSUInteger)index
{
    if (index >= self.count)
        array_raise_index(self, _cmd, index);
    if ([self hasIndexedAccessors])
        ((void (*)(id, SEL, NSUInteger))objc_msgSend)(
            _owner, key_selector("removeObjectFrom", _key, "AtIndex:"), index);
    else
        [self change:NSKeyValueChangeRemoval
            atIndexes:[NSIndexSet indexSetWithIndex:index]
                   by:^(NSMutableArray *array) {
                       [array removeObjectAtIndex:index];
                   }];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object
{
    if (!object)
        raise_invalid(self, _cmd, @"object cannot be nil");
    if (index >= self.count)
        array_raise_index(self, _cmd, index);
    SEL replace = key_selector("replaceObjectIn", _key, "AtIndex:withObject:");
    if ([_owner respondsToSelector:replace])
        ((void (*)(id, SEL, NSUInteger, id))objc_msgSend)(_owner, replace, index, object);
    else if ([self hasIndexedAccessors])
        [super replaceObjectAtIndex:index withObject:object];
    else
        [self change:NSKeyValueChangeReplacement
            atIndexes:[NSIndexSet indexSetWithIndex:index]
                   by:^(NSMutableArray *array) {
                       [array replaceObjectAtIndex:index withObject:object];
                   }];
}

@end

@implementation NSObject (NSKeyValueMutableArrays)

- (NSMutableArray *)mutableArrayValueForKey:(NSString *)key
{
    require_argument(self, _cmd, key);
    NSKeyValueMutableArray *array = [NSKeyValueMutableArray array];
    array.owner = self;
    array.key = key;
    return array;
}

- (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)path
{
    NSString *rest;
    NSString *key = path_split(path, &rest);
    return rest ? [[self valueForKey:key] mutableArrayValueForKeyPath:rest]
                : [self mutableArrayValueForKey:key];
}

@end

@interface NSKeyValueMutableSet : NSMutableSet
@property (retain, nonatomic) id owner;
@property (copy, nonatomic) NSString *key;
@end

@implementation NSKeyValueMutableSet

- (void)dealloc
{
    [_owner release];
    [_key release];
    [super dealloc];
}

- (NSUInteger)count
{
    return [[_owner valueForKey:_key] count];
}

- (id)member:(id)object
{
    return [[_owner valueForKey:_key] member:object];
}

- (NSEnumerator *)objectEnumerator
{
    return [[_owner valueForKey:_key] objectEnumerator];
}

- (void)mutate:(NSKeyValueSetMutationKind)kind object:(id)object selector:(SEL)selector
{
    if (!object)
        raise_invalid(self, selector, @"object cannot be nil");
    NSSet *objects = [NSSet setWithObject:object];
    SEL accessor =
        key_selector(kind == NSKeyValueUnionSetMutation ? "add" : "remove", _key, "Object:");
    bool notifies = [[_owner class] automaticallyNotifiesObserversForKey:_key];
    if (notifies)
        [_owner willChangeValueForKey:_key withSetMutation:kind usingObjects:objects];
    if ([_owner respondsToSelector:accessor])
        [_owner performSelector:accessor withObject:object];
    else
        edit_collection(_owner, _key, [NSMutableSet class], ^(NSMutableSet *set) {
            [set performSelector:selector withObject:object];
        });
    if (notifies)
        [_owner didChangeValueForKey:_key withSetMutation:kind usingObjects:objects];
}

- (void)addObject:(id)object
{
    [self mutate:NSKeyValueUnionSetMutation object:object selector:_cmd];
}

- (void)removeObject:(id)object
{
    [self mutate:NSKeyValueMinusSetMutation object:object selector:_cmd];
}

@end

@implementation NSObject (NSKeyValueMutableSets)

- (NSMutableSet *)mutableSetValueForKey:(NSString *)key
{
    require_argument(self, _cmd, key);
    NSKeyValueMutableSet *set = [NSKeyValueMutableSet set];
    set.owner = self;
    set.key = key;
    return set;
}

- (NSMutableSet *)mutableSetValueForKeyPath:(NSString *)path
{
    NSString *rest;
    NSString *key = path_split(path, &rest);
    return rest ? [[self valueForKey:key] mutableSetValueForKeyPath:rest]
                : [self mutableSetValueForKey:key];
}

@end
