/* A signature is parsed once, into the layout of a frame and a call interface for libffi. */
#import "messages/signature.h"

enum { SLOT_ALIGNMENT = 16, LARGEST_IN_REGISTERS = 16, LARGEST_VALUE = 1 << 20 };

/* By their types. Its lock also guards what follows. */
static NSMutableDictionary<NSData *, NSMethodSignature *> *signatures;

#pragma mark - Types for libffi

static ffi_type *describe_type(const char **cursor, NSMutableArray *memory);

static ffi_type *describe_scalar(const char *type)
{
    static const struct {
        const char *codes;
        ffi_type *type;
    } scalars[] = {
        {"@#:*^[", &ffi_type_pointer}, {"c", &ffi_type_sint8},  {"CB", &ffi_type_uint8},
        {"s", &ffi_type_sint16},       {"S", &ffi_type_uint16}, {"il", &ffi_type_sint32},
        {"IL", &ffi_type_uint32},      {"q", &ffi_type_sint64}, {"Q", &ffi_type_uint64},
        {"f", &ffi_type_float},        {"d", &ffi_type_double}, {"D", &ffi_type_longdouble},
    };
    for (size_t i = 0; i < COUNT_OF(scalars); i++)
        if (*type && strchr(scalars[i].codes, *type))
            return scalars[i].type;
    if (*type == 'j' && type[1] && strchr("fdD", type[1]))
        return type[1] == 'f'   ? &ffi_type_complex_float
               : type[1] == 'd' ? &ffi_type_complex_double
                                : &ffi_type_complex_longdouble;
    encoding_raise_unsupported(type);
}

/* libffi has no arrays: one in a struct becomes its elements. */
static void add_member(NSMutableData *members, const char **cursor, NSMutableArray *memory)
{
    if (**cursor != _C_ARY_B) {
        ffi_type *type = describe_type(cursor, memory);
        [members appendBytes:&type length:sizeof type];
        return;
    }
    char *element;
    NSUInteger count = strtoul(*cursor + 1, &element, 10);
    NSMutableData *one = [NSMutableData data];
    add_member(one, &(const char *){element}, memory);
    for (; count > 0 && one.length > 0; count--)
        [members appendData:one];
    encoding_read(cursor);
}

/* What the description points to goes into memory. */
static ffi_type *describe_struct(const char *type, NSMutableArray *memory)
{
    NSMutableData *members = [NSMutableData data];
    for (const char *member = encoding_members(type); encoding_has_member(&member);)
        add_member(members, &member, memory);
    if (members.length == 0)
        encoding_raise_unsupported(type);
    [members increaseLengthBy:sizeof(ffi_type *)];
    ffi_type description = {.type = FFI_TYPE_STRUCT, .elements = members.mutableBytes};
    NSMutableData *stored = [NSMutableData dataWithBytes:&description length:sizeof description];
    [memory addObjectsFromArray:@[ members, stored ]];
    return stored.mutableBytes;
}

static ffi_type *describe_type(const char **cursor, NSMutableArray *memory)
{
    const char *type = encoding_skip_qualifiers(*cursor);
    if (encoding_read(cursor).size > LARGEST_VALUE && *type != _C_ARY_B)
        encoding_raise_unsupported(type);
    return *type == _C_STRUCT_B ? describe_struct(type, memory) : describe_scalar(type);
}

#pragma mark - Closures

IMP signature_create_closure(NSMethodSignature *signature, ClosureBody body, void *context)
{
    void *code;
    ffi_closure *closure = ffi_closure_alloc(sizeof *closure, &code);
    if (!closure ||
        ffi_prep_closure_loc(closure, &signature->_interface, body, context, code) != FFI_OK)
        raise_exception(NSMallocException, @"*** unable to allocate executable memory");
    return (IMP)code;
}

/* By the System V ABI, a struct of more than two words; unions never get this far. */
bool signature_returns_in_memory(NSMethodSignature *signature)
{
    return signature->_interface.rtype->type == FFI_TYPE_STRUCT &&
           signature->_result.size > LARGEST_IN_REGISTERS;
}

void signature_return(NSMethodSignature *signature, void *result, const void *value)
{
    unsigned short kind = signature->_interface.rtype->type;
    if (kind != FFI_TYPE_STRUCT && kind != FFI_TYPE_FLOAT)
        *(ffi_arg *)result = 0;
    if (kind == FFI_TYPE_SINT8)
        *(ffi_sarg *)result = *(const int8_t *)value;
    else if (kind == FFI_TYPE_SINT16)
        *(ffi_sarg *)result = *(const int16_t *)value;
    else if (kind == FFI_TYPE_SINT32)
        *(ffi_sarg *)result = *(const int32_t *)value;
    else
        memcpy(result, value, signature->_result.size);
}

@implementation NSMethodSignature {
    NSMutableArray<NSMutableData *> *_memory; /* Owns what the other ivars point to. */
}

static void *allocate(NSMethodSignature *signature, NSUInteger size)
{
    [signature->_memory addObject:[NSMutableData dataWithLength:size]];
    return signature->_memory.lastObject.mutableBytes;
}

/* A void result is described as a word, so that a forwarded message which the caller expects to
 * return something returns zero. */
static ffi_type *read_slot(NSMethodSignature *signature, Slot *slot, const char **cursor)
{
    const char *start = *cursor;
    bool is_void = slot == &signature->_result && *encoding_skip_qualifiers(start) == _C_VOID;
    ffi_type *type = &ffi_type_uint64;
    if (is_void)
        encoding_read(cursor);
    else
        type = describe_type(cursor, signature->_memory);
    size_t length = (size_t)(*cursor - start);
    slot->type = memcpy(allocate(signature, length + 1), start, length);
    slot->size = type == &ffi_type_pointer ? sizeof(void *) : encoding_size(slot->type);
    slot->offset = signature->_frameSize;
    signature->_frameSize += (slot->size / SLOT_ALIGNMENT + 1) * SLOT_ALIGNMENT;
    *cursor += strspn(*cursor, "+-0123456789");
    return type;
}

static NSMethodSignature *parse(const char *types)
{
    NSMethodSignature *signature = [[NSMethodSignature new] autorelease];
    signature->_memory = [NSMutableArray new];
    size_t most_arguments = strlen(types);
    signature->_arguments = allocate(signature, most_arguments * sizeof(Slot));
    ffi_type **argument_types = allocate(signature, most_arguments * sizeof(ffi_type *));
    const char *cursor = types;
    ffi_type *result_type = read_slot(signature, &signature->_result, &cursor);
    NSUInteger count = 0;
    for (; *cursor; count++)
        argument_types[count] = read_slot(signature, &signature->_arguments[count], &cursor);
    signature->_count = count;
    if (ffi_prep_cif(&signature->_interface, FFI_DEFAULT_ABI, (unsigned)count, result_type,
                     argument_types) != FFI_OK)
        encoding_raise_unsupported(types);
    return signature;
}

+ (void)initialize
{
    if (self == [NSMethodSignature class])
        signatures = [NSMutableDictionary new];
}

+ (NSMethodSignature *)signatureWithObjCTypes:(const char *)types
{
    if (!types || !*types)
        raise_invalid(self, _cmd, @"type signature is empty.");
    ON_EXIT(memory_release_variable)
    NSData *key = [[NSData alloc] initWithBytesNoCopy:(void *)types
                                               length:strlen(types)
                                         freeWhenDone:NO];
    @synchronized(signatures) {
        return signatures[key] ?: (signatures[key] = parse(types));
    }
}

- (void)dealloc
{
    [_memory release];
    [super dealloc];
}

- (NSUInteger)numberOfArguments
{
    return _count;
}

- (const char *)getArgumentTypeAtIndex:(NSUInteger)index
{
    if (index >= _count)
        raise_exception(NSInvalidArgumentException, @"%@: index (%lu) out of bounds [0, %ld]",
                        method_name(self, _cmd), index, (NSInteger)_count - 1);
    return _arguments[index].type;
}

- (const char *)methodReturnType
{
    return _result.type;
}

- (NSUInteger)methodReturnLength
{
    return _result.size;
}

- (NSUInteger)frameLength
{
    return _frameSize;
}

- (BOOL)isOneway
{
    return memchr(_result.type, 'V',
                  (size_t)(encoding_skip_qualifiers(_result.type) - _result.type)) != NULL;
}

- (BOOL)isEqual:(id)object
{
    NSMethodSignature *other = object;
    if (![other isKindOfClass:[NSMethodSignature class]] || other->_count != _count)
        return NO;
    for (NSUInteger i = 0; i < _count; i++)
        if (strcmp(_arguments[i].type, other->_arguments[i].type) != 0)
            return NO;
    return strcmp(_result.type, other->_result.type) == 0;
}

- (NSUInteger)hash
{
    return _frameSize;
}

@end
