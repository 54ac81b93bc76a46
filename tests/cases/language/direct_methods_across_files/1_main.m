// Direct methods and properties link across files, are in no table, answer nil, and initialize their class.
// oracle: clang-19
// flags: -fobjc-arc
#import "counter.h"
#import <objc/runtime.h>

int main(void)
{
    printf("%d\n", [Counter limit]);
    @autoreleasepool {
        Counter *counter = [[Counter alloc] initWithName:@"first"];
        counter.step = 1.5;
        counter.step += 1;
        printf("%s %g %ld %d %s\n", counter.name.UTF8String, counter.step, [counter from:1 by:2].third,
               [counter sum:3, 1, 2, 3], counter.selectorName.UTF8String);

        Counter *none = nil;
        none.step = 4;
        [none take:[[Counter alloc] initWithName:@"given to nil"]];
        printf("%d %g %ld %d\n", none.name == nil, none.step, [none from:1 by:2].third, [none sum:1, 5]);

        unsigned properties;
        free(class_copyPropertyList([Counter class], &properties));
        printf("%u properties, responds %d %d %d\n", properties, [counter respondsToSelector:sel_getUid("step")],
               [counter respondsToSelector:sel_getUid("selectorName")], [Counter respondsToSelector:sel_getUid("limit")]);
    }
}
