#import "Pack.h"

int main(void)
{
    @autoreleasepool {
        Pack *pack = [Pack new];
        [pack add:@"Rex"];
        [pack bark];
    }
    return 0;
}
