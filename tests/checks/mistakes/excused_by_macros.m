// What a macro wrote, or C programs mean as it stands, gets no warning.
// flags: -fobjc-arc -Wlogical-op-parentheses -Wself-assign
#import <Foundation/Foundation.h>
#include <string.h>

int IsZero(int value);
#define IsZero(value) ((value) == 0)
#define LOG(...) 0
#define RETAIN(object) (object)
#define AND_OR(a, b, c) (a && b || c)
#define CHECK(condition) ((condition) ? 1 : 0)
#define UNUSED(variable) variable = variable

struct __attribute__((packed)) Packed { char tag; id object; int count; };

int macros(int i, int j, NSString *text)
{
    if (IsZero(i))
        LOG(1);
    LOG(0);
    RETAIN(text.description);
    UNUSED(j);
    i = AND_OR(i, j, text);
    i = CHECK(i || j && text);
    return i || j && text != nil; // warning: '&&' within '||'
}

int *plain(char *buffer, struct Packed *packed, id object)
{
    struct { unsigned bits : 3; } flags = {~0u};
    flags.bits = ~0u;
    memset(buffer, 0, 0);
    packed->object = object;
    return &packed->count; // warning: taking address of packed member
}
