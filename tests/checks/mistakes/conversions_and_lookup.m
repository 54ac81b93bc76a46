// flags: -fobjc-arc -Wno-unused-value
#import <Foundation/Foundation.h>

typedef void (^Action)(void);
typedef struct { id object; } Owner;
typedef struct Handle *Handle;

@protocol Named
- (void)rename;
@end

__attribute__((objc_arc_weak_reference_unavailable))
@interface Rigid : NSObject
@end

@interface Dog : NSObject
@property (weak) id friend;
@property (assign) id assigned;
@property (unsafe_unretained) id unretained;
@property Handle handle;
- (void)check:(NSError **)error;
- (void)borrow:(Handle)handle;
- (void)consume:(__attribute__((cf_consumed)) Handle)handle;
- (void)list:(int)count, ...;
- (int)size;
- (void)feed:(int)amount;
@end

@interface Cat : NSObject
- (float)size;
- (void)feed:(id)food;
- (void)purr;
@end

void keep(Handle handle);
Handle HandleGetPlain(void);
#pragma clang arc_cf_code_audited begin
Handle HandleGetShared(void);
Handle HandleCreate(void);
Handle HandleCopyright(void);
#pragma clang arc_cf_code_audited end
void take(id object);
extern NSString *const Declared;
static NSString *const Defined = @"defined";

void bridges(Dog *dog, id object, void *raw, Handle handle, char *bytes)
{
    object = (id)HandleGetPlain(); // error: __bridge, __bridge_retained or __bridge_transfer
    object = (id)HandleGetShared();
    object = (id)HandleCreate(); // error: __bridge, __bridge_retained or __bridge_transfer
    object = (id)HandleCopyright();
    keep((Handle)dog); // error: __bridge, __bridge_retained or __bridge_transfer
    [dog borrow:(Handle)dog];
    [dog consume:(Handle)dog]; // error: __bridge, __bridge_retained or __bridge_transfer
    dog.handle = (Handle)dog; // error: __bridge, __bridge_retained or __bridge_transfer
    raw = Declared;
    raw = Defined; // error: __bridge, __bridge_retained or __bridge_transfer
    raw = &object;
    bytes = (char *)&object; // error: is disallowed with ARC
    __strong id *slot = raw; // error: implicit conversion of
    slot = (__strong id *)raw;
    (void)(__weak id *)slot; // error: changes retain/release properties of pointer
    const id *reading = slot;
    (void)(raw == object); // error: __bridge, __bridge_retained or __bridge_transfer
    (void)(object == raw);
    (void)(__bridge SEL)object; // error: incompatible types casting
}

void out_parameters(Dog *dog)
{
    NSString *text;
    [dog check:&text]; // warning: -Wincompatible-pointer-types
    NSError *error;
    ^{ [dog check:&error]; }(); // error: changes retain/release properties of pointer
}
void array_parameter(id objects[]); // error: must explicitly describe intended ownership of
void deep_parameter(id **objects); // error: with no explicit ownership

void lookup(id object, Class class, id<Named> named, Class<Named> namedClass)
{
    [object size]; // error: found with mismatched result or parameter
    [object feed:1]; // error: found with mismatched result or parameter
    [class purr]; // warning: -Wobjc-method-access
    [named purr]; // error: no known instance method for selector
    [namedClass rename]; // warning: -Wobjc-method-access
}

void lifetimes(Dog *dog, Rigid *rigid, int number)
{
    dog.assigned = [Dog new]; // warning: -Warc-unsafe-retained-assign
    dog.unretained = [Dog new];
    dog.friend = @(number); // warning: -Warc-unsafe-retained-assign
    dog.friend = @"immortal";
    dog.friend = ^{ (void)number; }; // warning: -Warc-unsafe-retained-assign
    dog.friend = rigid;
    __weak Rigid *watcher; // error: is incompatible with __weak references
    __weak id any = rigid; // error: assignment of a weak-unavailable object to
    [dog list:1, (Owner){dog}]; // error: as a variable argument
    for (dog.friend in @[]) {} // error: a property cannot be the element
}

void blocks(Dog *dog, id object, Action action, void (^other)(int), int number)
{
    (void)^{ if (number) return nil; return dog; }; // error: when a block literal does not
    (void)^{ if (number) return YES; return number > 1; }; // error: when a block literal does not
    (void)^{ if (number) return NSOrderedSame; return [@"" compare:@""]; };
    (void)(number ? action : other); // warning: -Wpointer-type-mismatch
    (void)(number ? action : object); // error: incompatible operand types
    (void)(number ? dog : @"text");
    void *either = number ? action : (void *)&number;
    (void)(either == action);
    (void)(action == other); // error: invalid operands to binary expression
    _Bool is_set = action; // error: incompatible types initializing
    ^{ int *address = &number; (void)address; }(); // warning: -Wincompatible-pointer-types-discards-qualifiers
}

int pointers(char *bytes, const NSString *fixed, int number)
{
    unsigned char *other_sign = bytes; // warning: -Wpointer-sign
    int *other_type = bytes; // warning: -Wincompatible-pointer-types
    const char **deep = &bytes; // warning: -Wincompatible-pointer-types-discards-qualifiers
    NSString *loose = fixed; // warning: -Wincompatible-pointer-types-discards-qualifiers
    void (*other_function)(int) = take; // error: -Wincompatible-function-pointer-types
    void (*narrower)(Dog *) = take;
    other_type = number; // error: -Wint-conversion
    return; // error: -Wreturn-mismatch
}

int too_many[2] = {1, 2, 3}; // warning: -Wexcess-initializers
char too_long[2] = "abc"; // warning: -Wexcess-initializers
int twice[2] = {[0] = 1, [0] = 2}; // warning: -Winitializer-overrides
int backwards[4] = {[3 ... 1] = 1}; // error: array designator range [3, 1] is
int deep_braces = {{1}}; // warning: -Wmany-braces-around-scalar-init
struct { int member; } braced = {{1}}; // warning: -Wbraced-scalar-init
