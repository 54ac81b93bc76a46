#import "values/encoding.h"

enum { DEEPEST_NESTING = 256 };

#define LAYOUT_OF(type) ((TypeLayout){sizeof(type), _Alignof(type)})

static TypeLayout read_type(const char **cursor, int depth);

void encoding_raise_unsupported(const char *type)
{
    raise_exception(NSInvalidArgumentException, @"unsupported type encoding spec '%.1s' in '%s'",
                    type, type);
}

const char *encoding_skip_qualifiers(const char *type)
{
    return type + strspn(type, "rnNoORVA");
}

static const char *after_quoted_name(const char *cursor)
{
    const char *end = *cursor == '"' ? strchr(cursor + 1, '"') : NULL;
    return end ? end + 1 : cursor;
}

const char *encoding_members(const char *type)
{
    type += strcspn(type, *type == _C_STRUCT_B ? "=}" : "=)");
    return *type == '=' ? type + 1 : type;
}

bool encoding_has_member(const char **member)
{
    *member = after_quoted_name(*member);
    return **member != _C_STRUCT_E && **member != _C_UNION_E;
}

static NSUInteger rounded_up(NSUInteger size, NSUInteger alignment)
{
    return (size + alignment - 1) / alignment * alignment;
}

static NSUInteger read_count(const char **cursor)
{
    char *end;
    NSUInteger count = strtoul(*cursor, &end, 10);
    *cursor = end;
    return count;
}

/* The encoding of a bit-field omits its declared type, so such a struct has no known size. */
static TypeLayout read_record(const char **cursor, int depth)
{
    bool is_union = **cursor == _C_UNION_B;
    TypeLayout record = {0, 1};
    for (*cursor = encoding_members(*cursor); encoding_has_member(cursor);) {
        TypeLayout member = read_type(cursor, depth + 1);
        NSUInteger offset = is_union ? 0 : rounded_up(record.size, member.alignment);
        record.size = MAX(record.size, offset + member.size);
        record.alignment = MAX(record.alignment, member.alignment);
    }
    ++*cursor;
    return (TypeLayout){rounded_up(record.size, record.alignment), record.alignment};
}

static TypeLayout read_array(const char **cursor, int depth)
{
    const char *start = (*cursor)++;
    NSUInteger count = read_count(cursor);
    TypeLayout layout = read_type(cursor, depth + 1);
    if (**cursor != _C_ARY_E || __builtin_mul_overflow(layout.size, count, &layout.size) ||
        layout.size > UINT32_MAX)
        encoding_raise_unsupported(start);
    ++*cursor;
    return layout;
}

/* Steps over bracketed text, which need not be measurable. */
static const char *after_brackets(const char *start, const char *openers, const char *closers)
{
    int depth = 0;
    for (const char *cursor = start; *cursor; cursor++) {
        depth += strchr(openers, *cursor) ? 1 : strchr(closers, *cursor) ? -1 : 0;
        if (depth == 0)
            return cursor + 1;
    }
    encoding_raise_unsupported(start);
}

static void skip_pointee(const char **cursor, int depth)
{
    *cursor = encoding_skip_qualifiers(*cursor);
    if (**cursor && strchr("{([", **cursor))
        *cursor = after_brackets(*cursor, "{([", "})]");
    else
        read_type(cursor, depth + 1);
}

/* What follows "@": a class name, or "?" and perhaps the signature of a block. */
static const char *after_object(const char *cursor)
{
    if (*cursor != _C_UNDEF)
        return after_quoted_name(cursor);
    return cursor[1] == '<' ? after_brackets(cursor + 1, "<", ">") : cursor + 1;
}

static TypeLayout scalar_layout(const char *type)
{
    switch (*type) {
    case _C_VOID:
    case _C_UNDEF:
        return (TypeLayout){0, 1};
    case _C_BOOL:
    case _C_CHR:
    case _C_UCHR:
        return LAYOUT_OF(char);
    case _C_SHT:
    case _C_USHT:
        return LAYOUT_OF(short);
    case _C_INT:
    case _C_UINT:
    case _C_LNG: /* Always 32 bits: a 64-bit long is encoded as a long long. */
    case _C_ULNG:
    case _C_FLT:
        return LAYOUT_OF(int);
    case _C_LNG_LNG:
    case _C_ULNG_LNG:
    case _C_DBL:
    case _C_CHARPTR:
    case _C_CLASS:
    case _C_SEL:
        return LAYOUT_OF(long long);
    case 'D':
    case 't':
    case 'T':
        return LAYOUT_OF(long double);
    default:
        encoding_raise_unsupported(type);
    }
}

static TypeLayout read_type(const char **cursor, int depth)
{
    const char *type = *cursor = encoding_skip_qualifiers(*cursor);
    if (depth > DEEPEST_NESTING)
        encoding_raise_unsupported(type);
    if (*type == _C_STRUCT_B || *type == _C_UNION_B)
        return read_record(cursor, depth);
    if (*type == _C_ARY_B)
        return read_array(cursor, depth);
    ++*cursor;
    if (*type == 'j') { /* _Complex */
        TypeLayout part = read_type(cursor, depth + 1);
        return (TypeLayout){2 * part.size, part.alignment};
    }
    if (*type == _C_PTR)
        skip_pointee(cursor, depth);
    else if (*type == _C_ID)
        *cursor = after_object(*cursor);
    else
        return scalar_layout(type);
    return LAYOUT_OF(void *);
}

const char *encoding_without_names(const char *type)
{
    char *bare = memory_temporary(strlen(type) + 1, 1);
    for (char *end = bare; *type;) {
        const char *next = after_quoted_name(type);
        if (next == type)
            *end++ = *next++;
        type = next;
    }
    return bare;
}

TypeLayout encoding_read(const char **type)
{
    return read_type(type, 0);
}

NSUInteger encoding_size(const char *type)
{
    if (*type == _C_STRUCT_B && strchr(type, '"'))
        type = encoding_without_names(type);
    return encoding_read(&type).size;
}

const char *NSGetSizeAndAlignment(const char *type, NSUInteger *size, NSUInteger *alignment)
{
    TypeLayout layout = encoding_read(&type);
    if (size)
        *size = layout.size;
    if (alignment)
        *alignment = layout.alignment;
    return type;
}
