// Operands are evaluated in clang's order, and wide bit-fields compute in their declared type.
// flags: -fobjc-arc -Wno-initializer-overrides
// oracle: clang-19
#import <Foundation/Foundation.h>

typedef struct { int first, second; } Span;
static int ticks;
static int say(int number) { printf(" %d", number); ticks++; return number; }

@interface Node : NSObject { @public int _cells[4]; Span _span; }
@property (nonatomic) int size;
@property (nonatomic) id kept;
@end
@implementation Node
- (int)size { say(90); return _size; }
@end
static Node *shared;
static Node *node(int number) { say(number); return shared; }
static Span span(int number) { return (Span){say(number), ticks}; }

static const double braced = {1.5}, huge = 1e300, beyond = huge * huge;
static const Span usual = {3, 4};
static Span copies[] = {usual, (usual)};
_Static_assert((int)(1.5 * 2) == 3, "folded");
static double folded[] = {braced, -beyond};

#define TRACE(...) (printf("%s:", #__VA_ARGS__), ticks = 0, (void)(__VA_ARGS__), puts(""))

int main(void)
{
    shared = [Node new];
    Span spans[4] = {0};
    int cells[4] = {0};
    id kept;
    TRACE(spans[say(1)] = span(2));
    TRACE(spans[ticks] = span(3), say(spans[0].first));
    TRACE(node(1)->_span = span(2));
    TRACE(cells[say(1)] = say(2));
    TRACE(cells[say(0)] += ticks, say(cells[0]));
    TRACE(node(1)->_cells[say(2)] + say(1)[node(2)->_cells]);
    TRACE(__sync_fetch_and_add(&cells[say(1)], say(2)));
    TRACE((int[]){say(1), say(2)}[say(3) & 1]);
    TRACE(node(1).size += ticks, say(shared.size));
    TRACE(node(1).kept = node(2));
    TRACE(kept = node(1).kept = node(2));
    TRACE(kept = ((void)say(0), node(1).kept = node(2)));
    TRACE((Span){.second = say(2), .first = say(1)});

    struct { Span inner[2]; int last; } amended = {.inner[1] = span(7), .last = 4, .inner[1].second = 9};
    printf(" %d %d %d\n", amended.inner[1].first, amended.inner[1].second, amended.last);

    struct { unsigned long wide : 40; long whole : 32; } bits = {0xffffffffff, -1};
    printf("%lx %lx %zu %zu\n", bits.wide + 1, (unsigned long)~bits.wide, sizeof(+bits.wide), sizeof(+bits.whole));
    printf("%lx\n", (bits.wide = 1UL << 39) * 4);
    printf("%lx\n", bits.wide++ << 8);
    printf("%g %g %d\n", folded[0], folded[1], copies[1].second);
    bits.wide /= -1;
    printf("%lx\n", (unsigned long)bits.wide);
}
