/* Assertions for the cases of Foundation's classes. A case prints only its failures, and "ok". */
#import <Foundation/Foundation.h>

static int failures;

static inline void check_that(bool holds, const char *text, int line)
{
    if (!holds)
        printf("line %d: not true: %s\n", line, text);
    failures += !holds;
}

static inline void check_text(id object, NSString *expected, int line)
{
    NSString *actual = [NSString stringWithFormat:@"%@", object];
    if (![actual isEqualToString:expected]) {
        printf("line %d: got <%s>, expected <%s>\n", line, actual.UTF8String, expected.UTF8String);
        failures++;
    }
}

static inline void check_raises(NSString *name, NSString *reason, void (^action)(void), int line)
{
    @try {
        action();
        check_that(false, "an exception is raised", line);
    } @catch (NSException *exception) {
        check_text(exception.name, name, line);
        if (reason.length > 0 && ![exception.reason containsString:reason])
            check_text(exception.reason, reason, line);
    }
}

static inline int finish(void)
{
    if (failures == 0)
        puts("ok");
    return failures != 0;
}

#define CHECK(...) check_that(__VA_ARGS__, #__VA_ARGS__, __LINE__)
/* The object's description is the text. */
#define SHOWS(text, ...) check_text(__VA_ARGS__, text, __LINE__)
/* The elements, joined by "|", are the text. */
#define LISTS(text, ...) check_text([__VA_ARGS__ componentsJoinedByString:@"|"], text, __LINE__)
#define AT(location, length, ...)                                                                  \
    check_text(NSStringFromRange(__VA_ARGS__), NSStringFromRange(NSMakeRange(location, length)),   \
               __LINE__)
/* The reason contains the text. */
#define RAISES(name, text, ...)                                                                    \
    check_raises(                                                                                  \
        name, text,                                                                                \
        ^{                                                                                         \
            (void)(__VA_ARGS__);                                                                   \
        },                                                                                         \
        __LINE__)
#define INVALID(text, ...) RAISES(NSInvalidArgumentException, text, __VA_ARGS__)
#define OUT_OF_RANGE(text, ...) RAISES(NSRangeException, text, __VA_ARGS__)

/* A repeatable random number below limit. */
static inline NSUInteger below(NSUInteger limit)
{
    static uint64_t state = 20240229;
    state = state * 6364136223846793005UL + 1442695040888963407UL;
    return (state >> 33) % limit;
}

static inline NSRange range_within(NSUInteger length)
{
    NSUInteger location = below(length + 1);
    return NSMakeRange(location, below(MIN(length - location, 6UL) + 1));
}
