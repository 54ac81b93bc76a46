/* Reading type encodings, as @encode and the method tables write them. */
#import "base/internal.h"

typedef struct TypeLayout {
    NSUInteger size;
    NSUInteger alignment;
} TypeLayout;

/* Steps over const, in, out, oneway and their like. */
const char *encoding_skip_qualifiers(const char *type);
/* Steps over one type and measures it. Raises NSInvalidArgumentException if it is malformed. */
TypeLayout encoding_read(const char **type);
NSUInteger encoding_size(const char *type);
/* Steps over the opening and the name of a struct or union, to its first member. */
const char *encoding_members(const char *type);
/* Steps over the name that an ivar's encoding gives a member. False after the last member. */
bool encoding_has_member(const char **member);
/* Without class names and member names, so that equal types have equal encodings. Autoreleased. */
const char *encoding_without_names(const char *type);
NORETURN void encoding_raise_unsupported(const char *type);

static inline bool encoding_is_object(const char *type)
{
    type = encoding_skip_qualifiers(type);
    return *type == _C_ID || *type == _C_CLASS;
}
