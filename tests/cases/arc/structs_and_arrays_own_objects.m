// flags: -fobjc-arc
#import <objc/NSObject.h>
#include <stdio.h>

@interface Thing : NSObject
@property const char *name;
@end

@implementation Thing
- (void)dealloc { printf("~%s ", _name); }
@end

static Thing *make(const char *name)
{
    Thing *thing = [Thing new];
    thing.name = name;
    return thing;
}

typedef struct {
    Thing *thing;
    int number;
    struct { Thing *inner[2]; } nested;
    __unsafe_unretained Thing *loose;
} Holder;

@interface Shelf : NSObject {
    Holder holders[2];
}
@property (nonatomic) Holder top;
@property Holder guarded;
- (int)take:(Holder)holder;
@end

@implementation Shelf
- (int)take:(Holder)holder
{
    holders[1] = holder;
    return holder.number;
}
@end

int main(int count, char **arguments __unused)
{
    {
        Holder first = {make("a"), 1, {{make("b")}}, nil};
        Holder second = first;
        first.thing = nil;
        printf("copied ");
        second = (Holder){.thing = make("c")};
        printf("replaced ");
    }
    printf("\n");
    {
        Shelf *shelf = [Shelf new];
        Shelf *none = nil;
        {
            shelf.top = (Holder){.thing = make("top")};
            shelf.guarded = shelf.top;
            printf("%d ", [shelf take:(Holder){.thing = make("taken"), .number = 2}]);
            int number = [none take:(Holder){.thing = make("dropped"), .number = 3}];
            printf("%d ", number);
        }
        printf("%s %p ", shelf.guarded.thing.name, (__bridge void *)none.top.thing ?: (void *)1);
    }
    printf("\n");
    {
        Thing *sized[count + 1];
        __weak Thing *watchers[2];
        printf("%d ", sized[0] == nil);
        watchers[1] = sized[1] = make("sized");
        printf("%s ", watchers[1].name);
    }
    printf("\n");
    void (^show)(void);
    {
        Holder held = {.thing = make("captured")};
        __block Holder shared = {.thing = make("shared")};
        show = ^{ printf("%s %s ", held.thing.name, shared.thing.name); };
    }
    show();
    show = nil;
    printf("\n");
    return 0;
}
