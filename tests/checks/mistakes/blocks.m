#import <Foundation/Foundation.h>

void blocks(int count)
{
    int fixed[2] = {0};
    int sized[count];
    __block int shared = 0;
    __block static int kept;                   // error: only allowed on local variables
    (void)^{ count = 1; };                     // error: missing __block
    (void)^{ return fixed[0]; };               // error: array type inside block
    (void)^{ return sized[0]; };               // error: variably modified
    (void)^{ return shared++ + sizeof fixed; };
    (void)^{
        if (count)
            return 1;
        return 2.0;                            // error: must match previous return type
    };
    void (^action)(int) = ^(double real) {};   // error: incompatible block pointer types
    int (^empty)(void) = ^{};                  // error: incompatible block pointer types
    action();                                  // error: too few arguments to block call
    NSString *text = action;                   // error: incompatible types
    id object = action;
    action = object;
    __weak id weak = object;                   // error: -fobjc-arc or -fobjc-weak
}
