// Subclasses and categories of a missing weak_import class are left out; a runtime-visible class is found
// by name; a non-runtime protocol gives way to those that it adopts.
// oracle: objc4-source
// not-by-clang: on ELF, clang's reference to an ivar of the missing class is not weak
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

__attribute__((weak_import)) @interface Absent : NSObject {
  @public
    int size;
}
@end
@implementation Absent (Extra)
+ (void)load { puts("category of Absent"); }
@end
@interface Orphan : Absent
@end
@implementation Orphan
+ (void)load { puts("Orphan"); }
- (int)size { return size; }
@end
@implementation Orphan (Extra)
+ (void)load { puts("category of Orphan"); }
@end
@interface Grandchild : Orphan
@end
@implementation Grandchild
@end

__attribute__((weak_import)) @interface Present : NSObject
@end
@implementation Present
@end
@interface Child : Present
@end
@implementation Child
@end

__attribute__((objc_runtime_visible)) @interface Made : NSObject
@end

@protocol Kept
@end
__attribute__((objc_non_runtime_protocol)) @protocol Erased <Kept>
@end
__attribute__((objc_nonlazy_class)) @interface Adopter : NSObject <Erased>
@end
@implementation Adopter
@end

int main(void)
{
    printf("missing %d %d %d %d\n", [Absent class] == Nil, [Orphan class] == Nil, [Grandchild new] == nil,
           objc_getClass("Orphan") == Nil);
    printf("%s %s\n", class_getName([Present class]), class_getName([Child class]));
    @try {
        @throw [Child class];
    } @catch (Absent *absent) {
        puts("wrong");
    } @catch (Orphan *orphan) {
        puts("wrong");
    } @catch (id other) {
        puts("caught");
    }

    printf("made %d", [Made class] != Nil);
    objc_registerClassPair(objc_allocateClassPair([NSObject class], "Made", 0));
    printf(" %s\n", class_getName([Made class]));
    printf("protocols %d %d\n", [Adopter conformsToProtocol:@protocol(Kept)], objc_getProtocol("Erased") != nil);
}
