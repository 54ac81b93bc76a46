// flags: -fobjc-arc
// oracle: design
#import <Foundation/Foundation.h>
#include <cstdio>
#include <string>

static bool refuses;

struct Part {
    Part() { puts("part made"); }
    ~Part() { puts("part destroyed"); }
};

struct Touchy {
    std::string text = "long enough to be on the heap, not inline";
    Touchy() { check(); }
    Touchy(const Touchy &other) : text(other.text) { check(); }
    Touchy &operator=(const Touchy &other)
    {
        check();
        text = other.text;
        return *this;
    }
    static void check()
    {
        if (refuses)
            throw 7;
    }
};

@interface Base : NSObject
@end

@implementation Base {
    Part _part;
}
@end

@interface Derived : Base
@property (atomic) Touchy touchy;
@end

@implementation Derived
@end

int main()
{
    Derived *derived = [Derived new];
    Touchy other;
    other.text = "copied";
    derived.touchy = other;
    puts(derived.touchy.text.c_str());

    refuses = true;
    try {
        [derived touchy];
    } catch (int) {
        puts("the getter threw");
    }
    try {
        (void)[Derived new];
    } catch (int) {
        puts("the constructor threw");
    }
    refuses = false;
    puts(derived.touchy.text.c_str());
}
