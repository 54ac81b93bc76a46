// flags: -Wundeclared-selector -fno-objc-arc
#import <Foundation/Foundation.h>

@protocol Named
@property (copy) NSString *name;
@end
@protocol Runner <NSObject>
- (void)run;
@optional
- (void)rest;
@end

@interface Base : NSObject
- (void)prepare __attribute__((objc_requires_super));
- (void)old __attribute__((deprecated("use prepare")));
- (instancetype)init NS_UNAVAILABLE;
@property (readonly) int size;
@end

@interface Unfinished : NSObject
- (void)finish;
- (int)count:(int)start;
@end
@implementation Unfinished                     // warning: definition for 'finish' not found
- (long)count:                                 // warning: conflicting return type
    (double)start                              // warning: conflicting parameter types
{
    return 0;
}
- (void)dealloc
{
}                                              // warning: [super dealloc]
@end

@interface Athlete : Base <Runner>
@property int size;                            // warning: provides it as 'readonly'
@end
@implementation Athlete                        // warning: 'run' in protocol 'Runner'
- (void)prepare
{
}                                              // warning: [super prepare]
@end

@interface Person : NSObject <Named>
@end
@implementation Person                         // warning: property 'name' of protocol
@end

@interface Person (Age)
@property (readonly) int age;
@end
@implementation Person (Age)                   // warning: requires method 'age'
@end

@interface Quiet : NSObject <Named, Runner>
@end
@implementation Quiet
@dynamic name;
- (void)run
{
}
@end

void use(Base *base, id any)
{
    [base old];                                // warning: 'old' is deprecated
    [[Base alloc] init];                       // error: 'init' is unavailable
    [base prepar];                             // warning: did you mean 'prepare'?
    [Base prepare];                            // warning: it is an instance method
    [any jump:1];                              // warning: '-jump:' not found
    (void)@selector(nothingLikeIt);            // warning: undeclared selector
    (void)@selector(run);
}
