// Random operations on strings and collections give what they give on plain C arrays, and every
// element dies with its last collection.
// oracle: design
#import "check.h"

enum { ROUNDS = 20000, LONGEST = 200, KEYS = 300 };

static long living;

/* Its hash is poor on purpose. */
@interface Item : NSObject <NSCopying>
@property (nonatomic) int value;
@end

@implementation Item
+ (instancetype)withValue:(int)value
{
    Item *item = [[self new] autorelease];
    item.value = value;
    living++;
    return item;
}
- (void)dealloc
{
    living--;
    [super dealloc];
}
- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}
- (NSUInteger)hash
{
    return (NSUInteger)_value / 3;
}
- (BOOL)isEqual:(id)other
{
    return [other isKindOfClass:[Item class]] && ((Item *)other).value == _value;
}
@end

typedef struct Model {
    unichar items[2 * LONGEST];
    NSUInteger count;
} Model;

static void model_replace(Model *model, NSRange range, const unichar *items, NSUInteger count)
{
    memmove(model->items + range.location + count, model->items + NSMaxRange(range),
            (model->count - NSMaxRange(range)) * sizeof *items);
    memcpy(model->items + range.location, items, count * sizeof *items);
    model->count += count - range.length;
}

static NSUInteger model_find(const Model *model, const unichar *items, NSUInteger count,
                             bool is_backwards)
{
    NSUInteger found = NSNotFound;
    for (NSUInteger i = 0; count > 0 && i + count <= model->count; i++)
        if ((is_backwards || found == NSNotFound) &&
            memcmp(model->items + i, items, count * sizeof *items) == 0)
            found = i;
    return found;
}

static void string_round(NSMutableString *string, Model *model, bool is_ascii)
{
    static const unichar alphabet[] = {'a', 'e', 'Z', 0, 0x4e2d, 0xf8};
    unichar units[14];
    NSUInteger count = model->count > LONGEST ? 0 : below(below(4) ? 4 : 14);
    for (NSUInteger i = 0; i < count; i++)
        units[i] = alphabet[below(is_ascii ? 4 : 6)];
    NSString *piece = [NSString stringWithCharacters:units length:count];
    NSRange range = below(4) ? range_within(model->count) : NSMakeRange(model->count, 0);
    if (range.location == model->count)
        [string appendString:piece];
    else
        [string replaceCharactersInRange:range withString:piece];
    model_replace(model, range, units, count);

    NSString *expected = [NSString stringWithCharacters:model->items length:model->count];
    CHECK([string isEqual:expected] && string.hash == expected.hash &&
          [expected compare:string] == 0);
    range = range_within(model->count);
    NSString *part = [string substringWithRange:range];
    for (NSUInteger i = 0; i < range.length; i++)
        CHECK([part characterAtIndex:i] == model->items[range.location + i]);
    CHECK([string rangeOfString:piece].location == model_find(model, units, count, false));
    CHECK([string rangeOfString:piece options:NSBackwardsSearch].location ==
          model_find(model, units, count, true));
    CHECK([[[string componentsSeparatedByString:piece] componentsJoinedByString:piece]
        isEqual:string]);
    NSData *bytes = [string dataUsingEncoding:NSUTF8StringEncoding];
    CHECK([[[[NSString alloc] initWithData:bytes
                                  encoding:NSUTF8StringEncoding] autorelease] isEqual:string]);
}

static void sort_both(NSMutableArray *array, Model *model)
{
    [array sortUsingComparator:^(Item *first, Item *second) {
        return [@(first.value / 10) compare:@(second.value / 10)];
    }];
    Model sorted = {.count = 0};
    for (int group = 0; group < KEYS / 10; group++)
        for (NSUInteger i = 0; i < model->count; i++)
            if (model->items[i] / 10 == group)
                sorted.items[sorted.count++] = model->items[i];
    *model = sorted;
}

static void array_round(NSMutableArray *array, Model *model)
{
    unichar values[] = {(unichar)below(KEYS), (unichar)below(KEYS), (unichar)below(KEYS)};
    NSArray *items =
        @[ [Item withValue:values[0]], [Item withValue:values[1]], [Item withValue:values[2]] ];
    NSRange range = range_within(model->count);
    NSUInteger index = below(2) ? range.location : below(2) * model->count;
    NSUInteger choice = model->count > LONGEST ? 0 : below(12);
    if (choice == 0) {
        [array removeObjectsAtIndexes:[NSIndexSet indexSetWithIndexesInRange:range]];
        model_replace(model, range, values, 0);
    } else if (choice == 1) {
        [array replaceObjectsInRange:range withObjectsFromArray:items];
        model_replace(model, range, values, 3);
    } else if (choice == 2) {
        [array removeObject:items[0]];
        while ((index = model_find(model, values, 1, false)) != NSNotFound)
            model_replace(model, NSMakeRange(index, 1), values, 0);
    } else if (choice == 3) {
        sort_both(array, model);
    } else if (choice <= 5 && index < model->count) {
        [array removeObjectAtIndex:index];
        model_replace(model, NSMakeRange(index, 1), values, 0);
    } else {
        [array insertObject:items[0] atIndex:index];
        model_replace(model, NSMakeRange(index, 0), values, 1);
    }
    index = 0;
    for (Item *item in array)
        CHECK(item.value == model->items[index++]);
    CHECK(index == model->count &&
          [array indexOfObject:items[1]] == model_find(model, values + 1, 1, false));
}

/* counts[key] is how often the key has been added since it was last removed. */
static void table_round(NSMutableDictionary *dictionary, NSCountedSet *bag,
                        NSMutableIndexSet *indexes, int *counts, bool shrinks)
{
    NSRange range = NSMakeRange(below(KEYS - 3), below(4));
    bool removes = below(8) < (shrinks ? 7 : 2);
    for (NSUInteger key = range.location; key < NSMaxRange(range); key++) {
        Item *item = [Item withValue:(int)key];
        for (; removes && counts[key] > 0; counts[key]--)
            [bag removeObject:item];
        dictionary[item] = removes ? nil : [Item withValue:++counts[key]];
        if (!removes)
            [bag addObject:item];
    }
    if (removes)
        [indexes removeIndexesInRange:range];
    else
        [indexes addIndexesInRange:range];
    NSUInteger present = 0;
    for (int key = 0; key < KEYS; key++)
        present += counts[key] > 0;
    CHECK(dictionary.allKeys.count == present && bag.count == present && indexes.count == present);
    Item *probe = [Item withValue:(int)below(KEYS)];
    int count = counts[probe.value];
    CHECK(((Item *)dictionary[probe]).value == count && (int)[bag countForObject:probe] == count);
    CHECK([indexes containsIndex:(NSUInteger)probe.value] == (count > 0));
    if (below(50) == 0)
        CHECK([[NSSet setWithArray:[[[dictionary copy] autorelease] allKeys]] isEqual:bag]);
}

int main(void)
{
    @autoreleasepool {
        static Model ascii_model, wide_model, array_model;
        static int counts[KEYS];
        NSMutableString *ascii = [NSMutableString string];
        NSMutableString *wide = [NSMutableString string];
        NSMutableArray *array = [NSMutableArray array];
        NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
        NSCountedSet *bag = [NSCountedSet set];
        NSMutableIndexSet *indexes = [NSMutableIndexSet indexSet];
        for (int round = 0; round < ROUNDS && failures == 0; round++) {
            @autoreleasepool {
                if (round % 4 == 0) {
                    string_round(ascii, &ascii_model, true);
                    string_round(wide, &wide_model, round < 100);
                }
                array_round(array, &array_model);
                table_round(dictionary, bag, indexes, counts, round / 1000 % 2);
            }
        }
    }
    CHECK(living == 0);
    return finish();
}
