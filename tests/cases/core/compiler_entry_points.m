// The functions that clang calls in place of messages and accessors, called by hand.
#import <Foundation/Foundation.h>
#import <objc/message.h>
#import <objc/objc-internal.h>

void objc_msgSendSuper2(void);

@interface Base : NSObject {
  @public
    id _value;
}
@end

@implementation Base
- (const char *)word { return "base"; }
@end

@interface Liar : Base
@end

@implementation Liar
+ (id)allocWithZone:(NSZone *)zone { printf("alloc "); return [super allocWithZone:zone]; }
- (id)init { printf("init\n"); return [super init]; }
- (Class)class { return [NSString class]; }
- (const char *)word { return "liar"; }
@end

int main(void)
{
    @autoreleasepool {
        Class cls = objc_getClass("Liar");
        [[objc_allocWithZone(cls) init] release];
        [objc_opt_new(cls) release];
        Liar *liar = [objc_alloc_init(cls) autorelease];
        printf("%s %d %d %d\n", class_getName(objc_opt_class(liar)), objc_opt_self(liar) == liar,
               objc_opt_isKindOfClass(@1, [NSNumber class]),
               objc_opt_respondsToSelector(@"", @selector(word)));
        printf("%d\n", !objc_alloc_init(Nil) && !objc_opt_class(nil) && !objc_allocWithZone(Nil));

        const char *(*send_super)(struct objc_super *, SEL) = (void *)objc_msgSendSuper2;
        for (int round = 0; round < 2; round++)
            puts(send_super(&(struct objc_super){liar, cls}, @selector(word)));

        void (*setters[])(id, SEL, id, ptrdiff_t) = {
            objc_setProperty_atomic, objc_setProperty_atomic_copy, objc_setProperty_nonatomic,
            objc_setProperty_nonatomic_copy};
        NSMutableString *text = [NSMutableString stringWithString:@"text"];
        for (int i = 0; i < 4; i++) {
            setters[i](liar, 0, text, (char *)&liar->_value - (char *)liar);
            printf("%s %lu\n", liar->_value == text ? "same" : "copy", text.retainCount);
        }
    }
}
