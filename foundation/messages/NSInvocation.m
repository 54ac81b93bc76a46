#import "messages/signature.h"

enum { TARGET, SELECTOR };

/* The start of a block, by its ABI. */
typedef struct BlockHeader {
    void *isa;
    int flags;
    int reserved;
    IMP invoke;
} BlockHeader;

static bool is_block(const char *type)
{
    return strncmp(encoding_skip_qualifiers(type), "@?", 2) == 0;
}

@implementation NSInvocation {
    char *_frame;
    NSMutableArray *_retained; /* nil until -retainArguments. */
}

static void *address_of(NSInvocation *invocation, const Slot *slot)
{
    return invocation->_frame + slot->offset;
}

/* Index -1 is the result. */
static const Slot *slot_at(NSInvocation *invocation, SEL selector, NSInteger index)
{
    NSMethodSignature *signature = invocation->_methodSignature;
    if (index < -1 || index >= (NSInteger)signature->_count)
        raise_exception(NSInvalidArgumentException, @"%@: index (%ld) out of bounds [-1, %ld]",
                        method_name(invocation, selector), index, (NSInteger)signature->_count - 1);
    return index < 0 ? &signature->_result : &signature->_arguments[index];
}

/* What a slot held before stays retained too, as a program may have fetched it. */
static void retain_slot(NSInvocation *invocation, const Slot *slot)
{
    bool is_c_string = *encoding_skip_qualifiers(slot->type) == _C_CHARPTR;
    if (!invocation->_retained || !(is_c_string || encoding_is_object(slot->type)))
        return;
    void **value = address_of(invocation, slot);
    if (!*value)
        return;
    id owner;
    if (is_c_string) {
        owner = [[NSData alloc] initWithBytes:*value length:strlen(*value) + 1];
        *value = (void *)[owner bytes];
    } else {
        owner = *value = is_block(slot->type) ? [(id)*value copy] : [(id)*value retain];
    }
    [invocation->_retained addObject:owner];
    [owner release];
}

+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature
{
    if (!signature)
        raise_exception(NSInvalidArgumentException,
                        @"+[NSInvocation _invocationWithMethodSignature:frame:]: method signature "
                        @"argument cannot be nil");
    NSInvocation *invocation = [[self alloc] autorelease];
    invocation->_methodSignature = [signature retain];
    invocation->_frame =
        memset(memory_resize(NULL, signature->_frameSize, 1), 0, signature->_frameSize);
    return invocation;
}

/* Only the class method makes one. */
- (instancetype)init
{
    [self release];
    return nil;
}

- (void)dealloc
{
    [_methodSignature release];
    [_retained release];
    free(_frame);
    [super dealloc];
}

#pragma mark - Arguments and the result

- (void)getArgument:(void *)value atIndex:(NSInteger)index
{
    const Slot *slot = slot_at(self, _cmd, index);
    if (!value)
        raise_invalid(self, _cmd, @"NULL address argument");
    memcpy(value, address_of(self, slot), slot->size);
}

- (void)setArgument:(void *)value atIndex:(NSInteger)index
{
    const Slot *slot = slot_at(self, _cmd, index);
    if (!value)
        raise_invalid(self, _cmd, @"NULL address argument");
    memcpy(address_of(self, slot), value, slot->size);
    retain_slot(self, slot);
}

- (void)getReturnValue:(void *)value
{
    [self getArgument:value atIndex:-1];
}

- (void)setReturnValue:(void *)value
{
    [self setArgument:value atIndex:-1];
}

- (id)target
{
    return *(id *)address_of(self, slot_at(self, _cmd, TARGET));
}

- (void)setTarget:(id)target
{
    [self setArgument:&target atIndex:TARGET];
}

- (SEL)selector
{
    return *(SEL *)address_of(self, slot_at(self, _cmd, SELECTOR));
}

- (void)setSelector:(SEL)selector
{
    [self setArgument:&selector atIndex:SELECTOR];
}

- (void)retainArguments
{
    if (_retained)
        return;
    _retained = [NSMutableArray new];
    for (NSInteger index = -1; index < (NSInteger)_methodSignature->_count; index++)
        retain_slot(self, slot_at(self, _cmd, index));
}

- (BOOL)argumentsRetained
{
    return _retained != nil;
}

#pragma mark - Invoking

/* Under the signature of a block, the target is the block to call. */
static IMP function_to_call(NSInvocation *invocation)
{
    NSMethodSignature *signature = invocation->_methodSignature;
    if (is_block(signature->_arguments[TARGET].type))
        return ((const BlockHeader *)invocation.target)->invoke;
    if (!invocation.selector)
        [invocation.target doesNotRecognizeSelector:NULL];
    return signature_returns_in_memory(signature) ? objc_msgSend_stret : objc_msgSend;
}

- (void)invoke
{
    NSMethodSignature *signature = _methodSignature;
    void *result = address_of(self, &signature->_result);
    if (!self.target) {
        memset(result, 0, signature->_result.size);
        return;
    }
    void *arguments[signature->_count];
    for (NSUInteger i = 0; i < signature->_count; i++)
        arguments[i] = address_of(self, &signature->_arguments[i]);
    ffi_call(&signature->_interface, function_to_call(self), result, arguments);
    retain_slot(self, &signature->_result);
}

- (void)invokeWithTarget:(id)target
{
    self.target = target;
    [self invoke];
}

@end
