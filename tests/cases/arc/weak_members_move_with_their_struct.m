// flags: -fobjc-arc -Wall -Wextra -Werror -Wno-self-assign
// oracle: design
#import <Foundation/Foundation.h>
#include <stdio.h>

typedef struct {
    __weak id weak;
    id strong;
} Pair;

typedef struct {
    Pair pairs[2];
} Pairs;

@interface Holder : NSObject
@property(nonatomic) Pair pair;
@end

@implementation Holder
@end

static Pair make(id weak)
{
    return (Pair){weak, [NSObject new]};
}

static Pair pass(Pair pair)
{
    return pair;
}

int main(void)
{
    id object = [NSObject new];
    __weak id kept;
    {
        Pair listed = {object, [NSObject new]};
        Pair copied = listed;
        Pair returned = pass(make(object));
        Pair assigned = {0};
        assigned = returned = returned;
        Pairs nested = {{listed, {.weak = object}}};
        Pairs again = nested;
        __weak id array[] = {object, nil};
        Holder *holder = [Holder new];
        Holder *nobody = nil;
        holder.pair = object ? copied : assigned;
        nobody.pair = copied;
        int (^captured)(void) = ^{ return copied.weak != nil; };
        kept = listed.strong;
        for (int round = 0; round < 2; round++) {
            printf("%d %d %d %d %d %d %d %d %d\n", !!listed.weak, !!copied.weak, !!returned.weak,
                   !!assigned.weak, !!again.pairs[0].weak, !!again.pairs[1].weak, !!array[0],
                   !!holder.pair.weak, captured());
            object = nil;
        }
        printf("strong member alive: %d\n", kept != nil);
    }
    printf("strong member alive: %d\n", kept != nil);
    return 0;
}
