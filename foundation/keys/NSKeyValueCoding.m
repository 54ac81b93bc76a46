/* Key-value coding for ordinary objects: accessors first, then ivars, with scalars and structs
 * boxed according to their type encodings. */
#import "keys/keys.h"
#import "strings/text.h"
#import "values/encoding.h"

NSExceptionName const NSUndefinedKeyException = @"NSUnknownKeyException";

#pragma mark - Names

SEL key_selector(const char *prefix, NSString *key, const char *suffix)
{
    Text text = text_of(key);
    size_t start = strlen(prefix);
    size_t end = start + text_encode_utf8(text, NULL);
    ON_EXIT(memory_free_variable) char *name = memory_resize(NULL, end + strlen(suffix) + 1, 1);
    text_encode_utf8(text, stpcpy(name, prefix));
    strcpy(name + end, suffix);
    if (start > strspn(prefix, "_") && name[start] >= 'a' && name[start] <= 'z')
        name[start] += 'A' - 'a';
    return sel_registerName(name);
}

NSString *path_split(NSString *path, NSString **rest)
{
    NSUInteger dot = path ? [path rangeOfString:@"." options:NSLiteralSearch].location : NSNotFound;
    *rest = dot == NSNotFound ? nil : [path substringFromIndex:dot + 1];
    return dot == NSNotFound ? path : [path substringToIndex:dot];
}

/* Counts self and _cmd. */
static Method method_with(Class cls, SEL selector, unsigned argument_count)
{
    Method method = class_getInstanceMethod(cls, selector);
    return method && method_getNumberOfArguments(method) == argument_count ? method : NULL;
}

static Method key_getter(Class cls, NSString *key)
{
    static const char *const prefixes[] = {"get", "", "is", "_get", "_"};
    Method getter = NULL;
    for (size_t i = 0; !getter && i < COUNT_OF(prefixes); i++)
        getter = method_with(cls, key_selector(prefixes[i], key, ""), 2);
    return getter;
}

Method key_setter(Class cls, NSString *key)
{
    static const char *const prefixes[] = {"set", "_set", "setIs"};
    Method setter = NULL;
    for (size_t i = 0; !setter && i < COUNT_OF(prefixes); i++)
        setter = method_with(cls, key_selector(prefixes[i], key, ":"), 3);
    return setter;
}

/* NULL unless the class allows direct access. */
static Ivar key_ivar(id object, NSString *key)
{
    static const char *const prefixes[] = {"_", "_is", "", "is"};
    if (![[object class] accessInstanceVariablesDirectly])
        return NULL;
    Ivar ivar = NULL;
    for (size_t i = 0; !ivar && i < COUNT_OF(prefixes); i++)
        ivar = class_getInstanceVariable(object_getClass(object),
                                         sel_getName(key_selector(prefixes[i], key, "")));
    return ivar;
}

#pragma mark - Boxing

/* Pointers, C strings, selectors, arrays and bit-fields have no boxed form. */
static bool is_boxable(const char *type)
{
    type = encoding_skip_qualifiers(type);
    return *type && strchr("@#BcCsSiIlLqQfd{(", *type);
}

static id boxed(const void *bytes, const char *type)
{
    type = encoding_skip_qualifiers(type);
    /* BOOL is a signed char here, so a char of 0 or 1 is most likely one. */
    if (*type == _C_CHR && *(const unsigned char *)bytes <= 1)
        return [NSNumber numberWithBool:*(const BOOL *)bytes];
    return [NSNumber valueWithBytes:bytes objCType:encoding_without_names(type)];
}

/* Asks for the value as the type, so that a string serves for a number too. */
static void unbox(id value, void *bytes, const char *type)
{
    type = encoding_skip_qualifiers(type);
    if (*type == _C_STRUCT_B || *type == _C_UNION_B) {
        [value getValue:bytes size:encoding_size(type)];
    } else if (*type == _C_FLT) {
        *(float *)bytes = [value floatValue];
    } else if (*type == _C_DBL) {
        *(double *)bytes = [value doubleValue];
    } else if (*type == _C_BOOL || (*type == _C_CHR && [value isKindOfClass:[NSString class]])) {
        *(bool *)bytes = [value boolValue];
    } else if (*type == _C_CHR) {
        *(char *)bytes = [value charValue];
    } else if (*type == _C_INT) {
        *(int *)bytes = [value intValue];
    } else {
        bool is_unsigned = *type == _C_ULNG_LNG && [value isKindOfClass:[NSNumber class]];
        unsigned long long integer =
            is_unsigned ? [value unsignedLongLongValue] : (unsigned long long)[value longLongValue];
        memcpy(bytes, &integer, encoding_size(type)); /* The low bytes come first. */
    }
}

#pragma mark - Accessors and ivars

static NSMethodSignature *signature_of(Method method)
{
    return [NSMethodSignature signatureWithObjCTypes:method_getTypeEncoding(method)];
}

static NSInvocation *invocation_of(Method method)
{
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature_of(method)];
    invocation.selector = method_getName(method);
    return invocation;
}

static id call_getter(id object, Method getter, NSString *key)
{
    const char *types = method_getTypeEncoding(getter);
    if (encoding_is_object(types) || *encoding_skip_qualifiers(types) == _C_VOID) {
        id value = [object performSelector:method_getName(getter)];
        return encoding_is_object(types) ? value : nil;
    }
    if (!is_boxable(types))
        return [object valueForUndefinedKey:key];
    NSInvocation *invocation = invocation_of(getter);
    [invocation invokeWithTarget:object];
    void *bytes = memory_temporary(invocation.methodSignature.methodReturnLength, 1);
    [invocation getReturnValue:bytes];
    return boxed(bytes, invocation.methodSignature.methodReturnType);
}

static void call_setter(id object, Method setter, id value, NSString *key)
{
    const char *type = [signature_of(setter) getArgumentTypeAtIndex:2];
    if (encoding_is_object(type)) {
        ((void (*)(id, SEL, id))objc_msgSend)(object, method_getName(setter), value);
    } else if (!is_boxable(type)) {
        [object setValue:value forUndefinedKey:key];
    } else if (!value) {
        [object setNilValueForKey:key];
    } else {
        void *bytes = memory_temporary(encoding_size(type), 1);
        unbox(value, bytes, type);
        NSInvocation *invocation = invocation_of(setter);
        [invocation setArgument:bytes atIndex:2];
        [invocation invokeWithTarget:object];
    }
}

static void *ivar_address(id object, Ivar ivar)
{
    return (char *)object + ivar_getOffset(ivar);
}

static id read_ivar(id object, Ivar ivar)
{
    const char *type = ivar_getTypeEncoding(ivar);
    if (strcmp(ivar_getName(ivar), "isa") == 0)
        return object_getClass(object);
    return encoding_is_object(type) ? object_getIvar(object, ivar)
                                    : boxed(ivar_address(object, ivar), type);
}

/* With no setter to notify observers, this does. */
static void write_ivar(id object, Ivar ivar, id value, NSString *key)
{
    const char *type = ivar_getTypeEncoding(ivar);
    bool is_object = encoding_is_object(type);
    if (!value && !is_object) {
        [object setNilValueForKey:key];
        return;
    }
    void *bytes = memory_temporary(encoding_size(type), 1);
    if (!is_object)
        unbox(value, bytes, type);
    bool notifies =
        [object observationInfo] && [[object class] automaticallyNotifiesObserversForKey:key];
    if (notifies)
        [object willChangeValueForKey:key];
    if (is_object)
        object_setIvarWithStrongDefault(object, ivar, value);
    else
        memcpy(ivar_address(object, ivar), bytes, encoding_size(type));
    if (notifies)
        [object didChangeValueForKey:key];
}

/* A to-many property that has only -countOfKey, with -objectInKeyAtIndex: or -enumeratorOfKey. */
static id read_collection(id object, NSString *key)
{
    SEL count_of = key_selector("countOf", key, "");
    SEL object_at = key_selector("objectIn", key, "AtIndex:");
    SEL enumerator_of = key_selector("enumeratorOf", key, "");
    if (![object respondsToSelector:count_of])
        return nil;
    if ([object respondsToSelector:enumerator_of])
        return [NSSet setWithArray:[[object performSelector:enumerator_of] allObjects]];
    if (![object respondsToSelector:object_at])
        return nil;
    NSMutableArray *objects = [NSMutableArray array];
    NSUInteger count = ((NSUInteger(*)(id, SEL))objc_msgSend)(object, count_of);
    for (NSUInteger i = 0; i < count; i++)
        [objects addObject:((id(*)(id, SEL, NSUInteger))objc_msgSend)(object, object_at, i)];
    return [NSArray arrayWithArray:objects];
}

static NORETURN void raise_undefined(id object, SEL selector, NSString *key)
{
    NSString *reason =
        [NSString stringWithFormat:
                      @"[<%@ %p> %s]: this class is not key value coding-compliant for the key %@.",
                      [object class], object, sel_getName(selector), key];
    @throw [NSException exceptionWithName:NSUndefinedKeyException
                                   reason:reason
                                 userInfo:@{
                                     @"NSTargetObjectUserInfoKey" : object,
                                     @"NSUnknownUserInfoKey" : key ?: (id)[NSNull null]
                                 }];
}

@implementation NSObject (NSKeyValueCoding)

+ (BOOL)accessInstanceVariablesDirectly
{
    return YES;
}

- (id)valueForKey:(NSString *)key
{
    if (!key)
        raise_invalid(self, _cmd, @"attempt to retrieve a value for a nil key");
    Method getter = key_getter(object_getClass(self), key);
    if (getter)
        return call_getter(self, getter, key);
    id collection = read_collection(self, key);
    if (collection)
        return collection;
    Ivar ivar = key_ivar(self, key);
    return ivar && is_boxable(ivar_getTypeEncoding(ivar)) ? read_ivar(self, ivar)
                                                          : [self valueForUndefinedKey:key];
}

- (void)setValue:(id)value forKey:(NSString *)key
{
    if (!key)
        raise_invalid(self, _cmd, @"attempt to set a value for a nil key");
    Method setter = key_setter(object_getClass(self), key);
    Ivar ivar = setter ? NULL : key_ivar(self, key);
    if (setter)
        call_setter(self, setter, value, key);
    else if (ivar && is_boxable(ivar_getTypeEncoding(ivar)) &&
             strcmp(ivar_getName(ivar), "isa") != 0)
        write_ivar(self, ivar, value, key);
    else
        [self setValue:value forUndefinedKey:key];
}

- (id)valueForKeyPath:(NSString *)path
{
    NSString *rest;
    id value = [self valueForKey:path_split(path, &rest)];
    return rest ? [value valueForKeyPath:rest] : value;
}

- (void)setValue:(id)value forKeyPath:(NSString *)path
{
    NSString *rest;
    NSString *key = path_split(path, &rest);
    if (rest)
        [[self valueForKey:key] setValue:value forKeyPath:rest];
    else
        [self setValue:value forKey:key];
}

- (id)valueForUndefinedKey:(NSString *)key
{
    raise_undefined(self, _cmd, key);
}

- (void)setValue:(id)value forUndefinedKey:(NSString *)key
{
    raise_undefined(self, _cmd, key);
}

- (void)setNilValueForKey:(NSString *)key
{
    raise_exception(NSInvalidArgumentException,
                    @"[<%@ %p> setNilValueForKey]: could not set nil as the value for the key %@.",
                    [self class], self, key);
}

- (BOOL)validateValue:(inout id *)value forKey:(NSString *)key error:(out NSError **)error
{
    SEL validator = key_selector("validate", key, ":error:");
    return ![self respondsToSelector:validator] ||
           ((BOOL(*)(id, SEL, id *, NSError **))objc_msgSend)(self, validator, value, error);
}

- (BOOL)validateValue:(inout id *)value forKeyPath:(NSString *)path error:(out NSError **)error
{
    NSString *rest;
    NSString *key = path_split(path, &rest);
    return rest ? [[self valueForKey:key] validateValue:value forKeyPath:rest error:error]
                : [self validateValue:value forKey:key error:error];
}

- (NSDictionary<NSString *, id> *)dictionaryWithValuesForKeys:(NSArray<NSString *> *)keys
{
    NSMutableDictionary *values = [NSMutableDictionary dictionary];
    for (NSString *key in keys)
        values[key] = [self valueForKey:key] ?: [NSNull null];
    return values;
}

- (void)setValuesForKeysWithDictionary:(NSDictionary<NSString *, id> *)values
{
    for (NSString *key in values)
        [self setValue:values[key] == [NSNull null] ? nil : values[key] forKey:key];
}

@end
