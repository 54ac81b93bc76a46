#import "Animal.h"

int living;

/* A subclass that is compiled elsewhere cannot see these ivars, so its own must slide. */
@implementation Animal {
    long _hidden[3];
}

+ (void)load
{
    printf("Animal ");
}

+ (NSString *)kingdom
{
    return @"Animalia";
}

- (instancetype)init
{
    self = [super init];
    _legs = 4;
    _teeth = 42;
    _hidden[0] = _hidden[1] = _hidden[2] = 5;
    living++;
    return self;
}

- (void)dealloc
{
    living--;
}

- (void)greet:(NSString *)name then:(void (^)(int))next
{
    next((int)name.length);
}

- (Watch)swapped:(Watch)watch
{
    return (Watch){watch.held, watch.watched};
}

- (Wide)wide
{
    return (Wide){{1, 2, 3, 4}};
}

- (const char *)manner
{
    return "plain";
}

- (long)hiddenSum
{
    return _hidden[0] + _hidden[1] + _hidden[2];
}

@end

@implementation Keeper
@end

SEL far_selector(void)
{
    return @selector(never:implemented:);
}

Protocol *far_protocol(void)
{
    return @protocol(Named);
}

NSArray *far_literals(void)
{
    return @[ @"plain", @"naïve 🐕", @"", @[], @{}, @{@"one" : @1}, @2.5, @YES, @("boxed") ];
}

Animal *far_animal(void)
{
    return [[Animal alloc] init];
}

Watch far_watch(Watch watch, Watch (^change)(Watch))
{
    return change(watch);
}

int (^far_counter(int (^step)(void)))(void)
{
    __block int count = 0;
    return ^{
        return count += step();
    };
}

long far_sum(id<NSFastEnumeration> numbers, id lock)
{
    long sum = 0;
    @synchronized(lock) {
        for (NSNumber *number in numbers)
            sum += number.longValue;
    }
    return sum;
}
