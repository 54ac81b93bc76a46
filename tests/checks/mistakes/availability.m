#import <Foundation/Foundation.h>

typedef int Old __attribute__((deprecated("use New")));
struct pair { Old kept __attribute__((deprecated)); int fresh; };
enum { FIRST __attribute__((deprecated)), SECOND };
enum __attribute__((deprecated)) Size { BIG };
int size = BIG; // warning: 'BIG' is deprecated
Old retired(Old) __attribute__((deprecated));
Old retired(Old value) { return value + FIRST; }
Old current(void); // warning: use New

__attribute__((deprecated))
@interface Legacy : NSObject
@property Old mode;
@end
@implementation Legacy
- (int)run { return retired(1); }
@end

@interface Session : NSObject
@property Old mode __attribute__((deprecated));
- (instancetype)init NS_UNAVAILABLE;
- (void)run:(Old)mode __attribute__((deprecated));
- (void)walk:(Old)mode; // warning: deprecated
- (void)poke NS_UNAVAILABLE;
@end
@implementation Session
+ (id)make { return [self new]; }
- (void)run:(Old)mode { retired(mode); }
- (void)walk:(int)mode { [self run:mode]; } // warning: 'run:' is deprecated
@end

@class Unknown;
void use(Session *session, Unknown *unknown, struct pair pair)
{
    pair.fresh = pair.kept; // warning: 'kept' is deprecated
    pair.fresh = FIRST;     // warning: 'FIRST' is deprecated
    pair.fresh = session.mode; // warning: deprecated
    [Legacy new];           // warning: 'Legacy' is deprecated
    [unknown poke];         // warning: may be unavailable
    session = Session.new;
    [session poke];         // error: 'poke' is unavailable
    [Session new];          // error: 'new' is unavailable
}
