// Blocks are copied, inner pointers kept and out-parameters written back wherever ARC says so.
// flags: -fobjc-arc -Wno-initializer-overrides
// oracle: clang-19
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

typedef int (^Thunk)(void);
static int living;

@interface Cell : NSObject
@property (nonatomic, strong) id content;
@property (readonly) const char *text __attribute__((objc_returns_inner_pointer));
@end
@implementation Cell
- (instancetype)init { living++; return [super init]; }
- (void)dealloc { living--; }
- (const char *)text { return "text"; }
- (void)fresh:(out id *)slot { printf("out starts as %s\n", *slot ? "object" : "nil"); }
- (void)replace:(id *)first and:(id *)second { *first = [Cell new]; (void)second; }
- (void)run:(__attribute__((noescape)) Thunk)block
{
    printf("noescape: %s %d\n", object_getClassName((__bridge id)(__bridge void *)block), block());
}
- (void)eat:(__attribute__((ns_consumed)) id)food flag:(int)flag { }
- (CFTypeRef)copyHandle { return CFBridgingRetain([Cell new]); }
- (CFTypeRef)handle { return (__bridge CFTypeRef)self; }
@end

@interface Box<T> : NSObject
@property (nonatomic, strong) T content;
@end
@implementation Box
- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index { _content = object; }
@end
@interface Box<T> (Subscripts)
- (void)setObject:(T)object atIndexedSubscript:(NSUInteger)index;
@end

static void show(const char *how, __unsafe_unretained id block) { printf("%s: %s\n", how, object_getClassName(block)); }
static void show_extra(const char *how, ...)
{
    va_list arguments;
    va_start(arguments, how);
    show(how, va_arg(arguments, id));
    va_end(arguments);
}

static void blocks(int number)
{
    Box<Thunk> *box = [Box new];
    box.content = ^{ return number; };
    show("generic property", ((Box *)box).content);
    box[0] = ^{ return number; };
    show("generic subscript", ((Box *)box).content);
    show_extra("variable argument", ^{ return number; });
    [[Cell new] run:^{ return number; }];
    ^(Thunk given) {
        __unsafe_unretained id raw = (__bridge id)(__bridge void *)given;
        show("parameter", raw);
        Thunk kept = raw;
        show("id kept as a block", (__bridge id)(__bridge void *)kept);
    }(^{ return number; });
}

static void inner_pointers(void)
{
    @autoreleasepool {
        {
            Cell *local = [Cell new];
            __attribute__((objc_precise_lifetime)) Cell *precise = [Cell new];
            (void)local.text;
            (void)[precise text];
        }
        printf("kept for inner pointers: %d\n", living);
    }
}

static void out_parameters(void)
{
    Cell *cell = [Cell new];
    id slot = [Cell new];
    [cell fresh:&slot];
    printf("after out: %s\n", slot ? "object" : "nil");
    __weak id weak = cell;
    [cell replace:&weak and:living > 0 ? &slot : NULL];
    printf("each has its own: %d %d\n", weak != cell && weak != nil, slot == nil);
}

typedef struct { id strong; __weak id weak; const int fixed; } Mixed;

static void aggregates(void)
{
    Cell *cell = [Cell new];
    {
        struct { id row[3]; } grid[3] = {[0 ... 2].row[0 ... 1] = cell, [1].row[1] = nil};
        __weak id watchers[3] = {[0 ... 2] = cell};
        printf("ranges: %d %d %d\n", grid[2].row[1] == cell, grid[1].row[1] == nil, watchers[1] == cell);
    }
    Thunk read;
    {
        __block Mixed mixed = {cell, cell, 7};
        read = ^{ return (mixed.strong != nil) + (mixed.weak != nil) + mixed.fixed; };
        printf("moved: %d\n", read());
        mixed.strong = nil;
    }
    cell = nil;
    printf("emptied: %d\n", read());
    for (__block __strong id each in @[ @"a" ]) {
        ^{ each = @"b"; }();
        printf("loop variable: %s\n", [each UTF8String]);
    }
}

typedef struct { __weak id weak; } Watcher;

static void nil_receivers(Cell *nobody, Thunk block)
{
    Cell *cell = [Cell new];
    Watcher watcher = {cell};
    ^{
        [cell eat:cell flag:!watcher.weak];
        [nobody eat:cell flag:!watcher.weak];
        [cell eat:cell flag:!(id)block];
        [nobody eat:cell flag:!(id)block];
    }();
}

static void bridges(void)
{
    Cell *cell = [Cell new];
    id owned = (id)[cell copyHandle];
    id implied = [cell copyHandle];
    id borrowed = [cell handle];
    printf("bridges: %d %d\n", owned != implied, borrowed == cell);
    id asClass = (Class)[Cell new];
    asClass = ^Class { return (Class)[Cell new]; }();
    printf("as a class: %d\n", [asClass isKindOfClass:[Cell class]]);
}

typedef enum { Low, High } Level;

int main(int count, char **words)
{
    @autoreleasepool { blocks(count); }
    inner_pointers();
    @autoreleasepool { out_parameters(); }
    @autoreleasepool { aggregates(); }
    @autoreleasepool { bridges(); }
    nil_receivers(nil, ^{ return count; });
    Level (^level)(void) = ^{ if (count > 5) return Low; return High; };
    printf("%d, living %d\n", level(), living);
}
