// Classes with no main: a hidden ivar that makes a subclass slide, padding, bit-fields, properties,
// protocols, categories in conflict, and code that must not run.
#import <Foundation/Foundation.h>

@protocol Named
@property (copy) NSString *name;
@end

@interface Person : NSObject <Named> { char _initial; }
@property (class, readonly) int population;
@end

@implementation Person
@synthesize name = _name;
+ (int)population { return 0; }
+ (void)load { abort(); }
+ (void)initialize { abort(); }
- (void)run {}
@end

@implementation Person (Manners)
+ (void)load { abort(); }
@end

@implementation Person (Taxes)
+ (void)load { abort(); }
@end

@implementation NSString (Shout)
- (NSString *)shout { return self; }
- (NSString *)uppercaseStringForSchool { return self; }
@end

__attribute__((constructor(101))) static void before_main(void) { abort(); }
