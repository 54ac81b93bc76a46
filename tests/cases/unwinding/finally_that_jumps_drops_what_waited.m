// A @finally that jumps or throws releases the result or the exception that was waiting.
// flags: -fobjc-arc
// not-by-clang: its ARC leaks a result that is never returned
// oracle: design
#import <Foundation/Foundation.h>

static int alive;

@interface Item : NSObject
@end

@implementation Item
- (instancetype)init { alive++; return [super init]; }
- (void)dealloc { alive--; }
@end

typedef struct { Item *strong; __weak Item *weak; } Pair;

static Item *replaced(void)
{
    @try { return [Item new]; } @finally { return nil; }
}

static Pair abandoned(__unsafe_unretained Item *item)
{
    @try { return (Pair){[Item new], item}; } @finally { @throw @"instead"; }
}

static void swallowed(void)
{
    for (;;)
        @try { @throw [Item new]; } @finally { break; }
}

int main(void)
{
    @autoreleasepool {
        replaced();
        Item *item = [Item new];
        @try { abandoned(item); } @catch (id thrown) {}
        swallowed();
    }
    printf("%d\n", alive);
}
