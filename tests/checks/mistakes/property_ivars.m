// The ivars and accessors that synthesis finds or makes.
// flags: -fobjc-arc
#import <Foundation/Foundation.h>
typedef NS_ENUM(NSInteger, Mode) { ModeA };
typedef void (^Blk)(void);

@interface D0 : NSObject { @public int sup; int _inh; }
@property (readonly) int ro;
@property int rw;
@property (class) int cp;
@end

@interface D0 (Cat)
@property int cat;
@property int cat2;
@end

@interface D : D0 {
  int a;
  NSInteger _b;
  __unsafe_unretained id _c; // error: does not have the ownership of property
  id _d; // error: does not have the ownership of property
  NSString *_e;
  NSMutableString *_f;
  const char *_g;
  void *_h;
  id _i;
  char _j[4];
  int shared;
  Class _k; // error: does not have the ownership of property
  __unsafe_unretained id _l;
  Blk _m;
  id _n; // error: does not have the ownership of property
  _Atomic(int) _o;
  unsigned _bits : 1;
  const int _ci;
}
@property int a;
@property Mode b;
@property (strong) id c;
@property (assign) id d;
@property (retain) NSMutableString *e;
@property (retain) NSString *f;
@property char *g;
@property int *h;
@property (copy) Blk i;
@property (readonly) char *j;
@property int shared; // warning: another property has the ivar
@property int other;
@property (retain) Class k;
@property (readonly) id l;
@property (copy) id m;
@property (readonly, assign) id n;
@property int o;
@property BOOL bits;
@property (readonly) int ci;
@property int inh;
@property int ro; // warning: is not synthesized
@property int rw; // warning: a superclass provides it
@property (class) int cp;
@property (retain) id newThing; // error: follows Cocoa naming convention for
@property (retain) id copyThing;
@property (retain) id allocThing NS_RETURNS_NOT_RETAINED;
@property (retain) id newDyn; // error: follows Cocoa naming convention for
@property (copy) Blk newBlock;
@property (retain, getter=theNew) id newOther;
@property int newCount;
@property (retain) id initThing;
@property (null_resettable, retain) id reset;
@property int cat2;
@end

@implementation D // warning: not existing instance variable
@synthesize other = shared;
@synthesize b = _b; // error: does not match type of instance variable
@synthesize e = _e; // error: does not match type of instance variable
@synthesize g = _g; // error: does not match type of instance variable
@synthesize j = _j; // error: does not match type of instance variable
@synthesize o = _o; // error: does not match type of instance variable
@synthesize bits = _bits; // error: does not match type of instance variable
@synthesize inh = _inh; // error: attempting to use instance variable
@synthesize reset = _reset; // warning: for null_resettable property
@dynamic (class) cp;
@dynamic newDyn;
@dynamic cat; // error: a property declared in a category cannot be
- (id)copyThing { return nil; } // warning: cannot pair a synthesized accessor with a
@end
