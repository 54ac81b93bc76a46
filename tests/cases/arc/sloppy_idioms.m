// flags: -fobjc-arc -Wall -Wextra -Werror
// oracle: objc4-source
// What tutorials write, and clang's ARC happens to get right.
#import <Foundation/Foundation.h>
#include <stdio.h>
#include <string.h>

@interface Base : NSObject {
  @public
    const char *name;
}
@end

@implementation Base
+ (instancetype)named:(const char *)text
{
    Base *base = [self new];
    (*base).name = text;
    return base;
}
- (long)notAnObject
{
    return 8;
}
- (void)dealloc
{
    printf("dealloc %s\n", name);
}
@end

@interface Careless : Base
@end

@implementation Careless
- (id)initCompared
{
    if (self == [super init])
        name = "compared";
    return self;
}
- (id)initTested
{
    if ([super init])
        name = "tested";
    return self;
}
- (id)initDotted
{
    self = super.init;
    name = "dotted";
    return self;
}
- (id)initForwarded
{
    return [self initTested];
}
@end

static size_t folded = strlen("abc");

int main(void)
{
    puts([[Careless alloc] initCompared] ? "made" : "nil");
    puts([[Careless alloc] initTested] ? "made" : "nil");
    puts(Careless.alloc.initDotted ? "made" : "nil");
    puts([[Careless alloc] initForwarded] ? "made" : "nil");
    @autoreleasepool {
        Base *base = [Base named:"performer"];
        [base performSelector:@selector(notAnObject)];
        (void)[base performSelector:@selector(notAnObject)];
        [Base named:"dropped"];
        void *bridged = (__bridge void *)[Base named:"bridged"];
        printf("%s is alive\n", ((__bridge Base *)bridged)->name);
    }
    void (^block)(void) = ^{ printf("%s %zu\n", [(NSString *)CFSTR("constant") UTF8String], folded); };
    !block ?: block();
    @try {
    } @catch (NSException *unused) {
    }
    return 0;
}
