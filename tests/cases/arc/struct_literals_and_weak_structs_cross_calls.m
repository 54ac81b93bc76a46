// flags: -fobjc-arc -Wall -Wextra -Werror
// oracle: clang-19
#import <Foundation/Foundation.h>

@interface Named : NSObject {
  @public
    const char *name;
}
@end

@implementation Named
- (void)dealloc
{
    printf("~%s ", name);
}
@end

__attribute__((ns_returns_retained)) static id make(const char *name)
{
    Named *made = [Named new];
    made->name = name;
    return made;
}

typedef struct {
    id held;
} Owner;

static Owner returned(void)
{
    return (Owner){make("returned")};
}

// A literal moves into a new variable or a result. One that is assigned lives to the end of its scope.
static void literals(void)
{
    Owner assigned = {0};
    assigned = (Owner){make("assigned")};
    assigned.held = nil;
    printf("1 ");
    Owner first = (Owner){make("first")};
    first.held = nil;
    printf("2 ");
    returned();
    printf("3 ");
}

typedef struct {
    __weak id watched;
    id held;
    const int number;
} Watch;

typedef Watch Passer(Watch);
static Passer through_finally;

static Watch through_finally(Watch watch)
{
    @try {
        return watch;
    } @finally {
        printf("finally ");
    }
}

static Watch through_block(const Watch watch, Passer *next)
{
    Watch (^captured)(void) = ^{ return watch; };
    return next(captured());
}

static int ignore(Watch watch __unused)
{
    return 1;
}

static void weak_members(void)
{
    __attribute__((objc_precise_lifetime)) id object = make("object");
    Watch (*pointer)(Watch, Passer *) = through_block;
    __attribute__((objc_precise_lifetime)) id held = make("held");
    Watch watch = pointer((Watch){object, held, 3}, through_finally);
    printf("%d %d %d %zu ", watch.watched == object, watch.number, ignore(watch), sizeof pointer(watch, 0));
    object = nil;
    printf("%d ", watch.watched == nil);
}

int main(void)
{
    literals();
    puts("");
    weak_members();
    puts("");
    return 0;
}
