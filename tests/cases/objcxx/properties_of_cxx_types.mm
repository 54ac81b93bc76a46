// Atomic and nonatomic properties of C++ types copy by their own operators, and an instance made by the runtime is constructed too.
// oracle: language-rules
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <map>
#include <memory>
#include <string>
#include <vector>

@interface Ledger : NSObject
@property std::string title;
@property (nonatomic) std::vector<int> amounts;
@property std::shared_ptr<int> token;
@end

@implementation Ledger {
    std::map<std::string, int> _totals;
}
- (int &)totalFor:(const std::string &)name { return _totals[name]; }
- (std::pair<long, std::string>)summary { return {_amounts.size(), _title}; }
@end

int main()
{
    auto token = std::make_shared<int>(7);
    Ledger *ledger = [Ledger new];
    ledger.title = std::string(40, 'a') + "z";
    ledger.amounts = {1, 2, 3};
    ledger.token = token;
    [ledger totalFor:"rent"] += 4;
    [ledger totalFor:"rent"] += 5;
    auto [count, title] = [ledger summary];
    printf("%ld %zu %c %d\n", count, title.size(), ledger.title.back(), [ledger totalFor:"rent"]);
    printf("owners %ld\n", token.use_count());
    [ledger release];
    printf("owners %ld\n", token.use_count());

    Class derived = objc_allocateClassPair([Ledger class], "Derived", 0);
    objc_registerClassPair(derived);
    Ledger *made = class_createInstance(derived, 0);
    made.token = token;
    printf("%d %zu\n", ++[made totalFor:"new"], made.title.size());
    object_dispose(made);
    printf("owners %ld\n", token.use_count());
}
