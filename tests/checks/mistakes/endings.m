#import <Foundation/Foundation.h>
#include <assert.h>

typedef NS_ENUM(NSInteger, Side) { SideLeft, SideRight };
void fail(void) __attribute__((noreturn));
_Noreturn void stop(void);
extern void (*handler)(void) __attribute__((noreturn));

int empty(void) {} // warning: does not return a value
int sometimes(int x) { if (x) return 1; } // warning: in all control paths
int both(int x) { if (x) return 1; else return 2; }
int forever(int x) { while (YES) if (x) return 1; }
int broken(int x) { for (;;) if (x) break; } // warning: does not return a value
int once(int x) { do { return x; } while (0); }
int again(int x) { do { if (x) continue; return x; } while (0); } // warning: all control paths
int looping(int x) { top: if (x--) goto top; return x; }
int failing(int x) { x ? fail() : stop(); }
int indirect(void) { handler(); }
int asserting(void) { assert(!"never"); }
int unreachable(void) { __builtin_unreachable(); }
int covered(Side side) { switch (side) { case SideLeft: return 1; case SideRight: return 2; } }
int uncovered(int x) { switch (x) { case 1: return 1; } } // warning: all control paths
int constant(void) { switch (sizeof(long)) { case 4: break; case 8: return 8; } }
int throwing(id error) { @throw error; }
int caught(void) { @try { return 1; } @catch (id error) {} }
int thrown(id x) { @try { @throw x; } @catch (id error) {} } // warning: does not return
int finally(void) { @try { return 1; } @finally {} }
int pooled(id lock) { @autoreleasepool { @synchronized (lock) { return 1; } } }
int searching(NSArray *all) { for (id each in all) return 1; } // warning: all control paths
int raising(void) { [NSException raise:@"a" format:@"b"]; } // warning: does not return a value
void fail(void) {} // warning: should not return
_Noreturn void stop(void) { return; } // warning: should not return
int main(void) {}

int *local(int x) { return &x; } // warning: stack memory
char *buffer(void) { char text[4]; return text + 1; } // warning: stack memory
int *lasting(int *p) { static int kept; return p ? &p[1] : &kept; }

@interface Shape : NSObject
- (void)die __attribute__((noreturn));
@end
@implementation Shape
- (void)die { abort(); }
- (int)sides { [self die]; } // warning: does not return a value
@end

typedef int (^Counter)(void);
Counter open_ended(int x) { return [^{ if (x) return 1; } copy]; } // error: non-void block
Counter global(void) { return ^{ return 1; }; }
Counter stacked(int x) { return (Counter) ^{ return x; }; } // error: local stack
