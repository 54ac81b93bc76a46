// flags: -fobjc-arc
#import <Foundation/Foundation.h>

@protocol Walker
@end
@interface Animal : NSObject
@end
@interface Dog : Animal <Walker>
@end

static NSArray *table = @[];                   // error: not a compile-time constant
static NSString *const greeting = @"hello";

Dog *convert(Animal *animal, Dog *dog, __kindof Animal *kind, NSArray<NSString *> *names)
{
    animal = dog;
    dog = animal;                              // warning: incompatible pointer types
    dog = kind;
    id<Walker> walker = dog;
    walker = animal;                           // warning: 'id<Walker>'
    NSNumber *number = names[0];               // warning: incompatible pointer types
    NSArray<NSNumber *> *numbers = names;      // warning: incompatible pointer types
    NSString *text = "plain";                  // error: must be prefixed by '@'
    number = 3;                                // error: must be prefixed by '@' (not clang: it adds -Wint-conversion)
    double real = dog;                         // error: incompatible types
    (void)(text == @"same");                   // warning: isEqual:
    (void)(text == number);                    // warning: distinct pointer types
    NSArray<int> *integers;                    // error: neither an Objective-C object
    NSArray<id, id> *pairs;                    // error: too many type arguments
    return names.firstObject;                  // warning: returning 'NSString *'
}

void literals(NSArray *list, NSRange range, Dog *dog)
{
    (void)@[ 1 ];                              // error: must be prefixed by '@'
    (void)@{@"key" : range};                   // error: not an Objective-C object
    (void)@1.intValue;                         // error: invalid suffix 'intValue'
    (void)@(dog);                              // error: illegal type 'Dog *'
    list[0] = dog;                             // error: setObject:atIndexedSubscript:
    (void)list[@"key"];                        // error: objectForKeyedSubscript:
    (void)list[1.5];                           // error: not an integral
    [range length];                            // error: bad receiver type
    for (int number in list)                   // error: not a valid object
        ;
    @try {
        @throw 1;                              // error: requires an Objective-C object
    } @catch (int number) {                    // error: not a pointer to an interface
    }
}
