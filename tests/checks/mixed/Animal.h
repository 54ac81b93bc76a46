/* Animal.m and main.m are compiled by isacc and by clang, in every pairing. */
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

typedef struct {
    long words[4];
} Wide;

typedef struct {
    __weak id watched;
    id held;
} Watch;

@protocol Named <NSObject>
@property (class, readonly) NSString *kingdom;
- (void)greet:(NSString *)name then:(void (^)(int))next;
@end

@interface Animal : NSObject <Named> {
  @public
    char _legs;
    unsigned _teeth : 6;
}
@property (copy) NSString *name;
@property (nonatomic, weak) Animal *friend;
@property Wide span;
- (Wide)wide;
- (Watch)swapped:(Watch)watch;
- (const char *)manner;
- (long)hiddenSum;
@end

__attribute__((objc_runtime_name("Zoo.Keeper")))
@interface Keeper : NSObject {
  @public
    int _keys;
}
@end

extern int living;
SEL far_selector(void);
Protocol *far_protocol(void);
NSArray *far_literals(void);
Animal *far_animal(void);
Watch far_watch(Watch watch, Watch (^change)(Watch));
int (^far_counter(int (^step)(void)))(void);
long far_sum(id<NSFastEnumeration> numbers, id lock);
