// Blocks copy and destroy the C++ objects that they capture, a __block object moves to the heap, and lambdas and blocks convert both ways.
// flags: -fobjc-arc -Wall -Wextra -Werror
// oracle: language-rules
#import <Foundation/Foundation.h>
#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <vector>

static int alive;

struct Counted {
    int value;
    explicit Counted(int value) : value(value) { alive++; }
    Counted(const Counted &other) : value(other.value) { alive++; }
    ~Counted() { alive--; }
};

static int (^make_counter(int start))(void)
{
    __block Counted count(start);
    Counted step(5);
    return ^{ return count.value += step.value; };
}

int main()
{
    @autoreleasepool {
        int (^counter)(void) = make_counter(100);
        counter();
        printf("counter %d, alive %d\n", counter(), alive);
    }
    printf("alive %d\n", alive);

    auto shared = std::make_shared<std::string>("kept");
    @autoreleasepool {
        NSArray *held = @[ ^{ printf("%s\n", shared->c_str()); } ];
        ((dispatch_block_t)held[0])();
    }
    printf("owners %ld\n", shared.use_count());

    std::vector<std::string> seen;
    [@[ @"pear", @"fig", @"apple" ] enumerateObjectsUsingBlock:[&seen](NSString *word, NSUInteger, BOOL *) {
        seen.push_back(word.UTF8String);
    }];
    std::sort(seen.begin(), seen.end(), ^(const std::string &a, const std::string &b) { return a < b; });
    printf("%s %s %s\n", seen[0].c_str(), seen[1].c_str(), seen[2].c_str());

    __weak id watcher;
    std::function<NSUInteger()> function;
    @autoreleasepool {
        NSMutableArray *array = [NSMutableArray arrayWithObjects:@1, @2, nil];
        watcher = array;
        function = ^{ return array.count; };
    }
    printf("function %lu, array lives %d\n", function(), watcher != nil);
    function = nullptr;
    printf("array lives %d\n", watcher != nil);

    static dispatch_once_t once;
    for (int round = 0; round < 2; round++)
        dispatch_once(&once, [round] { printf("once in round %d\n", round); });
}
