#import "strings/format.h"

@interface NSConcreteData : NSData
@end

@interface NSConcreteMutableData : NSMutableData
@end

enum { LONGEST_SHOWN_WHOLE = 24, SHOWN_FIRST = 16, SHOWN_LAST = 8, SHOWN_GROUP = 4 };

static void check_range(NSData *data, SEL selector, NSRange range)
{
    if (!range_fits(range, data.length))
        raise_range(data, selector, @"range %@ exceeds data length %lu", NSStringFromRange(range),
                    data.length);
}

/* Empty data may have NULL for its bytes, which memmove must not see. */
static void move_bytes(void *to, const void *from, NSUInteger length)
{
    if (length > 0)
        memmove(to, from, length);
}

static void append_hexadecimal(TextBuffer *buffer, const uint8_t *bytes, NSUInteger length,
                               bool is_grouped)
{
    for (NSUInteger i = 1; i <= length; i++)
        buffer_append_format(buffer, @"%02x%s", bytes[i - 1],
                             is_grouped && i % SHOWN_GROUP == 0 ? " " : "");
}

@implementation NSData

- (NSUInteger)length
{
    raise_abstract(self, _cmd);
}

- (const void *)bytes
{
    raise_abstract(self, _cmd);
}

#pragma mark - Creation

+ (instancetype)allocWithZone:(NSZone *)zone
{
    return self == [NSData class] ? [NSConcreteData allocWithZone:zone]
                                  : [super allocWithZone:zone];
}

+ (instancetype)data
{
    return [[[self alloc] init] autorelease];
}

+ (instancetype)dataWithData:(NSData *)data
{
    return [[[self alloc] initWithData:data] autorelease];
}

+ (instancetype)dataWithBytes:(const void *)bytes length:(NSUInteger)length
{
    return [[[self alloc] initWithBytes:bytes length:length] autorelease];
}

+ (instancetype)dataWithBytesNoCopy:(void *)bytes length:(NSUInteger)length
{
    return [self dataWithBytesNoCopy:bytes length:length freeWhenDone:YES];
}

+ (instancetype)dataWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                       freeWhenDone:(BOOL)freeWhenDone
{
    return [[[self alloc] initWithBytesNoCopy:bytes length:length
                                 freeWhenDone:freeWhenDone] autorelease];
}

- (instancetype)initWithData:(NSData *)data
{
    return [self initWithBytes:data.bytes length:data.length];
}

- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length
{
    if (!bytes && length > 0)
        raise_invalid([self autorelease], _cmd, @"NULL bytes with length %lu", length);
    void *copy = length > 0 ? memcpy(memory_resize(NULL, length, 1), bytes, length) : NULL;
    return [self initWithBytesNoCopy:copy length:length freeWhenDone:YES];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes length:(NSUInteger)length
{
    return [self initWithBytesNoCopy:bytes length:length freeWhenDone:YES];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                       freeWhenDone:(BOOL)freeWhenDone
{
    raise_abstract([self autorelease], _cmd);
}

#pragma mark - Access

- (void)getBytes:(void *)buffer
{
    [self getBytes:buffer length:self.length];
}

- (void)getBytes:(void *)buffer length:(NSUInteger)length
{
    move_bytes(buffer, self.bytes, MIN(length, self.length));
}

- (void)getBytes:(void *)buffer range:(NSRange)range
{
    check_range(self, _cmd, range);
    if (range.length > 0)
        memmove(buffer, (const char *)self.bytes + range.location, range.length);
}

- (NSData *)subdataWithRange:(NSRange)range
{
    check_range(self, _cmd, range);
    if (range.length == 0)
        return [NSData data];
    return [NSData dataWithBytes:(const char *)self.bytes + range.location length:range.length];
}

- (NSRange)rangeOfData:(NSData *)data options:(NSDataSearchOptions)options range:(NSRange)range
{
    require_argument(self, _cmd, data);
    check_range(self, _cmd, range);
    NSUInteger length = data.length;
    NSUInteger places = length > 0 && length <= range.length ? range.length - length + 1 : 0;
    for (NSUInteger i = 0; i < places && (i == 0 || !(options & NSDataSearchAnchored)); i++) {
        NSUInteger start = range.location + (options & NSDataSearchBackwards ? places - 1 - i : i);
        if (memcmp((const char *)self.bytes + start, data.bytes, length) == 0)
            return NSMakeRange(start, length);
    }
    return NSMakeRange(NSNotFound, 0);
}

- (void)enumerateByteRangesUsingBlock:(void (^)(const void *, NSRange, BOOL *))block
{
    BOOL stop = NO;
    if (self.length > 0)
        block(self.bytes, NSMakeRange(0, self.length), &stop);
}

#pragma mark - Identity

- (BOOL)isEqualToData:(NSData *)other
{
    NSUInteger length = self.length;
    return other && other.length == length &&
           (length == 0 || memcmp(self.bytes, other.bytes, length) == 0);
}

- (BOOL)isEqual:(id)object
{
    return [object isKindOfClass:[NSData class]] && [self isEqualToData:object];
}

- (NSUInteger)hash
{
    return text_hash(text_narrow(self.bytes, self.length));
}

- (id)copyWithZone:(NSZone *)zone
{
    return [[NSData alloc] initWithData:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    return [[NSMutableData alloc] initWithData:self];
}

- (NSString *)description
{
    const uint8_t *bytes = self.bytes;
    NSUInteger length = self.length;
    SCOPED_BUFFER(result);
    buffer_append_format(&result, @"{length = %lu, bytes = 0x", length);
    if (length <= LONGEST_SHOWN_WHOLE) {
        append_hexadecimal(&result, bytes, length, false);
    } else {
        append_hexadecimal(&result, bytes, SHOWN_FIRST, true);
        buffer_append_ascii(&result, "... ");
        append_hexadecimal(&result, bytes + length - SHOWN_LAST, SHOWN_LAST, true);
    }
    buffer_append_ascii(&result, "}");
    return text_string(result.text);
}

@end

@implementation NSConcreteData {
    void *_bytes;
    NSUInteger _length;
    BOOL _ownsBytes;
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                       freeWhenDone:(BOOL)freeWhenDone
{
    _bytes = bytes;
    _length = length;
    _ownsBytes = freeWhenDone;
    return self;
}

- (void)dealloc
{
    if (_ownsBytes)
        free(_bytes);
    [super dealloc];
}

- (NSUInteger)length
{
    return _length;
}

- (const void *)bytes
{
    return _bytes;
}

- (id)copyWithZone:(NSZone *)zone
{
    return _ownsBytes ? [self retain] : [super copyWithZone:zone];
}

@end

@implementation NSMutableData

@dynamic length;

- (void)setLength:(NSUInteger)length
{
    raise_abstract(self, _cmd);
}

- (void *)mutableBytes
{
    raise_abstract(self, _cmd);
}

+ (instancetype)allocWithZone:(NSZone *)zone
{
    return self == [NSMutableData class] ? [NSConcreteMutableData allocWithZone:zone]
                                         : [super allocWithZone:zone];
}

+ (instancetype)dataWithCapacity:(NSUInteger)capacity
{
    return [[[self alloc] initWithCapacity:capacity] autorelease];
}

+ (instancetype)dataWithLength:(NSUInteger)length
{
    return [[[self alloc] initWithLength:length] autorelease];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    return [self init];
}

- (instancetype)initWithLength:(NSUInteger)length
{
    self = [self initWithCapacity:length];
    self.length = length;
    return self;
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                       freeWhenDone:(BOOL)freeWhenDone
{
    self = [self initWithCapacity:length];
    [self appendBytes:bytes length:length];
    if (freeWhenDone)
        free(bytes);
    return self;
}

- (void)appendBytes:(const void *)bytes length:(NSUInteger)length
{
    [self replaceBytesInRange:NSMakeRange(self.length, 0) withBytes:bytes length:length];
}

- (void)appendData:(NSData *)data
{
    [self appendBytes:data.bytes length:data.length];
}

- (void)setData:(NSData *)data
{
    [self replaceBytesInRange:NSMakeRange(0, self.length) withBytes:data.bytes length:data.length];
}

- (void)increaseLengthBy:(NSUInteger)extra
{
    [self appendBytes:NULL length:extra];
}

- (void)resetBytesInRange:(NSRange)range
{
    [self replaceBytesInRange:range withBytes:NULL];
}

/* The range may run past the end, which then moves. */
- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes
{
    NSUInteger length = self.length;
    if (range.location > length)
        raise_range(self, _cmd, @"location %lu exceeds data length %lu", range.location, length);
    NSRange existing = {range.location, MIN(range.length, length - range.location)};
    [self replaceBytesInRange:existing withBytes:bytes length:range.length];
}

/* NULL stands for zeros. */
- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes length:(NSUInteger)length
{
    check_range(self, _cmd, range);
    NSUInteger old_length = self.length;
    NSUInteger new_length;
    if (__builtin_add_overflow(old_length - range.length, length, &new_length))
        raise_range(self, _cmd, @"absurd length: %lu", length);
    if (new_length > 0) {
        if ((uintptr_t)bytes - (uintptr_t)self.bytes < old_length)
            bytes = memcpy(memory_temporary(length, 1), bytes, length);
        self.length = MAX(old_length, new_length);
        char *start = (char *)self.mutableBytes + range.location;
        memmove(start + length, start + range.length, old_length - NSMaxRange(range));
        if (bytes)
            memcpy(start, bytes, length);
        else
            memset(start, 0, length);
    }
    self.length = new_length;
}

@end

@implementation NSConcreteMutableData {
    char *_bytes;
    NSUInteger _length;
    NSUInteger _capacity;
}

- (void)dealloc
{
    free(_bytes);
    [super dealloc];
}

- (NSUInteger)length
{
    return _length;
}

- (void)setLength:(NSUInteger)length
{
    if (length > _capacity) {
        NSUInteger capacity = memory_grown(_capacity, length);
        _bytes = memory_resize(_bytes, capacity, 1);
        _capacity = capacity;
    }
    if (length > _length)
        memset(_bytes + _length, 0, length - _length);
    _length = length;
}

- (const void *)bytes
{
    return _bytes;
}

- (void *)mutableBytes
{
    return _bytes;
}

@end
