// flags: -Wall -Wextra -Werror
// oracle: design
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <stdio.h>

#define SHOW(type)                                                                                 \
    __attribute__((overloadable)) void show(type value);                                           \
    __attribute__((overloadable)) void show(type value __unused) { puts(#type); }

__attribute__((objc_runtime_name("Hidden")))
@protocol Visible
@end

__attribute__((objc_runtime_name("40ea43d7")))
@interface Named : NSObject <Visible>
@property(assign) Named<Visible> *next;
@end

@implementation Named
@end

SHOW(int)
SHOW(double)
SHOW(const char *)
SHOW(id)
SHOW(NSString *)
SHOW(NSRange)

__attribute__((nodebug, optnone)) static int age(int years) __attribute__((enable_if(years > 0, "")))
{
    return years;
}

int main(void)
{
    show((char)age(1));
    show(1.5f);
    show("text");
    show([Named new]);
    show([NSMutableString new]);
    show(NSMakeRange(0, 1));
    printf("%s %s %d\n", class_getName([Named class]), protocol_getName(@protocol(Visible)),
           objc_getClass("40ea43d7") == [Named class]);
    puts(property_getAttributes(class_getProperty([Named class], "next")));
    return 0;
}
