// objc_addExceptionHandler waits for an exception to reach the nearest @try.
// oracle: objc4-source
#import <Foundation/Foundation.h>
#import <objc/objc-exception.h>

static void announce(id unused, void *text) { printf("%s %d\n", (char *)text, unused == nil); }

static __attribute__((noinline)) uintptr_t add(const char *text)
{
    return objc_addExceptionHandler(announce, (void *)text);
}

int main(void)
{
    printf("%d\n", add("no @try") == 0);
    objc_removeExceptionHandler(0);
    @try {
        add("first");
        objc_removeExceptionHandler(add("removed"));
        add("second");
        @try { @throw @"inner"; } @catch (id thrown) { puts("inner caught"); }
        @throw @"outer";
    } @catch (id thrown) {
        puts("outer caught");
    }
    @try {
        @try {
            add("passed by");
            @throw @"string";
        } @catch (NSException *exception) {
            puts("wrong class");
        }
    } @catch (id thrown) {
        puts("caught further out");
    }
}
