/* Every sort is one stable merge sort of a copy, so a comparator that throws changes nothing. */
#import "collections/collection.h"

@implementation NSArray (NSArraySorting)

- (NSArray *)sortedArrayWithOptions:(NSSortOptions)options usingComparator:(NSComparator)comparator
{
    require_not_nil(self, _cmd, comparator, "comparator");
    SCOPED_LIST(list);
    list_add_all(&list, self);
    list_sort(&list, comparator);
    return list_array(&list);
}

- (NSArray *)sortedArrayUsingComparator:(NSComparator)comparator
{
    return [self sortedArrayWithOptions:0 usingComparator:comparator];
}

- (NSArray *)sortedArrayUsingSelector:(SEL)selector
{
    typedef NSComparisonResult (*Compare)(id, SEL, id);
    if (!selector)
        raise_invalid(self, _cmd, @"selector cannot be NULL");
    __block Class last_class = Nil;
    __block Compare compare = NULL;
    return [self sortedArrayUsingComparator:^(id first, id second) {
        if (object_getClass(first) != last_class) {
            last_class = object_getClass(first);
            compare = (Compare)class_getMethodImplementation(last_class, selector);
        }
        return compare(first, selector, second);
    }];
}

- (NSArray *)sortedArrayUsingFunction:(NSInteger (*)(id, id, void *))function
                              context:(void *)context
{
    if (!function)
        raise_invalid(self, _cmd, @"function cannot be NULL");
    return [self sortedArrayUsingComparator:^NSComparisonResult(id first, id second) {
        return function(first, second, context);
    }];
}

@end

@implementation NSMutableArray (NSMutableArraySorting)

- (void)sortWithOptions:(NSSortOptions)options usingComparator:(NSComparator)comparator
{
    [self setArray:[self sortedArrayWithOptions:options usingComparator:comparator]];
}

- (void)sortUsingComparator:(NSComparator)comparator
{
    [self sortWithOptions:0 usingComparator:comparator];
}

- (void)sortUsingSelector:(SEL)selector
{
    [self setArray:[self sortedArrayUsingSelector:selector]];
}

- (void)sortUsingFunction:(NSInteger (*)(id, id, void *))function context:(void *)context
{
    [self setArray:[self sortedArrayUsingFunction:function context:context]];
}

@end
