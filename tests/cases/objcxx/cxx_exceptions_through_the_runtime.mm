// A C++ exception may leave a constructor of an ivar, a callback of Foundation and a forwarded message, and ARC releases what it passes.
// flags: -fobjc-arc
// oracle: language-rules
#import <Foundation/Foundation.h>
#include <stdexcept>

struct Fragile {
    Fragile() { throw std::length_error("constructor"); }
};

@interface Vase : NSObject
@end

@implementation Vase {
    Fragile _body;
}
@end

@interface Relay : NSObject
@end

@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector { return [NSMethodSignature signatureWithObjCTypes:"v@:"]; }
- (void)forwardInvocation:(NSInvocation *)invocation { throw std::logic_error("forwarded"); }
- (void)dealloc { puts("relay released"); }
@end

template <typename Action> static void attempt(Action action)
{
    try {
        action();
        puts("no exception");
    } catch (const std::exception &error) {
        printf("C++: %s\n", error.what());
    } catch (NSException *exception) {
        printf("Objective-C: %s\n", exception.name.UTF8String);
    } catch (...) {
        puts("something else");
    }
}

int main()
{
    @autoreleasepool {
        attempt([] { (void)[Vase alloc]; });
        attempt([] { [@[ @1 ] enumerateObjectsUsingBlock:^(id, NSUInteger, BOOL *) { throw std::range_error("callback"); }]; });
        attempt([] { (void)@[][1]; });
        attempt([] { @throw @"text"; });
        attempt([] { throw 3; });
        attempt([] {
            @try {
                throw std::domain_error("passes @catch (id)");
            } @catch (id) {
                puts("wrong handler");
            } @finally {
                puts("finally");
            }
        });
        attempt([] {
            id relay = [Relay new];
            [relay removeAllObjects];
        });
    }
}
