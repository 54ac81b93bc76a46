// flags: -fobjc-arc
#import <Foundation/Foundation.h>

int unknown __attribute__((unheard_of(1, 2))); // warning: unknown attribute 'unheard_of' ignored
void foreign(void) __attribute__((stdcall)); // warning: 'stdcall' attribute ignored
void many(void) __attribute__((cold(1))); // error: 'cold' attribute takes no arguments
void few(const char *, ...) __attribute__((format(printf, 1))); // error: takes 3 arguments
int commas __attribute__((deprecated("a, b", "c, d")));
int more __attribute__((unavailable("a", "b"))); // error: takes no more than 1 argument

int cold_variable __attribute__((cold)); // warning: 'cold' attribute only applies to functions
int root __attribute__((objc_root_class)); // error: only applies to class interfaces
id global __attribute__((cleanup(many))); // warning: only applies to local variables
typedef struct { char a; int b; } Loose __attribute__((packed)); // warning: 'packed' attribute
__attribute__((packed)) struct Early { char a; int b; }; // warning: place it after "struct"
struct Member { int a __attribute__((used)); }; // warning: 'used' attribute only applies
enum { COLD __attribute__((cold)) }; // warning: 'cold' attribute only applies
void parameter(int a __attribute__((section("s")))); // error: 'section' attribute only applies
void shared(int a __attribute__((blocks(byref)))); // error: only allowed on local variables
int defined __attribute__((weak_import)) = 1; // warning: cannot be specified on a definition
typedef int Number __attribute__((NSObject)); // error: for pointer types only
CFStringRef variable __attribute__((NSObject)); // warning: only applies to properties and typedefs
id odd __attribute__((objc_ownership(odd))); // warning: argument not supported: odd
typedef void Action(void);
Action by_typedef __attribute__((cold));
void (*pointer)(const char *, ...) __attribute__((format(printf, 1, 2), noreturn));

__attribute__((objc_requires_super)) // error: only applies to methods
@interface Misplaced : NSObject {
    int _ivar __attribute__((noinline)); // warning: 'noinline' attribute only applies
}
@property int value __attribute__((objc_designated_initializer)); // error: only applies to methods
- (void)start __attribute__((constructor)); // warning: only applies to functions
- (void)take:(id)__attribute__((ns_consumes_self))object; // warning: only applies to methods
@end

int __attribute__((address_space(1))) *far; // error: 'address_space' is not supported (not clang)
void other_abi(void) __attribute__((preserve_most)); // error: is not supported (not clang)
void sized(void *const p __attribute__((pass_object_size(0)))); // error: not supported (not clang)
void chosen(int a) __attribute__((overloadable, enable_if(a, ""))); // error: 'enable_if' is not supported (not clang)
void checked(int a) __attribute__((enable_if(a, "")));
enum __attribute__((mode(QI))) Small { SMALL }; // error: not supported on an enum (not clang)

void gone(void) __attribute__((availability(macos, unavailable, message = "use another")));
void old(void) __attribute__((availability(macosx, introduced = 10.0, obsoleted = 10.8)));
void elsewhere(void) __attribute__((availability(ios, unavailable)));
void current(void) __attribute__((availability(macos, introduced = 10.9, deprecated = 100000)));
void calls(void)
{
    gone(); // error: 'gone' is unavailable (not clang: its target here is Linux, not macOS)
    old(); // error: 'old' is unavailable (not clang: its target here is Linux, not macOS)
    elsewhere();
    current();
    __weak int number = 0; // warning: only applies to Objective-C object
    (void)number;
}
