// A block becomes an IMP of any signature, which owns a copy of it until it is removed.
// oracle: objc4-source
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

typedef struct {
    long values[4];
} Large;

@interface Thing : NSObject
@end
@interface Thing (Added)
- (double)scale:(double)value by:(int)factor;
- (Large)largeWith:(long)a b:(long)b c:(long)c d:(long)d e:(long)e;
- (int)number;
@end
@implementation Thing
- (void)dealloc
{
    puts("dealloc");
    [super dealloc];
}
@end

int main(void)
{
    Thing *thing = [Thing new];
    Thing *captured = [Thing new];
    IMP scale = imp_implementationWithBlock(^(id self, double value, int factor) {
        return self == thing && captured ? value * factor : 0;
    });
    [captured release];
    class_addMethod([Thing class], @selector(scale:by:), scale, "d@:di");
    printf("%.1f\n", [thing scale:1.5 by:3]);

    IMP large = imp_implementationWithBlock(^(id self, long a, long b, long c, long d, long e) {
        return (Large){{self == thing, a + b, c + d, e}};
    });
    class_addMethod([Thing class], @selector(largeWith:b:c:d:e:), large, "");
    Large result = [thing largeWith:1 b:2 c:3 d:4 e:5];
    printf("%ld %ld %ld %ld\n", result.values[0], result.values[1], result.values[2], result.values[3]);

    printf("%s\n", object_getClassName(imp_getBlock(scale)));
    printf("removed: %d\n", imp_removeBlock(scale));
    printf("again: %d %d\n", imp_removeBlock(scale), imp_getBlock(scale) != nil);
    printf("other: %d %d\n", imp_removeBlock((IMP)main), imp_getBlock((IMP)main) != nil);

    enum { MANY = 1000 };
    IMP imps[MANY];
    for (int i = 0; i < MANY; i++)
        imps[i] = imp_implementationWithBlock(^(id self) { return i; });
    int right = 0;
    for (int i = 0; i < MANY; i++) {
        class_replaceMethod([Thing class], @selector(number), imps[i], "i@:");
        right += [thing number] == i && imp_removeBlock(imps[i]);
    }
    printf("%d\n", right);
    return 0;
}
