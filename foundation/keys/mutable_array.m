/* The array that -mutableArrayValueForKey: returns. It holds nothing: each change goes to the
 * object's indexed accessors, else through its setter, else into its own mutable array. */
#import "collections/collection.h"
#import "keys/keys.h"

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
- (void)change:(NSKeyValueChange)kind atIndexes:(NSIndexSet *)indexes by:(void (^)(NSMutableArray *))edit
{
    bool notifies = [[_owner class] automaticallyNotifiesObserversForKey:_key];
    /* The setter of the object's own class, since that of its notifying one would report twice. */
    Method setter = key_setter([_owner class], _key);
    if (notifies)
        [_owner willChange:kind valuesAtIndexes:indexes forKey:_key];
    id current = [_owner valueForKey:_key];
    bool is_in_place = !setter && [current isKindOfClass:[NSMutableArray class]];
    NSMutableArray *array = is_in_place ? current : [NSMutableArray arrayWithArray:current];
    edit(array);
    if (setter)
        ((void (*)(id, SEL, id))method_getImplementation(setter))(_owner, method_getName(setter), array);
    else if (!is_in_place)
        [_owner setValue:array forKey:_key];
    if (notifies)
        [_owner didChange:kind valuesAtIndexes:indexes forKey:_key];
}

- (BOOL)hasIndexedAccessors
{
    return [_owner respondsToSelector:key_selector(@"insertObject:in%@AtIndex:", _key)] &&
           [_owner respondsToSelector:key_selector(@"removeObjectFrom%@AtIndex:", _key)];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index
{
    if (!object)
        raise_invalid(self, _cmd, @"object cannot be nil");
    if (index > self.count)
        array_raise_index(self, _cmd, index);
    if ([self hasIndexedAccessors])
        ((void (*)(id, SEL, id, NSUInteger))objc_msgSend)(_owner, key_selector(@"insertObject:in%@AtIndex:", _key), object, index);
    else
        [self change:NSKeyValueChangeInsertion atIndexes:[NSIndexSet indexSetWithIndex:index] by:^(NSMutableArray *array) {
            [array insertObject:object atIndex:index];
        }];
}

- (void)removeObjectAtIndex:(NSUInteger)index
{
    if (index >= self.count)
        array_raise_index(self, _cmd, index);
    if ([self hasIndexedAccessors])
        ((void (*)(id, SEL, NSUInteger))objc_msgSend)(_owner, key_selector(@"removeObjectFrom%@AtIndex:", _key), index);
    else
        [self change:NSKeyValueChangeRemoval atIndexes:[NSIndexSet indexSetWithIndex:index] by:^(NSMutableArray *array) {
            [array removeObjectAtIndex:index];
        }];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object
{
    if (!object)
        raise_invalid(self, _cmd, @"object cannot be nil");
    if (index >= self.count)
        array_raise_index(self, _cmd, index);
    SEL replace = key_selector(@"replaceObjectIn%@AtIndex:withObject:", _key);
    if ([_owner respondsToSelector:replace])
        ((void (*)(id, SEL, NSUInteger, id))objc_msgSend)(_owner, replace, index, object);
    else if ([self hasIndexedAccessors])
        [super replaceObjectAtIndex:index withObject:object];
    else
        [self change:NSKeyValueChangeReplacement atIndexes:[NSIndexSet indexSetWithIndex:index] by:^(NSMutableArray *array) {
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
    return rest ? [[self valueForKey:key] mutableArrayValueForKeyPath:rest] : [self mutableArrayValueForKey:key];
}

@end
