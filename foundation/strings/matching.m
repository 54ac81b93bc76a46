/* Text is folded as it is read, a cluster at a time, so a match near the start costs little. */
#import "strings/matching.h"

#include <utf8proc.h>

enum { END = -1, LONGEST_EXPANSION = 18, CLUSTER_SIZE = 64 };

static const NSStringCompareOptions folding_options =
    NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch | NSWidthInsensitiveSearch;
static const NSRange not_found = {NSNotFound, 0};

/* Yields the folded code points of a text. A cluster is a character with its combining marks. */
typedef struct Folder {
    Text text;
    NSStringCompareOptions options;
    NSUInteger index; /* Just after the cluster. */
    int position;
    int count;
    int32_t cluster[CLUSTER_SIZE];
} Folder;

static void folder_start(Folder *folder, Text text, NSStringCompareOptions options)
{
    folder->text = text;
    folder->options = options;
    folder->index = 0;
    folder->position = 0;
    folder->count = 0;
}

static int combining_class(int32_t character)
{
    return character < 0x300 ? 0 : utf8proc_get_property(character)->combining_class;
}

static bool has_mark_at(Text text, NSUInteger index)
{
    return index < text.length && combining_class((int32_t)text_next(text, &index)) != 0;
}

static utf8proc_option_t unicode_options(NSStringCompareOptions options, UTF32Char character)
{
    utf8proc_option_t result = 0;
    if (!(options & NSLiteralSearch) || (options & NSDiacriticInsensitiveSearch))
        result |= UTF8PROC_DECOMPOSE;
    if (options & NSCaseInsensitiveSearch)
        result |= UTF8PROC_CASEFOLD;
    bool is_width_variant = character >= 0xff00 && character <= 0xffef;
    if ((options & NSWidthInsensitiveSearch) && is_width_variant)
        result |= UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT;
    return result;
}

/* Marks go into the cluster in their canonical order. */
static void add_to_cluster(Folder *folder, int32_t character)
{
    int rank = combining_class(character);
    if (rank && (folder->options & NSDiacriticInsensitiveSearch))
        return;
    int at = folder->count++;
    if (rank && !(folder->options & NSLiteralSearch))
        for (; at > 0 && combining_class(folder->cluster[at - 1]) > rank; at--)
            folder->cluster[at] = folder->cluster[at - 1];
    folder->cluster[at] = character;
}

static void fold_character(Folder *folder)
{
    UTF32Char character = text_next(folder->text, &folder->index);
    if (character < 0x80) {
        bool is_lowered = (folder->options & NSCaseInsensitiveSearch) && character - 'A' < 26;
        folder->cluster[folder->count++] = (int32_t)character + (is_lowered ? 'a' - 'A' : 0);
        return;
    }
    int32_t expansion[LONGEST_EXPANSION];
    ssize_t count = utf8proc_decompose_char((int32_t)character, expansion, LONGEST_EXPANSION,
                                            unicode_options(folder->options, character), NULL);
    for (ssize_t i = 0; i < count; i++)
        add_to_cluster(folder, expansion[i]);
}

static bool marks_join(NSStringCompareOptions options)
{
    return !(options & NSLiteralSearch) || (options & NSDiacriticInsensitiveSearch);
}

static int32_t folder_peek(Folder *folder)
{
    while (folder->position == folder->count) {
        if (folder->index == folder->text.length)
            return END;
        folder->position = 0;
        folder->count = 0;
        do
            fold_character(folder);
        while (marks_join(folder->options) && folder->count + LONGEST_EXPANSION <= CLUSTER_SIZE &&
               has_mark_at(folder->text, folder->index));
    }
    return folder->cluster[folder->position];
}

static int32_t folder_next(Folder *folder)
{
    int32_t character = folder_peek(folder);
    folder->position += character != END;
    return character;
}

static bool is_between_clusters(const Folder *folder)
{
    return folder->position == folder->count;
}

void text_fold(TextBuffer *result, Text text, NSStringCompareOptions options)
{
    Folder folder;
    folder_start(&folder, text, options);
    while (folder_peek(&folder) != END)
        buffer_append_character(result, (UTF32Char)folder_next(&folder));
}

#pragma mark - Comparing

static bool is_at_digit(Folder *folder)
{
    return folder_peek(folder) >= '0' && folder_peek(folder) <= '9';
}

/* Orders two runs of digits by value, however long they are. */
static NSComparisonResult compare_numbers(Folder *first, Folder *second)
{
    while (folder_peek(first) == '0')
        folder_next(first);
    while (folder_peek(second) == '0')
        folder_next(second);
    NSComparisonResult order = NSOrderedSame;
    while (is_at_digit(first) && is_at_digit(second)) {
        int32_t left = folder_next(first);
        int32_t right = folder_next(second);
        order = order ?: ORDER_OF(left, right);
    }
    return ORDER_OF(is_at_digit(first), is_at_digit(second)) ?: order;
}

static NSComparisonResult compare_folded(Text first, Text second, NSStringCompareOptions options)
{
    Folder left;
    Folder right;
    folder_start(&left, first, options);
    folder_start(&right, second, options);
    for (;;) {
        if ((options & NSNumericSearch) && is_at_digit(&left) && is_at_digit(&right)) {
            NSComparisonResult order = compare_numbers(&left, &right);
            if (order != NSOrderedSame)
                return order;
            continue;
        }
        int32_t from_left = folder_next(&left);
        int32_t from_right = folder_next(&right);
        if (from_left != from_right || from_left == END)
            return ORDER_OF(from_left, from_right);
    }
}

static NSComparisonResult compare_units(Text first, Text second)
{
    NSUInteger common = MIN(first.length, second.length);
    for (NSUInteger i = 0; i < common; i++)
        if (text_unit(first, i) != text_unit(second, i))
            return ORDER_OF(text_unit(first, i), text_unit(second, i));
    return ORDER_OF(first.length, second.length);
}

static bool units_suffice(Text first, Text second, NSStringCompareOptions options)
{
    return !(options & folding_options) &&
           ((options & NSLiteralSearch) || (!first.is_wide && !second.is_wide));
}

NSComparisonResult text_compare(Text first, Text second, NSStringCompareOptions options)
{
    if (units_suffice(first, second, options) && !(options & NSNumericSearch))
        return compare_units(first, second);
    NSComparisonResult order = compare_folded(first, second, options);
    return order == NSOrderedSame && (options & NSForcedOrderingSearch)
               ? compare_units(first, second)
               : order;
}

NSUInteger text_common_prefix(Text first, Text second, NSStringCompareOptions options)
{
    Folder left;
    Folder right;
    folder_start(&left, first, options);
    folder_start(&right, second, options);
    NSUInteger length = 0;
    while (folder_peek(&left) != END && folder_next(&left) == folder_next(&right))
        if (is_between_clusters(&left) && is_between_clusters(&right))
            length = left.index;
    return length;
}

#pragma mark - Finding

/* The length of the match that starts at index, or 0. A match never splits a cluster. */
static NSUInteger match_at(Text text, NSUInteger index, Text wanted, NSStringCompareOptions options)
{
    Text rest = text_between(text, index, text.length);
    if (units_suffice(text, wanted, options))
        return wanted.length <= rest.length &&
                       text_equal(text_between(rest, 0, wanted.length), wanted)
                   ? wanted.length
                   : 0;
    Folder left;
    Folder right;
    folder_start(&left, rest, options);
    folder_start(&right, wanted, options);
    while (folder_peek(&right) != END)
        if (folder_next(&left) != folder_next(&right))
            return 0;
    bool starts_in_cluster = index > 0 && (text_has_pair_at(text, index - 1) ||
                                           (marks_join(options) && has_mark_at(text, index)));
    return is_between_clusters(&left) && !starts_in_cluster ? left.index : 0;
}

static NSRange find_forwards(Text text, Text wanted, NSStringCompareOptions options)
{
    bool is_anchored = options & NSAnchoredSearch;
    if (!is_anchored && !text.is_wide && !wanted.is_wide && !(options & folding_options)) {
        const char *found = memmem(text.units, text.length, wanted.units, wanted.length);
        return found ? NSMakeRange((NSUInteger)(found - (const char *)text.units), wanted.length)
                     : not_found;
    }
    for (NSUInteger index = 0; index < (is_anchored ? 1 : text.length); index++) {
        NSUInteger length = match_at(text, index, wanted, options);
        if (length > 0)
            return NSMakeRange(index, length);
    }
    return not_found;
}

static NSRange find_backwards(Text text, Text wanted, NSStringCompareOptions options)
{
    bool is_anchored = options & NSAnchoredSearch;
    NSUInteger reach = is_anchored ? MIN(text.length, wanted.length * CLUSTER_SIZE) : text.length;
    for (NSUInteger index = text.length; index-- > text.length - reach;) {
        NSUInteger length = match_at(text, index, wanted, options);
        if (length > 0 && (!is_anchored || index + length == text.length))
            return NSMakeRange(index, length);
    }
    return not_found;
}

NSRange text_find(Text text, Text wanted, NSStringCompareOptions options)
{
    if (text.length == 0 || wanted.length == 0)
        return not_found;
    return options & NSBackwardsSearch ? find_backwards(text, wanted, options)
                                       : find_forwards(text, wanted, options);
}

NSUInteger text_replace_all(TextBuffer *result, Text text, Text wanted, Text replacement,
                            NSStringCompareOptions options)
{
    bool is_backwards = options & NSBackwardsSearch;
    ON_EXIT(memory_release_variable) NSMutableData *found = [NSMutableData new];
    NSRange rest = {0, text.length};
    NSRange match;
    while ((match = text_find(text_slice(text, rest), wanted, options)).length > 0) {
        match.location += rest.location;
        [found appendBytes:&match length:sizeof match];
        rest = is_backwards ? NSMakeRange(0, match.location)
                            : NSMakeRange(NSMaxRange(match), text.length - NSMaxRange(match));
        if (options & NSAnchoredSearch)
            break;
    }

    const NSRange *matches = found.bytes;
    NSUInteger count = found.length / sizeof *matches;
    NSUInteger copied = 0;
    for (NSUInteger i = 0; i < count; i++) {
        match = matches[is_backwards ? count - 1 - i : i];
        buffer_append(result, text_between(text, copied, match.location));
        buffer_append(result, replacement);
        copied = NSMaxRange(match);
    }
    buffer_append(result, text_between(text, copied, text.length));
    return count;
}
