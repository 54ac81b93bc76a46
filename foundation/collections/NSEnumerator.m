#import "collections/collection.h"

enum { BATCH_SIZE = 16 };

/* One object a batch, so that a loop which ends early leaves the rest in the enumerator. */
NSUInteger enumerate_through(id collection, SEL source, NSFastEnumerationState *state, id *buffer)
{
    if (!state->state)
        state->state = (unsigned long)[collection performSelector:source];
    state->mutationsPtr = &state->state;
    state->itemsPtr = buffer;
    buffer[0] = [(NSEnumerator *)state->state nextObject];
    return buffer[0] != nil;
}

@implementation NSEnumerator

- (id)nextObject
{
    raise_abstract(self, _cmd);
}

- (NSArray *)allObjects
{
    NSMutableArray *objects = [NSMutableArray array];
    for (id object in self)
        [objects addObject:object];
    return objects;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity
{
    return enumerate_through(self, @selector(self), state, buffer);
}

@end

/* A for-in loop that takes one step for each message. */
@interface __NSFastEnumerationEnumerator : NSEnumerator {
  @package
    id _collection;
    NSFastEnumerationState _state;
    id _buffer[BATCH_SIZE];
    NSUInteger _index;
    NSUInteger _count;
    unsigned long _mutations;
}
@end

@implementation __NSFastEnumerationEnumerator

- (void)dealloc
{
    [_collection release];
    [super dealloc];
}

- (id)nextObject
{
    if (_index == _count) {
        bool is_first_batch = _count == 0;
        _index = 0;
        _count = [_collection countByEnumeratingWithState:&_state objects:_buffer count:BATCH_SIZE];
        if (_count == 0) {
            [_collection autorelease];
            _collection = nil;
            return nil;
        }
        if (is_first_batch)
            _mutations = *_state.mutationsPtr;
    }
    if (*_state.mutationsPtr != _mutations)
        objc_enumerationMutation(_collection);
    return _state.itemsPtr[_index++];
}

@end

NSEnumerator *enumerator_over(id<NSFastEnumeration> collection)
{
    __NSFastEnumerationEnumerator *enumerator = [__NSFastEnumerationEnumerator new];
    enumerator->_collection = [(id)collection retain];
    return [enumerator autorelease];
}

@interface __NSDictionaryObjectEnumerator : NSEnumerator
@property (retain, nonatomic) NSDictionary *dictionary;
@property (retain, nonatomic) NSEnumerator *keys;
@end

@implementation __NSDictionaryObjectEnumerator

- (void)dealloc
{
    [_dictionary release];
    [_keys release];
    [super dealloc];
}

- (id)nextObject
{
    id key = [_keys nextObject];
    return key ? [_dictionary objectForKey:key] : nil;
}

@end

NSEnumerator *enumerator_of_values(NSDictionary *dictionary)
{
    __NSDictionaryObjectEnumerator *enumerator = [[__NSDictionaryObjectEnumerator new] autorelease];
    enumerator.dictionary = dictionary;
    enumerator.keys = [dictionary keyEnumerator];
    return enumerator;
}
