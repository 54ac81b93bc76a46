/* What invocations, forwarding and observing need of a method signature. */
#import "values/encoding.h"

#include <ffi.h>

/* One argument, or the result. The offset is within an invocation's frame. */
typedef struct Slot {
    char *type;
    NSUInteger size;
    NSUInteger offset;
} Slot;

/* What a closure runs: it gets the result's address, and an array of the arguments' addresses. */
typedef void (*ClosureBody)(ffi_cif *interface, void *result, void **arguments, void *context);

/* Signatures are shared, and live as long as the process. */
@interface NSMethodSignature () {
  @package
    Slot _result;
    Slot *_arguments;
    NSUInteger _count;
    NSUInteger _frameSize;
    ffi_cif _interface;
    IMP _forwarder; /* Made when first needed. */
}
@end

/* A new function with this signature, which is never freed. */
IMP signature_create_closure(NSMethodSignature *signature, ClosureBody body, void *context);
bool signature_returns_in_memory(NSMethodSignature *signature);
/* Hands a closure's result to libffi, which wants a small integer as a whole word. */
void signature_return(NSMethodSignature *signature, void *result, const void *value);
