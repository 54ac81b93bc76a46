// Under ARC. Addresses vary, so the check replaces them.
#import <Foundation/Foundation.h>
#import <isacc/inspect.h>
#import <objc/runtime.h>

struct __attribute__((packed)) Packed { char tag; int value; };

@interface Shape : NSObject {
@public
    NSString *_name;
    __weak Shape *_parent;
    __unsafe_unretained id _dangling;
    NSNumber *_weight;
}
@end

@implementation Shape
- (NSString *)description { abort(); }
@end

@interface Box : Shape {
@public
    unsigned _isOpen : 1, _corners : 9;
    signed char _depth;
    bool _isEmpty;
    float _scale;
    struct { double x; NSRange span; } _place;
    short _sides[3];
    char _code[8];
    const char *_note, *_wild;
    Class _kind;
    SEL _action;
    void (^_onOpen)(void);
    struct Packed _packed;
    union { int number; char letter; } _either;
    long double _mass;
}
@end

@implementation Box
@end

int main(void)
{
    Box *box = [Box new];
    __attribute__((objc_precise_lifetime)) Box *same = box;
    box->_name = [NSString stringWithFormat:@"caf\u00e9\n%d, too long for a tag", 1];
    box->_parent = box;
    *(long *)(void *)&box->_dangling = 0x1230;
    box->_weight = @2.5;
    box->_isOpen = 1;
    box->_corners = 300;
    box->_depth = -4;
    box->_scale = 0.1f;
    box->_place.x = -1.5;
    box->_place.span = NSMakeRange(3, 4);
    box->_sides[1] = -2;
    strcpy(box->_code, "B7");
    box->_note = "fragile";
    box->_wild = (const char *)0x10;
    box->_kind = [Shape class];
    box->_action = @selector(description);
    box->_onOpen = ^{};
    box->_packed = (struct Packed){1, 2};
    box->_either.number = 65;
    box->_mass = 1e100L;
    objc_setAssociatedObject(same, "key", @1, OBJC_ASSOCIATION_RETAIN);
    isacc_dump_object(box);
    isacc_dump_object([Shape class]);
    isacc_dump_object(@(42));
    isacc_dump_object(nil);
    isacc_dump_object(box->_onOpen);
    isacc_dump_class(object_getClass([Shape class]));
    isacc_dump_class((Class)box);
    isacc_dump_class(Nil);
    return 0;
}
