/* The classes that arrays really have, under Apple's names. Programs swizzle their accessors, so
 * each class has methods of its own. */
#import "collections/collection.h"

enum { SMALLEST_CAPACITY = 4 };

static void release_all(id *objects, NSUInteger count)
{
    for (NSUInteger i = 0; i < count; i++)
        [objects[i] release];
}

/* Hands over all that is left as one batch. */
static NSUInteger enumerate_rest(NSFastEnumerationState *state, id *objects, NSUInteger count,
                                 unsigned long *mutations)
{
    if (state->state >= count)
        return 0;
    NSUInteger rest = count - state->state;
    state->itemsPtr = objects + state->state;
    state->mutationsPtr = mutations;
    state->state = count;
    return rest;
}

/* clang-format off */
#define ACCESSORS                                                                                  \
    - (id)objectAtIndex:(NSUInteger)index                                                          \
    {                                                                                              \
        if (index >= _count)                                                                       \
            array_raise_index(self, _cmd, index);                                                  \
        return _objects[index];                                                                    \
    }                                                                                              \
    - (id)objectAtIndexedSubscript:(NSUInteger)index                                               \
    {                                                                                              \
        if (index >= _count)                                                                       \
            array_raise_index(self, _cmd, index);                                                  \
        return _objects[index];                                                                    \
    }
/* clang-format on */

#pragma mark - Immutable

/* The objects follow the ivars. */
@interface __NSFixedArray : NSArray {
  @package
    id *_objects;
    NSUInteger _count;
}
@end

@implementation __NSFixedArray

+ (instancetype)allocWithZone:(NSZone *)zone
{
    return array_placeholder(false);
}

- (void)dealloc
{
    release_all(_objects, _count);
    [super dealloc];
}

- (NSUInteger)count
{
    return _count;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity
{
    return enumerate_rest(state, _objects, _count, &_count);
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

@end

@interface __NSArrayI : __NSFixedArray
@end

@implementation __NSArrayI
ACCESSORS
@end

@interface __NSSingleObjectArrayI : __NSFixedArray
@end

@implementation __NSSingleObjectArrayI
ACCESSORS
@end

@interface __NSArray0 : __NSFixedArray
@end

/* The one empty array. clang compiles @[] to a read of this. */
id __NSArray0__;

@implementation __NSArray0

+ (void)load
{
    __NSArray0__ = class_createInstance(self, 0);
}

IMMORTAL_METHODS

- (id)objectAtIndex:(NSUInteger)index
{
    array_raise_index(self, _cmd, index);
}

@end

static id create_immutable(const id *objects, NSUInteger count)
{
    if (count == 0)
        return __NSArray0__;
    Class cls = count == 1 ? [__NSSingleObjectArrayI class] : [__NSArrayI class];
    __NSFixedArray *array = memory_create_instance(cls, count * sizeof(id));
    array->_objects = object_getIndexedIvars(array);
    array->_count = count;
    for (NSUInteger i = 0; i < count; i++)
        array->_objects[i] = [objects[i] retain];
    return array;
}

#pragma mark - Mutable

/* The objects lie together somewhere in the storage, with room to either side, so that both ends
 * are cheap to change. An object is released only once the array is whole again, since its
 * -dealloc may look. */
@interface __NSArrayM : NSMutableArray
@end

@implementation __NSArrayM {
    id *_objects;
    NSUInteger _count;
    id *_storage;
    NSUInteger _capacity;
    unsigned long _mutations;
}

/* Moves to a storage in which count objects leave as much room again, shared by the ends that
 * have been in use. */
static void relocate(__NSArrayM *array, NSUInteger count, bool wants_front_room)
{
    NSUInteger capacity = memory_grown(count, SMALLEST_CAPACITY);
    NSUInteger front = wants_front_room ? (capacity - count) / 2 : 0;
    if (front == 0 && array->_objects == array->_storage) {
        array->_storage = memory_resize(array->_storage, capacity, sizeof(id));
    } else {
        id *storage = memory_resize(NULL, capacity, sizeof(id));
        if (array->_count > 0)
            memcpy(storage + front, array->_objects, array->_count * sizeof(id));
        free(array->_storage);
        array->_storage = storage;
    }
    array->_objects = array->_storage + front;
    array->_capacity = capacity;
}

/* Makes the slots of range length long, by moving the shorter side. */
static void resize_range(__NSArrayM *array, NSRange range, NSUInteger length)
{
    NSUInteger after = array->_count - NSMaxRange(range);
    NSUInteger count = range.location + length + after;
    NSInteger growth = (NSInteger)(length - range.length);
    NSInteger front_room = array->_objects - array->_storage;
    bool moves_front = range.location < after;
    if (growth >
        (moves_front ? front_room : (NSInteger)(array->_capacity - array->_count) - front_room)) {
        relocate(array, count, moves_front || front_room > 0);
        moves_front = false;
    }
    id *start = array->_objects;
    if (moves_front)
        array->_objects = memmove(start - growth, start, range.location * sizeof(id));
    else if (after > 0)
        memmove(start + range.location + length, start + NSMaxRange(range), after * sizeof(id));
    array->_count = count;
    array->_mutations++;
}

- (void)dealloc
{
    release_all(_objects, _count);
    free(_storage);
    [super dealloc];
}

- (NSUInteger)count
{
    return _count;
}

ACCESSORS

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity
{
    return enumerate_rest(state, _objects, _count, &_mutations);
}

- (void)addObject:(id)object
{
    [self insertObject:object atIndex:_count];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index
{
    require_element(self, _cmd, object);
    if (index > _count)
        array_raise_index(self, _cmd, index);
    if (index == _count && (NSUInteger)(_objects - _storage) + _count < _capacity) {
        _count++;
        _mutations++;
    } else {
        resize_range(self, NSMakeRange(index, 0), 1);
    }
    _objects[index] = [object retain];
}

- (void)removeObjectAtIndex:(NSUInteger)index
{
    if (index >= _count)
        array_check_range(self, @selector(removeObjectsInRange:), NSMakeRange(index, 1));
    id removed = _objects[index];
    resize_range(self, NSMakeRange(index, 1), 0);
    [removed release];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object
{
    require_element(self, _cmd, object);
    if (index >= _count)
        array_raise_index(self, _cmd, index);
    id replaced = _objects[index];
    _objects[index] = [object retain];
    _mutations++;
    [replaced release];
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index
{
    [super setObject:object atIndexedSubscript:index];
}

- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray *)other
{
    require_kind(self, _cmd, other, "array", [NSArray class]);
    array_check_range(self, _cmd, range);
    SCOPED_LIST(added);
    SCOPED_LIST(removed);
    list_add_all(&added, other);
    for (NSUInteger i = range.location; i < NSMaxRange(range); i++)
        list_add(&removed, _objects[i]);
    resize_range(self, range, added.count);
    for (NSUInteger i = 0; i < added.count; i++)
        _objects[range.location + i] = [added.objects[i] retain];
    release_all(removed.objects, removed.count);
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes
{
    array_check_indexes(self, _cmd, indexes, _count);
    SCOPED_LIST(removed);
    NSUInteger next = indexes.firstIndex;
    for (NSUInteger i = next; i < _count; i++) {
        if (i == next) {
            list_add(&removed, _objects[i]);
            next = [indexes indexGreaterThanIndex:i];
        } else {
            _objects[i - removed.count] = _objects[i];
        }
    }
    _count -= removed.count;
    _mutations++;
    release_all(removed.objects, removed.count);
}

@end

#pragma mark - The placeholder, whose initializers return the real object

@interface __NSPlaceholderArray : NSMutableArray {
  @package
    BOOL _isMutable;
}
@end

@implementation __NSPlaceholderArray

IMMORTAL_METHODS

- (instancetype)init
{
    return [self initWithObjects:NULL count:0];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count
{
    require_objects(self, _cmd, objects, count);
    if (!_isMutable)
        return create_immutable(objects, count);
    id array = [__NSArrayM alloc];
    for (NSUInteger i = 0; i < count; i++)
        [array addObject:objects[i]];
    return array;
}

@end

PLACEHOLDER_FUNCTION(array_placeholder, __NSPlaceholderArray)
