/* The collections that -mutableArrayValueForKey: and -mutableSetValueForKey: return. They hold
 * nothing: each change goes to the object's accessors for single elements, else through its setter,
 * else into its own mutable collection. */
#import "collections/collection.h"
#import "keys/keys.h"

/* What a proxy stands for: one key of one object. */
@interface NSKeyValueProperty : NSObject
@property (retain, nonatomic) id owner;
@property (copy, nonatomic) NSString *key;
@end

@implementation NSKeyValueProperty

- (void)dealloc
{
    [_owner release];
    [_key release];
    [super dealloc];
}

- (id)value
{
    return [_owner valueForKey:_key];
}

- (BOOL)notifies
{
    return [[_owner class] automaticallyNotifiesObserversForKey:_key];
}

/* NULL unless the owner has a method of that name. */
- (SEL)accessorWithPrefix:(const char *)prefix suffix:(const char *)suffix
{
    SEL accessor = key_selector(prefix, _key, suffix);
    return [_owner respondsToSelector:accessor] ? accessor : NULL;
}

/* Uses the setter of the owner's own class, since that of its notifying one would report again. */
- (void)editAs:(Class)mutableClass by:(void (^)(id collection))edit
{
    Method setter = key_setter([_owner class], _key);
    id current = self.value;
    bool is_in_place = !setter && [current isKindOfClass:mutableClass];
    id collection =
        is_in_place ? current : [[current mutableCopy] ?: [mutableClass new] autorelease];
    edit(collection);
    if (setter)
        ((void (*)(id, SEL, id))method_getImplementation(setter))(_owner, method_getName(setter),
                                                                  collection);
    else if (!is_in_place)
        [_owner setValue:collection forKey:_key];
}

@end

#pragma mark - Arrays

@interface NSKeyValueMutableArray : NSMutableArray
@property (retain, nonatomic) NSKeyValueProperty *property ;
@end

@implementation NSKeyValueMutableArray

- (void)dealloc
{
    [_property release];
    [super dealloc];
}

- (NSUInteger)count
{
    return [_property.value count];
}

- (id)objectAtIndex:(NSUInteger)index
{
    return [_property.value objectAtIndex:index];
}

- (SEL)inserter
{
    return [_property accessorWithPrefix:"insertObject:in" suffix:"AtIndex:"];
}

- (SEL)remover
{
    return [_property accessorWithPrefix:"removeObjectFrom" suffix:"AtIndex:"];
}

- (SEL)replacer
{
    return [_property accessorWithPrefix:"replaceObjectIn" suffix:"AtIndex:withObject:"];
}

- (BOOL)hasIndexedAccessors
{
    return self.inserter && self.remover;
}

/* For a property that has no indexed accessors: one notification, however many elements. */
- (void)change:(NSKeyValueChange)kind
     atIndexes:(NSIndexSet *)indexes
            by:(void (^)(NSMutableArray *))edit
{
    if (indexes.count == 0)
        return;
    bool notifies = _property.notifies;
    if (notifies)
        [_property.owner willChange:kind valuesAtIndexes:indexes forKey:_property.key];
    [_property editAs:[NSMutableArray class] by:edit];
    if (notifies)
        [_property.owner didChange:kind valuesAtIndexes:indexes forKey:_property.key];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index
{
    require_element(self, _cmd, object);
    if (index > self.count)
        array_raise_index(self, _cmd, index);
    if (self.hasIndexedAccessors)
        ((void (*)(id, SEL, id, NSUInteger))objc_msgSend)(_property.owner, self.inserter, object,
                                                          index);
    else
        [self insertObjects:@[ object ] atIndexes:[NSIndexSet indexSetWithIndex:index]];
}

- (void)removeObjectAtIndex:(NSUInteger)index
{
    if (index >= self.count)
        array_raise_index(self, _cmd, index);
    if (self.hasIndexedAccessors)
        ((void (*)(id, SEL, NSUInteger))objc_msgSend)(_property.owner, self.remover, index);
    else
        [self removeObjectsAtIndexes:[NSIndexSet indexSetWithIndex:index]];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object
{
    require_element(self, _cmd, object);
    if (index >= self.count)
        array_raise_index(self, _cmd, index);
    if (self.replacer)
        ((void (*)(id, SEL, NSUInteger, id))objc_msgSend)(_property.owner, self.replacer, index,
                                                          object);
    else if (self.hasIndexedAccessors)
        [super replaceObjectAtIndex:index withObject:object];
    else
        [self replaceObjectsAtIndexes:[NSIndexSet indexSetWithIndex:index] withObjects:@[ object ]];
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes
{
    if (self.hasIndexedAccessors) {
        [super insertObjects:objects atIndexes:indexes];
        return;
    }
    array_check_counts(self, _cmd, objects, indexes);
    array_check_indexes(self, _cmd, indexes, self.count + objects.count);
    [self change:NSKeyValueChangeInsertion
        atIndexes:indexes
               by:^(NSMutableArray *array) {
                   [array insertObjects:objects atIndexes:indexes];
               }];
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes
{
    if (self.hasIndexedAccessors) {
        [super removeObjectsAtIndexes:indexes];
        return;
    }
    array_check_indexes(self, _cmd, indexes, self.count);
    [self change:NSKeyValueChangeRemoval
        atIndexes:indexes
               by:^(NSMutableArray *array) {
                   [array removeObjectsAtIndexes:indexes];
               }];
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects
{
    if (self.replacer || self.hasIndexedAccessors) {
        [super replaceObjectsAtIndexes:indexes withObjects:objects];
        return;
    }
    array_check_counts(self, _cmd, objects, indexes);
    array_check_indexes(self, _cmd, indexes, self.count);
    [self change:NSKeyValueChangeReplacement
        atIndexes:indexes
               by:^(NSMutableArray *array) {
                   [array replaceObjectsAtIndexes:indexes withObjects:objects];
               }];
}

- (void)addObjectsFromArray:(NSArray *)other
{
    [self replaceObjectsInRange:NSMakeRange(self.count, 0) withObjectsFromArray:other];
}

- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray *)other
{
    require_kind(self, _cmd, other, "array", [NSArray class]);
    array_check_range(self, _cmd, range);
    NSArray *objects = [NSArray arrayWithArray:other];
    NSRange inserted = {range.location, objects.count};
    [self removeObjectsAtIndexes:[NSIndexSet indexSetWithIndexesInRange:range]];
    [self insertObjects:objects atIndexes:[NSIndexSet indexSetWithIndexesInRange:inserted]];
}

@end

#pragma mark - Sets

@interface NSKeyValueMutableSet : NSMutableSet
@property (retain, nonatomic) NSKeyValueProperty *property ;
@end

@implementation NSKeyValueMutableSet

- (void)dealloc
{
    [_property release];
    [super dealloc];
}

- (NSUInteger)count
{
    return [_property.value count];
}

- (id)member:(id)object
{
    return [_property.value member:object];
}

- (NSEnumerator *)objectEnumerator
{
    return [_property.value objectEnumerator];
}

/* Adds or removes the objects, with one notification. */
- (void)mutate:(NSKeyValueSetMutationKind)kind objects:(NSSet *)objects
{
    id owner = _property.owner;
    bool adds = kind == NSKeyValueUnionSetMutation;
    SEL accessor = [_property accessorWithPrefix:adds ? "add" : "remove" suffix:"Object:"];
    bool notifies = _property.notifies;
    if (notifies)
        [owner willChangeValueForKey:_property.key withSetMutation:kind usingObjects:objects];
    if (accessor) {
        for (id object in objects)
            [owner performSelector:accessor withObject:object];
    } else {
        [_property editAs:[NSMutableSet class]
                       by:^(NSMutableSet *set) {
                           if (adds)
                               [set unionSet:objects];
                           else
                               [set minusSet:objects];
                       }];
    }
    if (notifies)
        [owner didChangeValueForKey:_property.key withSetMutation:kind usingObjects:objects];
}

- (void)unionSet:(NSSet *)other
{
    [self mutate:NSKeyValueUnionSetMutation objects:[NSSet setWithSet:other]];
}

- (void)minusSet:(NSSet *)other
{
    [self mutate:NSKeyValueMinusSetMutation objects:[NSSet setWithSet:other]];
}

- (void)addObject:(id)object
{
    require_element(self, _cmd, object);
    [self unionSet:[NSSet setWithObject:object]];
}

- (void)removeObject:(id)object
{
    require_element(self, _cmd, object);
    [self minusSet:[NSSet setWithObject:object]];
}

- (void)addObjectsFromArray:(NSArray *)array
{
    [self unionSet:[NSSet setWithArray:array]];
}

- (void)removeAllObjects
{
    [self minusSet:self];
}

@end

#pragma mark - Asking for one

static NSKeyValueProperty *property_of(id owner, SEL selector, NSString *key)
{
    require_argument(owner, selector, key);
    NSKeyValueProperty *property = [[NSKeyValueProperty new] autorelease];
    property.owner = owner;
    property.key = key;
    return property;
}

@implementation NSObject (NSKeyValueCodingProxies)

- (NSMutableArray *)mutableArrayValueForKey:(NSString *)key
{
    NSKeyValueMutableArray *array = [NSKeyValueMutableArray array];
    array.property = property_of(self, _cmd, key);
    return array;
}

- (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)path
{
    NSString *rest;
    NSString *key = path_split(path, &rest);
    return rest ? [[self valueForKey:key] mutableArrayValueForKeyPath:rest]
                : [self mutableArrayValueForKey:key];
}

- (NSMutableSet *)mutableSetValueForKey:(NSString *)key
{
    NSKeyValueMutableSet *set = [NSKeyValueMutableSet set];
    set.property = property_of(self, _cmd, key);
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
