// flags: -fobjc-arc
#import <Foundation/Foundation.h>

@class Hidden;
static __autoreleasing id global;              // error: __autoreleasing ownership
static __thread id perThread;                  // error: thread-local

@interface Node : NSObject {
  @public
    int count;
}
@property NSString *newTitle;                  // error: naming convention
@end

@interface Node (Text)
- (NSString *)initAsText;                      // error: related to the receiver type
@end

@implementation Node
- (id)init
{
    [super init];                              // error: delegate init
    self = [super init];
    return self;
}
- (id)retain                                   // error: ARC forbids implementation
{
    self = nil;                                // error: init family
    return self;
}
+ (void)reset
{
    self = Nil;                                // error: class method
}
- (void)dealloc
{
    [super dealloc];                           // error: ARC forbids
}
@end

void sends(Node *node, id any, Hidden *hidden, NSArray *list)
{
    [node release];                            // error: 'release'
    [NSAutoreleasePool new];                   // error: unavailable
    [any autorelease];                         // error: 'autorelease'
    (void)@selector(retain);                   // error: ARC forbids use
    [node fly];                                // error: no visible @interface for 'Node'
    [any fly];                                 // error: no known instance method
    [Node fly];                                // error: no known class method
    [hidden description];                      // error: forward declaration
    __weak Node *weak = node;
    weak->count = 1;                           // error: dereferencing a __weak pointer
    for (id element in list)
        element = nil;                         // error: fast enumeration variables
    for (__strong id element in list)
        element = nil;
    __autoreleasing id pooled = nil;
    (void)^{ return pooled; };                 // error: cannot capture __autoreleasing
}
