/* Prints the order of +load and the category that won, and a line for each check that fails. */
#import "Animal.h"
#import <objc/objc-internal.h>

#define CHECK(condition) ((condition) ? 0 : printf("\nline %d: %s\n", __LINE__, #condition))

@interface Dog : Animal {
  @public
    long _tricks;
    id _toy;
    __weak id _owner;
}
@end

@implementation Dog

+ (void)load
{
    printf("Dog ");
}

+ (NSString *)kingdom
{
    return [[super kingdom] uppercaseString];
}

- (Wide)wide
{
    Wide wide = [super wide];
    wide.words[3] += _legs;
    return wide;
}

@end

static void check_classes(void)
{
    Dog *dog = [[Dog alloc] init];
    dog->_tricks = -1;
    CHECK(dog->_legs == 4 && dog->_teeth == 42 && [dog hiddenSum] == 15);
    CHECK(ivar_getOffset(class_getInstanceVariable([Dog class], "_tricks")) ==
          (ptrdiff_t)class_getInstanceSize([Animal class]));
    CHECK([dog wide].words[3] == 8 && [(Dog *)nil wide].words[3] == 0);
    CHECK([Dog.kingdom isEqual:@"ANIMALIA"]);
    CHECK(class_getProperty(object_getClass([Animal class]), "kingdom"));
    CHECK(class_getProperty(object_getClass([Animal class]), "volume"));
    dog.span = [dog wide];
    dog.name = [NSMutableString stringWithString:@"Rex"];
    CHECK(dog.span.words[3] == 8 && ![dog.name isKindOfClass:[NSMutableString class]]);
    Keeper *keeper = [[Keeper allocWithZone:NULL] init];
    CHECK(keeper->_keys == 0 && [keeper class] == objc_getClass("Zoo.Keeper"));
}

static void check_names(void)
{
    CHECK(far_selector() == @selector(never:implemented:));
    CHECK(far_selector() == sel_registerName("never:implemented:"));
    CHECK(far_protocol() == @protocol(Named) && far_protocol() == objc_getProtocol("Named"));
    CHECK(@protocol(NSObject) == objc_getProtocol("NSObject"));
    CHECK([Dog conformsToProtocol:@protocol(Named)]);
    CHECK(!strcmp(_protocol_getMethodTypeEncoding(far_protocol(), @selector(greet:then:), YES, YES),
                  "v32@0:8@\"NSString\"16@?<v@?i>24"));
}

static void check_literals(void)
{
    NSArray *far = far_literals();
    CHECK(([far isEqual:@[
        @"plain", @"naïve 🐕", @"", @[], @{}, @{@"one" : @1}, @2.5, @YES, @"boxed"
    ]]));
    CHECK([far[1] length] == 8 && [far[0] class] == [@"near" class]);
    CHECK(far[3] == [NSArray array] && far[4] == [NSDictionary dictionary]);
    @synchronized(far) {
        CHECK(far_sum(@[ @1, @20, @300 ], far) == 321);
    }
}

static void check_blocks(void)
{
    __block int steps = 0;
    int (^counter)(void) = far_counter(^{
        return ++steps;
    });
    counter();
    CHECK(counter() == 3 && steps == 2);
    [[Dog new] greet:@"Rex"
                then:^(int length) {
                    steps = length;
                }];
    CHECK(steps == 3);
}

/* No pool is drained here, so each object dies at once only if its return skipped the pool. */
static void check_ownership(void)
{
    Dog *dog = [Dog new];
    {
        __attribute__((objc_precise_lifetime)) Animal *other = far_animal();
        dog.friend = other;
        object_setIvar(dog, class_getInstanceVariable([Dog class], "_owner"), other);
        CHECK(dog.friend == other && dog->_owner == other);
    }
    CHECK(living == 1 && dog.friend == nil && dog->_owner == nil);
    object_setIvar(dog, class_getInstanceVariable([Dog class], "_toy"), far_animal());
    far_animal();
    CHECK(living == 2);
    dog = nil;
    CHECK(living == 0);
}

static void check_weak_members(void)
{
    Watch last;
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) Dog *first = [Dog new], *second = [Dog new];
        last = far_watch((Watch){first, second}, ^(Watch watch) {
            return [first swapped:watch];
        });
        CHECK(last.watched == second && last.held == first);
        CHECK([(Dog *)nil swapped:last].held == nil);
    }
    CHECK(living == 1 && last.watched == nil);
}

int main(void)
{
    @autoreleasepool {
        check_classes();
        check_names();
        check_literals();
        check_blocks();
        puts([[Dog new] manner]);
    }
    CHECK(living == 0);
    @autoreleasepool {
        check_ownership();
        check_weak_members();
        CHECK(living == 0);
    }
}
