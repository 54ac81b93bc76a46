// A heap block can be referenced weakly, autoreleased and given associations, which all end with it.
// oracle: objc4-source
#import <Block.h>
#import <malloc/malloc.h>
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

@interface Witness : NSObject
@end
@implementation Witness
- (void)dealloc
{
    puts("witness dealloc");
    [super dealloc];
}
@end

int main(int count, char **arguments)
{
    id weak = nil;
    @autoreleasepool {
        int (^block)(void) = [[^{ return count; } copy] autorelease];
        for (Class cls = object_getClass(block); cls; cls = class_getSuperclass(cls))
            puts(class_getName(cls));
        objc_storeWeak(&weak, block);
        objc_setAssociatedObject(block, &weak, [[Witness new] autorelease], OBJC_ASSOCIATION_RETAIN);
        Block_release(Block_copy(block));
        printf("%zu bytes\n", malloc_size(block));
        printf("%s, weak %d\n", _Block_signature(block), objc_loadWeak(&weak) == block);
    }
    printf("weak %d\n", weak != nil);
    return 0;
}
