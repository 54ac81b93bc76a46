// An undo stack made of a proxy: a message sent to it is recorded as an NSInvocation, for later.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>

@interface Recorder : NSProxy
@property (weak) id target;
@property NSMutableArray<NSInvocation *> *invocations;
@end

@implementation Recorder
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return [self.target methodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation
{
    invocation.target = self.target;
    [invocation retainArguments];
    [self.invocations addObject:invocation];
}
@end

@interface Shape : NSObject
@property (copy) NSString *name;
@property NSPoint centre;
@end

@implementation Shape
- (NSString *)description
{
    return [NSString stringWithFormat:@"%@ at %@", self.name, NSStringFromPoint(self.centre)];
}
@end

int main(void)
{
    @autoreleasepool {
        Shape *shape = [Shape new];
        shape.name = @"circle";
        Recorder *recorder = [Recorder alloc];
        recorder.target = shape;
        recorder.invocations = [NSMutableArray array];
        Shape *onUndo = (Shape *)recorder;

        onUndo.centre = shape.centre;
        shape.centre = NSMakePoint(3, 4.5);
        onUndo.name = shape.name;
        shape.name = @"wheel";
        puts(shape.description.UTF8String);

        for (NSInvocation *step in recorder.invocations.reverseObjectEnumerator) {
            [step invoke];
            printf("undo %s %s\n", sel_getName(step.selector), shape.description.UTF8String);
        }
    }
    return 0;
}
