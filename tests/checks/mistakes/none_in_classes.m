// Right programs that are easily taken for wrong ones.
#import <Foundation/Foundation.h>

typedef struct Opaque *__attribute__((NSObject)) Counted;
int compare(Counted first, Counted second, struct Opaque *plain) { return first == second || plain == first; }

@interface Own : NSObject
- (id)make;
- (instancetype)twin;
@end

@interface Own (Again)
- (id)make NS_RETURNS_RETAINED;
- (NSString *)twin;
@end

@protocol Withdrawn
+ (void)gone NS_UNAVAILABLE;
+ (void)old __attribute__((deprecated));
@end

void send(Class<Withdrawn> receiver) { [receiver gone]; [receiver old]; }

void set(void) { struct { int bit : 1; } flags = {true}; flags.bit = true; }

int isLiteral(const void *pointer) { return pointer == @"a" || pointer == @1; }
