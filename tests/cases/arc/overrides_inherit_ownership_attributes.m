// flags: -fobjc-arc
// A method that is declared again, or defined, keeps the conventions that callers saw first.
#import <objc/NSObject.h>
#include <stdio.h>

@interface Token : NSObject
@end
@implementation Token
- (void)dealloc
{
    puts("freed");
}
@end

@interface Mint : NSObject
- (id)strike __attribute__((ns_returns_retained));
- (void)melt:(id)__attribute__((ns_consumed))token;
@end

@interface RoyalMint : Mint
- (id)strike;
- (void)melt:(id)token;
@end

@implementation Mint
- (id)strike
{
    return nil;
}
- (void)melt:(id)token
{
    (void)token;
}
@end

@implementation RoyalMint
- (id)strike
{
    return [Token new];
}
- (void)melt:(id)token
{
    printf("melting %d\n", token != nil);
}
@end

int main(void)
{
    @autoreleasepool {
        RoyalMint *royal = [RoyalMint new];
        Mint *mint = royal;
        [mint melt:[mint strike]];
        [royal melt:[royal strike]];
        puts("done");
    }
    return 0;
}
