// Key-value observing swaps an object's isa for a subclass whose setters notify.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Thermometer : NSObject
@property double celsius;
@property (readonly) double fahrenheit;
@end

@implementation Thermometer
- (double)fahrenheit
{
    return self.celsius * 9 / 5 + 32;
}

+ (NSSet<NSString *> *)keyPathsForValuesAffectingFahrenheit
{
    return [NSSet setWithObject:NSStringFromSelector(@selector(celsius))];
}
@end

@interface Display : NSObject
@end

@implementation Display
- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary<NSKeyValueChangeKey, id> *)change
                       context:(void *)context
{
    printf("%s changed: %s\n", keyPath.UTF8String, change.description.UTF8String);
}
@end

static void showClass(id object)
{
    printf("-class says %s; the isa is %s, with", class_getName([object class]),
           object_getClassName(object));
    unsigned count;
    Method *methods = class_copyMethodList(object_getClass(object), &count);
    for (unsigned i = 0; i < count; i++)
        printf(" %s", sel_getName(method_getName(methods[i])));
    printf("\n");
    free(methods);
}

int main(void)
{
    @autoreleasepool {
        Thermometer *thermometer = [Thermometer new];
        Display *display = [Display new];
        [thermometer addObserver:display
                      forKeyPath:@"fahrenheit"
                         options:NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew
                         context:NULL];
        showClass(thermometer);
        thermometer.celsius = 100;
        [thermometer setValue:@-40 forKey:@"celsius"];
        [thermometer removeObserver:display forKeyPath:@"fahrenheit"];
        showClass(thermometer);
    }
    return 0;
}
