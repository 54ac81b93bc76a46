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
    object = (id)HandleGetPlain();
    object = (id)HandleGetShared();
    object = (id)HandleCreate();
    object = (id)HandleCopyright();
    keep((Handle)dog);
    [dog borrow:(Handle)dog];
    [dog consume:(Handle)dog];
    dog.handle = (Handle)dog;
    raw = Declared;
    raw = Defined;
    raw = &object;
    bytes = (char *)&object;
    __strong id *slot = raw;
    slot = (__strong id *)raw;
    (void)(__weak id *)slot;
    const id *reading = slot;
    (void)(raw == object);
    (void)(object == raw);
    (void)(__bridge SEL)object;
}

void out_parameters(Dog *dog)
{
    NSString *text;
    [dog check:&text];
    NSError *error;
    ^{ [dog check:&error]; }();
}
void array_parameter(id objects[]);
void deep_parameter(id **objects);

void lookup(id object, Class class, id<Named> named, Class<Named> namedClass)
{
    [object size];
    [object feed:1];
    [class purr];
    [named purr];
    [namedClass rename];
}

void lifetimes(Dog *dog, Rigid *rigid, int number)
{
    dog.assigned = [Dog new];
    dog.unretained = [Dog new];
    dog.friend = @(number);
    dog.friend = @"immortal";
    dog.friend = ^{ (void)number; };
    __weak Rigid *watcher;
    __weak id any = rigid;
    [dog list:1, (Owner){dog}];
    for (dog.friend in @[]) {}
}

void blocks(Dog *dog, id object, Action action, void (^other)(int), int number)
{
    (void)^{ if (number) return nil; return dog; };
    (void)^{ if (number) return YES; return number > 1; };
    (void)^{ if (number) return NSOrderedSame; return [@"" compare:@""]; };
    (void)(number ? action : other);
    (void)(number ? action : object);
    (void)(number ? dog : @"text");
    (void)(action == other);
    _Bool is_set = action;
    ^{ int *address = &number; (void)address; }();
}

int pointers(char *bytes, const NSString *fixed, int number)
{
    unsigned char *other_sign = bytes;
    int *other_type = bytes;
    const char **deep = &bytes;
    NSString *loose = fixed;
    void (*other_function)(int) = take;
    void (*narrower)(Dog *) = take;
    other_type = number;
    return;
}

int too_many[2] = {1, 2, 3};
char too_long[2] = "abc";
int twice[2] = {[0] = 1, [0] = 2};
int backwards[4] = {[3 ... 1] = 1};
int deep_braces = {{1}};
struct { int member; } braced = {{1}};
