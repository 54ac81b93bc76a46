/* Calls of the C library that write more than an array holds. */
#include <string.h>

#include "sema/warnings/topics.h"

long room_in(const Expression *destination)
{
    const Symbol *array = symbol_named(destination);
    if (array == NULL || array->type->kind != TYPE_ARRAY || array->type->length <= 0 ||
        type_is_variable_length(array->type))
        return 0;
    return type_size(array->type);
}

static void check_size(Checker *checker, const Expression *call, const Expression *size)
{
    long room = room_in(call->arguments.items[0]);
    __int128 count = 0;
    if (room > 0 && known_integer(size, &count) && count > room)
        warn_if_reached(
            checker, call, call->location, "fortify-source",
            "'%s' may overflow; destination buffer has size %ld, but size argument is %s",
            library_name(call), room, number_text(checker, count));
}

static void check_copied_string(Checker *checker, const Expression *call)
{
    long room = room_in(call->arguments.items[0]);
    const Expression *string = as_written(call->arguments.items[1]);
    if (room == 0 || string->kind != EXPRESSION_STRING || is_folded(string))
        return;
    long length = 0;
    while (length < string->characters->count && string->characters->units[length] != 0)
        length++;
    if (length >= room)
        warn_if_reached(checker, call, call->location, "fortify-source",
                        "'strcpy' will always overflow; destination buffer has size %ld, but the "
                        "source string has length %ld (including NUL byte)",
                        room, length + 1);
}

static void check_appended_size(Checker *checker, ExpressionList arguments)
{
    const Expression *size = without_casts(arguments.items[2]);
    if (size->kind != EXPRESSION_SIZEOF || size->left == NULL || symbol_named(size->left) == NULL)
        return;
    if (are_same_place(size->left, arguments.items[0]) ||
        are_same_place(size->left, arguments.items[1]))
        warn_at(checker, size->location, "strncat-size",
                "the size argument of 'strncat' is to be the room that is left in the destination, "
                "less one for the NUL");
}

void warn_of_overflow(Checker *checker, const Expression *call)
{
    const char *name = library_name(call);
    ExpressionList arguments = call->arguments;
    if (arguments.count >= 3 &&
        string_matches(name, "memset memcpy memmove strncpy strncat snprintf"))
        check_size(checker, call, arguments.items[strcmp(name, "snprintf") == 0 ? 1 : 2]);
    if (arguments.count == 2 && strcmp(name, "strcpy") == 0)
        check_copied_string(checker, call);
    if (arguments.count == 3 && strcmp(name, "strncat") == 0)
        check_appended_size(checker, arguments);
}

void warn_of_printed_length(Checker *checker, const Expression *call, long least_length)
{
    const char *name = library_name(call);
    __int128 room = 0;
    if (strcmp(name, "sprintf") == 0)
        room = room_in(call->arguments.items[0]);
    else if (strcmp(name, "snprintf") != 0 || call->arguments.count < 2 ||
             !known_integer(call->arguments.items[1], &room))
        return;
    bool is_bounded = strcmp(name, "snprintf") == 0;
    if (room > 0 && least_length >= room)
        warn_if_reached(checker, call, call->location,
                        is_bounded ? "format-truncation" : "format-overflow",
                        "'%s' will always %s; the size is %s, but the format string expands to at "
                        "least %ld",
                        name, is_bounded ? "be truncated" : "overflow", number_text(checker, room),
                        least_length + 1);
}
