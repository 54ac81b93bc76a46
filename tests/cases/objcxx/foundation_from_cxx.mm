// Foundation's functions, macros and options work in C++, beside its standard library.
// flags: -fobjc-arc -Wall -Wextra -Werror
// oracle: language-rules
#import <Foundation/Foundation.h>
#import <objc/message.h>
#include <iostream>
#include <optional>
#include <unordered_map>
#include <vector>

typedef NS_ENUM(uint8_t, Suit) { Clubs, Hearts };
typedef NS_OPTIONS(NSUInteger, Sides) { Left = 1 << 0, Right = 1 << 1 };

NS_ASSUME_NONNULL_BEGIN
@interface Card : NSObject
@property (nullable, copy) NSString *name;
@property Suit suit;
- (NSString *__nullable)nameOr:(NSString *)fallback;
@end
NS_ASSUME_NONNULL_END

@implementation Card
- (NSString *)nameOr:(NSString *)fallback { return _name ?: fallback; }
- (void)ignore:(__unused id)sender {}
@end

struct Hash {
    size_t operator()(id object) const { return [object hash]; }
};
struct Equal {
    bool operator()(id first, id second) const { return [first isEqual:second]; }
};

template <typename Result, typename... Arguments> Result send(id receiver, SEL selector, Arguments... arguments)
{
    return reinterpret_cast<Result (*)(id, SEL, Arguments...)>(objc_msgSend)(receiver, selector, arguments...);
}

static std::ostream &operator<<(std::ostream &stream, NSObject *object) { return stream << object.description.UTF8String; }

int main()
{
    @autoreleasepool {
        Sides sides = Left | Right;
        sides &= ~Left;
        NSRange found = [@"Ace of Hearts" rangeOfString:@"E" options:NSCaseInsensitiveSearch | NSBackwardsSearch];
        std::cout << sides << ' ' << NSStringFromRange(found) << ' ' << MAX(1, 2.5) << ' ' << sizeof(Suit) << '\n';
        std::cout << NSWidth(NSMakeRect(0, 0, 3, 4)) << ' ' << NSRangeException << ' ' << CFStringGetLength(CFSTR("four")) << '\n';
        std::cout << (std::min<NSUInteger>(NSNotFound, 3)) << ' ' << ([@[] indexOfObject:@1] == NSNotFound) << '\n';

        std::unordered_map<NSString *, int, Hash, Equal> counts;
        for (NSString *word in [@"a rose is a rose" componentsSeparatedByString:@" "])
            counts[word]++;
        std::cout << counts.size() << ' ' << counts[@"rose"] << '\n';

        std::vector<Card *> cards;
        cards.emplace_back(nil);
        cards.push_back([Card new]);
        [cards[1] setValue:@(Hearts) forKey:@"suit"];
        std::optional<NSString *> name = send<NSString *>(cards[1], @selector(nameOr:), @"blank");
        std::cout << (cards[0] == nil) << ' ' << (cards[1].suit == Hearts) << ' ' << *name << '\n';
    }
}
