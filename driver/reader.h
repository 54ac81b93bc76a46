/* Walks the words of a command line, for the functions that each know one family of options. */
#ifndef DRIVER_READER_H
#define DRIVER_READER_H

#include "driver/invocation.h"
#include "driver/report.h"

typedef struct {
    Invocation *invocation;
    Words arguments;
    unsigned next;
    const char *word;     /* The one being read. */
    const char *language; /* The -x in force. */
    bool is_wrapped;      /* The word came after -Xclang, and so does its argument. */
    bool has_failed;
} Reader;

#define reader_refuse(reader, ...) ((reader)->has_failed = !report_error(__VA_ARGS__))

/* Expands response files. False after a reported error. */
bool reader_start(Reader *reader, Invocation *invocation, Words arguments);

/* Whether the word matches, as for string_matches(). */
bool reader_is(const Reader *reader, const char *patterns);

/* The word, with any -Xclang before it. */
Words reader_as_typed(const Reader *reader);

/* Takes the word after it, whose absence is an error. */
const char *reader_next(Reader *reader);

/* The value of "-oVALUE" or "-o VALUE", or NULL if the word is another option. */
const char *reader_value(Reader *reader, const char *option);

void reader_add_input(Reader *reader, InputKind kind, const char *text);

#endif
