// NSObject's own methods: allocation, identity, questions that follow -class, and class objects.
// oracle: objc4-source
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <limits.h>
#include <stdio.h>

#define SHOW(condition) printf("%s: %d\n", #condition, (int)(condition))

@protocol Flying
@end

@interface Bird : NSObject <Flying>
@end
@implementation Bird
+ (id)allocWithZone:(struct _NSZone *)zone
{
    puts("allocWithZone:");
    return [super allocWithZone:zone];
}
- (id)init
{
    puts("init");
    return [super init];
}
- (id)copyWithZone:(struct _NSZone *)zone { puts("copyWithZone:"); return nil; }
- (id)mutableCopyWithZone:(struct _NSZone *)zone { puts("mutableCopyWithZone:"); return nil; }
- (id)first:(id)first second:(id)second { return second; }
- (id)echo:(id)object { return object; }
@end

@interface Sparrow : Bird
@end
@implementation Sparrow
@end

@interface Decoy : NSObject
@end
@implementation Decoy
- (Class)class { return [Sparrow class]; }
- (void)doesNotRecognizeSelector:(SEL)selector { @throw self; }
@end

int main(void)
{
    Sparrow *sparrow = [Sparrow new];
    [sparrow copy];
    [sparrow mutableCopy];
    SHOW([sparrow self] == sparrow && [Sparrow class] == [sparrow class]);
    SHOW([sparrow hash] == (NSUInteger)sparrow && [sparrow isEqual:sparrow]);
    SHOW([sparrow isEqual:[Sparrow class]] || [sparrow isProxy]);
    SHOW([sparrow performSelector:@selector(self)] == sparrow);
    SHOW([sparrow performSelector:@selector(echo:) withObject:sparrow] == sparrow);
    SHOW([sparrow performSelector:@selector(first:second:) withObject:nil withObject:sparrow] == sparrow);
    SHOW([sparrow methodForSelector:@selector(echo:)] == [Bird instanceMethodForSelector:@selector(echo:)]);
    SHOW([sparrow forwardingTargetForSelector:@selector(fly)] != nil);
    SHOW([sparrow respondsToSelector:@selector(copyWithZone:)]);
    SHOW([NSObject instancesRespondToSelector:@selector(copyWithZone:)]);

    Decoy *decoy = [Decoy new];
    SHOW([decoy isKindOfClass:[Bird class]] && [decoy isMemberOfClass:[Sparrow class]]);
    SHOW([decoy respondsToSelector:@selector(echo:)] && [decoy conformsToProtocol:@protocol(Flying)]);
    SHOW([decoy superclass] == [Bird class]);
    @try {
        [decoy performSelector:NULL];
    } @catch (Decoy *thrown) {
        puts("a NULL selector is not recognized");
    }

    id cls = [Sparrow class];
    SHOW([cls isSubclassOfClass:cls] && [cls conformsToProtocol:@protocol(Flying)]);
    SHOW([cls isKindOfClass:cls] || [cls isMemberOfClass:cls]);
    SHOW([cls copy] == cls && [cls mutableCopy] == cls && [cls self] == cls);
    SHOW([[cls retain] autorelease] == cls && [cls retainCount] == ULONG_MAX);
    SHOW([cls resolveInstanceMethod:@selector(fly)] || [cls resolveClassMethod:@selector(fly)]);
    SEL shared = @selector(forwardingTargetForSelector:);
    SHOW(class_getClassMethod(cls, shared) == class_getInstanceMethod(cls, shared));
    SHOW([(id)@protocol(Flying) isKindOfClass:[NSObject class]]);
    printf("%s\n", object_getClassName((id)@protocol(Flying)));
    return 0;
}
