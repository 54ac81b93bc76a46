// oracle: objc4-source
// Hooking libraries make _objc_msgForward a method's IMP. The class still responds to it.
#import <Foundation/Foundation.h>
#import <objc/objc-class.h>

@interface Door : NSObject
- (int)open;
@end

@implementation Door
- (int)open { return 1; }
+ (BOOL)resolveInstanceMethod:(SEL)selector
{
    printf("resolve %s\n", sel_getName(selector));
    return NO;
}
- (void)forwardInvocation:(NSInvocation *)invocation { [invocation setReturnValue:&(int){2}]; }
@end

@interface Gate : Door
@end
@implementation Gate
@end

int main(void)
{
    @autoreleasepool {
        Door *door = [[Gate new] autorelease];
        printf("%d\n", [door open]);
        class_replaceMethod([Door class], @selector(open), (IMP)_objc_msgForward, "i@:");
        for (int round = 0; round < 3; round++) {
            BOOL responds = [door respondsToSelector:@selector(open)];
            BOOL class_responds = class_respondsToSelector([Door class], @selector(open));
            printf("%d %d %d\n", responds, class_responds, [door open]);
        }
        printf("%d\n", [door respondsToSelector:@selector(close)]);
    }
}
