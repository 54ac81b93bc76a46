// Attributes keep their meaning when they are spelled out, follow the name, or stand where gcc would refuse them.
// flags: -fobjc-arc
// oracle: clang-19
#import <Foundation/Foundation.h>
typedef struct Opaque { void *isa; } *RawRef;
typedef RawRef __attribute__((NSObject)) OwnedRef;

@interface Noisy : NSObject
@property int number;
@end
@implementation Noisy
- (void)dealloc { printf("dealloc %d\n", _number); }
@end
static Noisy *noisy(int number) __attribute__((ns_returns_retained));
static Noisy *noisy(int number) { Noisy *made = [Noisy new]; made.number = number; return made; }
static RawRef create(int number) { return (__bridge_retained RawRef)noisy(number); }
static int number(RawRef reference) { return ((__bridge Noisy *)reference).number; }

@interface Holder : NSObject {
    RawRef _backed;
}
@property (nonatomic, strong) OwnedRef owned;
@property (nonatomic, strong) __attribute__((NSObject)) RawRef raw, backed;
@end
@implementation Holder
- (void)dealloc { CFRelease(_raw); CFRelease(_backed); puts("holder"); }
- (int)placed __attribute__((section("__TEXT,__placed"), used)) { return 4; }
@end

extern int missing_function(void) __attribute__((weak_import));
extern int missing_variable __attribute__((weak_import));
static int registered __attribute__((used, section("__DATA,__entries"))) = 5;
int chosen __attribute__((selectany)) = 6;
static int aligned(int value __attribute__((aligned(8))), char *text __attribute__((nonnull))) { return value + *text; }
typedef void (^Fatal)(const char *, ...) __attribute__((noreturn, format(printf, 1, 2)));
NS_INLINE int depth(int left) { return left > 0 ? depth(left - 1) + 1 : 0; }
NS_INLINE int first(int count, ...) { va_list list; va_start(list, count); count = va_arg(list, int); va_end(list); return count; }

static void count_references(void)
{
    Holder *holder = [Holder new];
    RawRef made[] = {create(1), create(2), create(3)};
    holder.owned = made[0];
    holder.raw = made[1];
    holder.backed = made[2];
    OwnedRef local = made[0];
    for (int index = 0; index < 3; index++)
        CFRelease(made[index]);
    int (^read)(void) = ^{ return number(local) + (local->isa == (*local).isa); };
    printf("%d %d %d\n", read(), number(holder.raw), number(holder.backed));
    holder = nil;
    puts("the local still owns one");
}

int main(void)
{
    @autoreleasepool { count_references(); }
    Noisy *owner = noisy(4);
    __attribute__((unused, objc_ownership(weak))) Noisy *listed = owner;
    Noisy *trailing __weak = owner, *__attribute__((objc_ownership(weak))) inner = owner;
    void (__weak ^unheld)(void) __unused;
    int total __block = 1;
    __attribute__((unused, blocks(byref))) int other = 2;
    ^{ total += ++other; }();
    owner = nil;
    printf("%d %d %d %d\n", listed == nil, trailing == nil, inner == nil, total + other);
    printf("%d %d\n", missing_function == NULL, &missing_variable == NULL);
    printf("%d %d\n", depth(3), first(1, 8));
    printf("%d %d %d %d\n", [Holder instancesRespondToSelector:@selector(placed)], registered, chosen, aligned(1, ""));
}
