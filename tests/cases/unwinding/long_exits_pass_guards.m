// Exits that share their clean-ups never jump into the scope of a guard, in any position.
// flags: -fobjc-arc -fobjc-arc-exceptions
// oracle: clang
#import <Foundation/Foundation.h>

static int alive;

@interface Item : NSObject
@end

@implementation Item
- (instancetype)init { alive++; return [super init]; }
- (void)dealloc { alive--; }
@end

#define FOUR(name) Item *name##1 = [Item new], *name##2 = [Item new]; __weak Item *name##3 = name##1; \
    __block Item *name##4 = name##2; (void)^{ return name##3 ?: name##4; };

static int leave(int way)
{
    for (int pass = 0; pass < 2; pass++) {
        FOUR(a) FOUR(b) FOUR(c)
        {
            FOUR(d)
            if (way == 0) return 10;
            if (way == 1) continue;
            if (way == 2) goto out;
        }
        __weak Item *watched[way + 1];
        Item *owned[way + 1];
        watched[way] = owned[way] = [Item new];
        @try {
            FOUR(e) FOUR(f) FOUR(g) FOUR(h)
            if (way == 3) return 13;
            if (way == 4) break;
            if (way == 5) continue;
            if (way == 6) goto out;
            if (way == 7) @throw @"thrown";
            (void)[[Item new] isEqual:({ if (way == 8) return 18; watched[way]; })];
        } @finally {
            if (way == 9) goto out;
        }
    }
    return 20;
out:
    return 30;
}

int main(void)
{
    for (int way = 0; way <= 10; way++) {
        @autoreleasepool {
            @try { printf("%d", leave(way)); } @catch (id thrown) { printf("thrown"); }
        }
        printf(" %d\n", alive);
    }
}
