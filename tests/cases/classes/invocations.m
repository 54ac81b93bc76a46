// Signatures, invocations and proxies carry every kind of argument and result.
// oracle: design
#import "check.h"

typedef struct {
    float x, y, z;
} Triple;
typedef struct {
    char tag;
    double amount;
} Pair;
typedef struct {
    long values[4];
    NSRange range;
} Large;

@protocol Optional
@optional
- (int)neverWritten:(double)value;
@end

@interface Worker : NSObject <Optional>
@end

@implementation Worker
- (char)negate:(char)value
{
    return (char)-value;
}
- (Triple)scale:(Triple)triple by:(float)factor
{
    return (Triple){triple.x * factor, triple.y * factor, triple.z * factor};
}
- (Pair)bump:(Pair)pair
{
    return (Pair){pair.tag + 1, pair.amount + 1};
}
- (Large)shift:(Large)large by:(long)amount
{
    large.values[3] += amount;
    return large;
}
- (long double)sum:(int)a:(long)b:(short)c:(char)d:(long)e:(double)f:(long double)g
{
    return a + b + c + d + e + f + g;
}
- (NSString *)join:(const char *)text to:(NSString * (^)(void))block
{
    return [@(text) stringByAppendingString:block()];
}
- (void)fail
{
    [NSException raise:@"Failure" format:@"in the target"];
}
@end

@interface Relay : NSProxy
@property (assign) id target;
@property BOOL isDirect;
@end

@implementation Relay
- (id)forwardingTargetForSelector:(SEL)selector
{
    return _isDirect ? _target : nil;
}
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return [_target methodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation
{
    [invocation invokeWithTarget:_target];
}
@end

static void send_everything(Worker *worker)
{
    CHECK([worker negate:5] == -5 && [worker scale:(Triple){1, 2, 3} by:2].z == 6);
    Pair pair = [worker bump:(Pair){'a', 1.5}];
    CHECK(pair.tag == 'b' && pair.amount == 2.5);
    Large large = [worker shift:(Large) {
        {1, 2, 3, 4},
        {
            5, 6
        }
    }
                             by:10];
    CHECK(large.values[3] == 14 && large.range.length == 6);
    CHECK([worker sum:1:2:-3:4:5:0.5:0.25L] == 9.75L);
    CHECK([worker isKindOfClass:[Worker class]] && [worker respondsToSelector:@selector(fail)]);
    RAISES(@"Failure", @"in the target", [worker fail]);
}

static void signatures(Worker *worker)
{
    NSMethodSignature *signature = [worker methodSignatureForSelector:@selector(shift:by:)];
    CHECK(signature.numberOfArguments == 4 && signature.methodReturnLength == sizeof(Large));
    CHECK(strcmp([signature getArgumentTypeAtIndex:2], @encode(Large)) == 0);
    INVALID(@"index (4) out of bounds [0, 3]", [signature getArgumentTypeAtIndex:4]);
    CHECK([[worker methodSignatureForSelector:@selector(neverWritten:)]
        isEqual:[NSMethodSignature signatureWithObjCTypes:"i@:d"]]);
    CHECK(![worker methodSignatureForSelector:@selector(count)] &&
          [Worker methodSignatureForSelector:@selector(new)]);
    CHECK([NSMethodSignature signatureWithObjCTypes:"Vv@:"].isOneway);
    INVALID(@"unsupported type encoding spec '('",
            [NSMethodSignature signatureWithObjCTypes:"v@:(?=if)"]);
    INVALID(@"-[Worker neverWritten:]: unrecognized selector sent to instance 0x",
            [worker neverWritten:1]);
    INVALID(@"+[Worker count]: unrecognized selector sent to class 0x", [(id)[Worker class] count]);
}

static void invocations(Worker *worker)
{
    NSInvocation *invocation = [NSInvocation
        invocationWithMethodSignature:[worker methodSignatureForSelector:@selector(join:to:)]];
    invocation.selector = @selector(join:to:);
    @autoreleasepool {
        char text[] = "kept ";
        NSString *word = [NSMutableString stringWithString:@"alive"];
        NSString * (^block)(void) = ^{
            return word;
        };
        [invocation setArgument:&(char *){text} atIndex:2];
        [invocation setArgument:&block atIndex:3];
        [invocation retainArguments];
        text[0] = 'X';
    }
    NSString *result;
    [invocation invokeWithTarget:worker];
    [invocation getReturnValue:&result];
    SHOWS(@"kept alive", result);
    INVALID(@"index (4) out of bounds [-1, 3]", [invocation setArgument:&(int){0} atIndex:4]);

    invocation = [NSInvocation
        invocationWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:"i@?i"]];
    int value = 20;
    [invocation setArgument:&value atIndex:1];
    [invocation invokeWithTarget:^(int number) {
        return number + 1;
    }];
    [invocation getReturnValue:&value];
    CHECK(value == 21);
}

int main(void)
{
    @autoreleasepool {
        Worker *worker = [[Worker new] autorelease];
        Relay *relay = [[Relay alloc] autorelease];
        relay.target = worker;
        send_everything((Worker *)relay);
        INVALID(@"*** -[NSProxy doesNotRecognizeSelector:count] called!", [(id)relay count]);
        relay.isDirect = YES;
        send_everything((Worker *)relay);
        signatures(worker);
        invocations(worker);
    }
    return finish();
}
