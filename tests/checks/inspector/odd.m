// Names that are not ASCII, and names made at run time that would be syntax in JSON, DOT or XML.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface 学生 : NSObject { int 年龄; int age; }
@end

@implementation 学生
- (void)跑步 {}
- (void)walk {}
@end

@implementation 学生 (Café)
- (void)跑步 {}
@end

static void nothing(id self, SEL _cmd) {}

int main(void)
{
    const char *names[] = {"a\"b\\", "<B>&amp;\\N -> {x}", "line\nbreak\033[31m", "bad\xff"};
    const char *types[] = {"{", "[99999999999999999999i]", "@\"", "b"};
    for (int i = 0; i < 4; i++) {
        Class cls = objc_allocateClassPair(i == 3 ? Nil : [学生 class], names[i], 0);
        class_addIvar(cls, names[i], 4, 2, types[i]);
        class_addMethod(cls, sel_registerName(names[i]), (IMP)nothing, names[i]);
        objc_registerClassPair(cls);
    }
    return 0;
}
