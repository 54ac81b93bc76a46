/* An index set is a sorted array of ranges, none of which is empty or touches another. */
#import "collections/collection.h"

@interface NSIndexSet () {
  @package
    NSRange *_ranges;
    NSUInteger _rangeCount;
    NSUInteger _capacity;
}
@end

/* The position of the first range that ends after index. */
static NSUInteger position_reaching(NSIndexSet *set, NSUInteger index)
{
    NSUInteger low = 0;
    for (NSUInteger high = set->_rangeCount; low < high;) {
        NSUInteger middle = low + (high - low) / 2;
        if (NSMaxRange(set->_ranges[middle]) <= index)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Puts count ranges in the place of those from first up to end. */
static void splice(NSIndexSet *set, NSUInteger first, NSUInteger end, const NSRange *ranges,
                   NSUInteger count)
{
    NSUInteger total = set->_rangeCount - (end - first) + count;
    if (total > set->_capacity) {
        NSUInteger capacity = memory_grown(set->_capacity, total);
        set->_ranges = memory_resize(set->_ranges, capacity, sizeof(NSRange));
        set->_capacity = capacity;
    }
    memmove(set->_ranges + first + count, set->_ranges + end,
            (set->_rangeCount - end) * sizeof(NSRange));
    memcpy(set->_ranges + first, ranges, count * sizeof(NSRange));
    set->_rangeCount = total;
}

static void check_range(NSIndexSet *set, SEL selector, NSRange range)
{
    if (!range_fits(range, NSNotFound))
        raise_range(set, selector, @"Range %@ exceeds maximum index value of NSNotFound - 1",
                    NSStringFromRange(range));
}

static void add_range(NSIndexSet *set, NSRange range)
{
    if (range.length == 0)
        return;
    NSUInteger first = position_reaching(set, range.location - (range.location > 0));
    NSUInteger end = first;
    while (end < set->_rangeCount && set->_ranges[end].location <= NSMaxRange(range))
        range = NSUnionRange(range, set->_ranges[end++]);
    splice(set, first, end, &range, 1);
}

static void remove_range(NSIndexSet *set, NSRange range)
{
    NSUInteger first = position_reaching(set, range.location);
    NSUInteger end = first;
    while (end < set->_rangeCount && set->_ranges[end].location < NSMaxRange(range))
        end++;
    if (range.length == 0 || end == first)
        return;
    NSRange remnants[2];
    NSUInteger count = 0;
    NSUInteger start = set->_ranges[first].location;
    NSUInteger limit = NSMaxRange(set->_ranges[end - 1]);
    if (start < range.location)
        remnants[count++] = NSMakeRange(start, range.location - start);
    if (limit > NSMaxRange(range))
        remnants[count++] = NSMakeRange(NSMaxRange(range), limit - NSMaxRange(range));
    splice(set, first, end, remnants, count);
}

static void add_set(NSIndexSet *set, NSIndexSet *other)
{
    for (NSUInteger i = 0; other && i < other->_rangeCount; i++)
        add_range(set, other->_ranges[i]);
}

@implementation NSIndexSet

+ (instancetype)indexSet
{
    return [[[self alloc] init] autorelease];
}

+ (instancetype)indexSetWithIndex:(NSUInteger)index
{
    return [[[self alloc] initWithIndex:index] autorelease];
}

+ (instancetype)indexSetWithIndexesInRange:(NSRange)range
{
    return [[[self alloc] initWithIndexesInRange:range] autorelease];
}

- (instancetype)initWithIndex:(NSUInteger)index
{
    return [self initWithIndexesInRange:NSMakeRange(index, 1)];
}

- (instancetype)initWithIndexesInRange:(NSRange)range
{
    if (!range_fits(range, NSNotFound))
        check_range([self autorelease], _cmd, range);
    if ((self = [self init]))
        add_range(self, range);
    return self;
}

- (instancetype)initWithIndexSet:(NSIndexSet *)other
{
    if ((self = [self init]))
        add_set(self, other);
    return self;
}

- (void)dealloc
{
    free(_ranges);
    [super dealloc];
}

#pragma mark - Queries

- (NSUInteger)count
{
    NSUInteger count = 0;
    for (NSUInteger i = 0; i < _rangeCount; i++)
        count += _ranges[i].length;
    return count;
}

- (NSUInteger)firstIndex
{
    return [self indexGreaterThanOrEqualToIndex:0];
}

- (NSUInteger)lastIndex
{
    return [self indexLessThanIndex:NSNotFound];
}

- (NSUInteger)indexGreaterThanIndex:(NSUInteger)index
{
    return index < NSNotFound ? [self indexGreaterThanOrEqualToIndex:index + 1] : NSNotFound;
}

- (NSUInteger)indexGreaterThanOrEqualToIndex:(NSUInteger)index
{
    NSUInteger position = position_reaching(self, index);
    return position < _rangeCount ? MAX(index, _ranges[position].location) : NSNotFound;
}

- (NSUInteger)indexLessThanIndex:(NSUInteger)index
{
    return index > 0 ? [self indexLessThanOrEqualToIndex:index - 1] : NSNotFound;
}

- (NSUInteger)indexLessThanOrEqualToIndex:(NSUInteger)index
{
    NSUInteger position = position_reaching(self, index);
    if (position < _rangeCount && _ranges[position].location <= index)
        return index;
    return position > 0 ? NSMaxRange(_ranges[position - 1]) - 1 : NSNotFound;
}

- (BOOL)containsIndex:(NSUInteger)index
{
    return [self containsIndexesInRange:NSMakeRange(index, 1)];
}

- (BOOL)containsIndexesInRange:(NSRange)range
{
    NSUInteger position = position_reaching(self, range.location);
    return range.length > 0 && position < _rangeCount &&
           _ranges[position].location <= range.location &&
           range_fits(range, NSMaxRange(_ranges[position]));
}

- (BOOL)containsIndexes:(NSIndexSet *)other
{
    for (NSUInteger i = 0; other && i < other->_rangeCount; i++)
        if (![self containsIndexesInRange:other->_ranges[i]])
            return NO;
    return YES;
}

- (BOOL)intersectsIndexesInRange:(NSRange)range
{
    return NSLocationInRange([self indexGreaterThanOrEqualToIndex:range.location], range);
}

- (NSUInteger)countOfIndexesInRange:(NSRange)range
{
    NSUInteger count = 0;
    for (NSUInteger i = 0; i < _rangeCount; i++)
        count += NSIntersectionRange(_ranges[i], range).length;
    return count;
}

- (NSUInteger)indexPassingTest:(BOOL (^)(NSUInteger, BOOL *))test
{
    require_block(self, _cmd, test);
    return
        [self indexesPassingTest:^BOOL(NSUInteger index, BOOL *stop) {
            return test(index, stop) && (*stop = YES);
        }].firstIndex;
}

- (NSIndexSet *)indexesPassingTest:(BOOL (^)(NSUInteger, BOOL *))test
{
    require_block(self, _cmd, test);
    NSIndexSet *passed = [NSIndexSet indexSet];
    [self enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) {
        if (test(index, stop))
            add_range(passed, NSMakeRange(index, 1));
    }];
    return passed;
}

#pragma mark - Enumerating

- (void)enumerateIndexesUsingBlock:(void (^)(NSUInteger, BOOL *))block
{
    [self enumerateIndexesWithOptions:0 usingBlock:block];
}

- (void)enumerateIndexesWithOptions:(NSEnumerationOptions)options
                         usingBlock:(void (^)(NSUInteger, BOOL *))block
{
    require_block(self, _cmd, block);
    bool is_reversed = options & NSEnumerationReverse;
    BOOL stop = NO;
    for (NSUInteger index = is_reversed ? self.lastIndex : self.firstIndex;
         index != NSNotFound && !stop;
         index = is_reversed ? [self indexLessThanIndex:index] : [self indexGreaterThanIndex:index])
        block(index, &stop);
}

- (void)enumerateRangesUsingBlock:(void (^)(NSRange, BOOL *))block
{
    require_block(self, _cmd, block);
    BOOL stop = NO;
    for (NSUInteger i = 0; i < _rangeCount && !stop; i++)
        block(_ranges[i], &stop);
}

#pragma mark - Identity

- (BOOL)isEqualToIndexSet:(NSIndexSet *)other
{
    return other && [self containsIndexes:other] && [other containsIndexes:self];
}

- (BOOL)isEqual:(id)object
{
    return [object isKindOfClass:[NSIndexSet class]] && [self isEqualToIndexSet:object];
}

- (NSUInteger)hash
{
    return self.firstIndex + self.lastIndex + self.count;
}

- (id)copyWithZone:(NSZone *)zone
{
    return [[NSIndexSet alloc] initWithIndexSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    return [[NSMutableIndexSet alloc] initWithIndexSet:self];
}

- (NSString *)description
{
    NSMutableString *text = [NSMutableString stringWithString:[super description]];
    if (_rangeCount == 0)
        return [text stringByAppendingString:@"(no indexes)"];
    [text appendFormat:@"[number of indexes: %lu (in %lu ranges), indexes: (", self.count,
                       _rangeCount];
    for (NSUInteger i = 0; i < _rangeCount; i++) {
        [text appendFormat:@"%s%lu", i > 0 ? " " : "", _ranges[i].location];
        if (_ranges[i].length > 1)
            [text appendFormat:@"-%lu", NSMaxRange(_ranges[i]) - 1];
    }
    return [text stringByAppendingString:@")]"];
}

@end

@implementation NSMutableIndexSet

- (void)addIndex:(NSUInteger)index
{
    [self addIndexesInRange:NSMakeRange(index, 1)];
}

- (void)addIndexesInRange:(NSRange)range
{
    check_range(self, _cmd, range);
    add_range(self, range);
}

- (void)addIndexes:(NSIndexSet *)other
{
    add_set(self, other);
}

- (void)removeIndex:(NSUInteger)index
{
    [self removeIndexesInRange:NSMakeRange(index, 1)];
}

- (void)removeIndexesInRange:(NSRange)range
{
    check_range(self, _cmd, range);
    remove_range(self, range);
}

- (void)removeIndexes:(NSIndexSet *)other
{
    for (NSUInteger i = other ? other->_rangeCount : 0; i > 0; i--)
        remove_range(self, other->_ranges[i - 1]);
}

/* Shifting left overwrites the indexes in the way, and drops those that pass zero. */
- (void)shiftIndexesStartingAtIndex:(NSUInteger)index by:(NSInteger)distance
{
    NSUInteger leftwards = distance < 0 ? -(NSUInteger)distance : 0;
    NSMutableIndexSet *moving = [[self mutableCopy] autorelease];
    remove_range(moving, NSMakeRange(0, MAX(index, leftwards)));
    if (moving->_rangeCount > 0)
        check_range(self, _cmd, NSMakeRange(moving.lastIndex + (NSUInteger)distance, 1));
    NSUInteger kept = MIN(index - MIN(index, leftwards), (NSUInteger)NSNotFound);
    remove_range(self, NSMakeRange(kept, NSNotFound - kept));
    [moving enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) {
        add_range(self, NSMakeRange(range.location + (NSUInteger)distance, range.length));
    }];
}

- (void)removeAllIndexes
{
    _rangeCount = 0;
}

@end
