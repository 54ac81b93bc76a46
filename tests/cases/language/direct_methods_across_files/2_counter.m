#import "counter.h"

@implementation Counter
+ (void)initialize { puts("initialize"); }
+ (int)limit { puts("limit"); return 9; }
- (Triple)from:(long)start by:(long)step { return (Triple){start, start + step, start + 2 * step}; }
- (int)sum:(int)count, ...
{
    va_list numbers;
    va_start(numbers, count);
    int sum = 0;
    while (count-- > 0)
        sum += va_arg(numbers, int);
    va_end(numbers);
    return sum;
}
- (instancetype)initWithName:(NSString *)name
{
    self = [super init];
    self.name = name;
    return self;
}
- (void)take:(id)NS_RELEASES_ARGUMENT object {}
- (void)dealloc { printf("dealloc %s\n", _name.UTF8String); }
@end

@implementation Counter (Words)
- (NSString *)selectorName { return ^{ return NSStringFromSelector(_cmd); }(); }
@end
