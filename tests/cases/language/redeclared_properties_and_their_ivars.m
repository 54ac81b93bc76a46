// Properties: what redeclarations, declared accessors and existing ivars do to the synthesized methods.
// oracle: clang-19
// flags: -fobjc-arc -w
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@protocol Reads
@property (readonly, copy) NSString *title;
@property (readonly) int count;
@end
@protocol Writes
@property (copy) NSString *title;
@end
@interface Base : NSObject
@property (readonly, nonatomic) id inherited;
@end
@implementation Base
@end

@interface Item : Base <Reads, Writes> {
    __weak id _observer;
    NSMutableString *_text;
    void *_bytes;
}
@property (readonly) id observer;
@property (readonly) NSString *text;
@property (readonly) id late;
@property (readonly) void (^action)(void);
@property (copy, nonatomic) id inherited;
@property const int *bytes;
@property (nonatomic) int level;
- (void)setLevel:(long)level;
@end
@interface Item ()
@property (weak) id late;
@property void (^action)(void);
@property (nonatomic) int count;
@end
@implementation Item
@synthesize title, inherited = _own;
- (void)observe:(id)observer { _observer = observer; }
- (const char *)actionClass { return class_getName(*(Class *)(__bridge void *)_action); }
@end

int main(int count, char **words)
{
    Item *item = [Item new];
    @autoreleasepool {
        NSMutableString *text = [NSMutableString stringWithString:@"first"];
        NSObject *object = [NSObject new];
        [item setTitle:text];
        item.inherited = text;
        [text appendString:@" changed"];
        [item observe:object];
        item.late = object;
        [item setAction:^{ printf("%d\n", count); }];
        [item setLevel:7];
        item.bytes = &count;
        item.count = 3;
    }
    printf("%s %s %d %d\n", item.title.UTF8String, [item.inherited UTF8String], item.observer == nil, item.late == nil);
    printf("%s %d %d %d\n", [item actionClass], item.bytes == &count, item.count, item.level);
    const char *names[] = {"title", "count", "observer", "text", "late", "action", "inherited", "bytes"};
    for (int index = 0; index < 8; index++)
        puts(property_getAttributes(class_getProperty([Item class], names[index])));
    puts(method_getTypeEncoding(class_getInstanceMethod([Item class], @selector(setLevel:))));
}
