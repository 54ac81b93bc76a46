#import "Dog.h"
#include <stdio.h>

const char *dog_sound(void);

int main(void)
{
    @autoreleasepool {
        Dog *dog = [Dog new];
        dog.name = @"Rex";
        printf("%s, %s\n", [dog say:dog_sound() times:1].UTF8String, [dog manner].UTF8String);
    }
    return 0;
}
