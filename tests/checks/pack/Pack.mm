#import "Pack.h"
#include <iostream>
#include <stdexcept>
#include <vector>

@implementation Pack {
    std::vector<Dog *> _dogs;
}

- (void)add:(NSString *)name
{
    _dogs.push_back([Dog new]);
    _dogs.back().name = name;
}

- (void)bark
{
    try {
        for (size_t index = 0;; index++)
            std::cout << [_dogs.at(index) say:"woof" times:1].UTF8String << ", ";
    } catch (const std::out_of_range &) {
        std::cout << "and no more" << std::endl;
    }
}
@end
