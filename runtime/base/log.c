/* Messages on stderr, the variables that ask for them, and allocation that cannot fail. */
#include "runtime/base/log.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

struct options options;

/* Formats on the stack and skips stdio, so that it works with no memory left and after a fork. */
static void print_line(const char *format, va_list arguments)
{
    char text[2048];
    vsnprintf(text, sizeof text, format, arguments);
    dprintf(STDERR_FILENO, "objc[%d]: %s\n", getpid(), text);
}

void inform(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(format, arguments);
    va_end(arguments);
}

void fatal(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(format, arguments);
    va_end(arguments);
    abort();
}

void warn_for(uint8_t option, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(format, arguments);
    va_end(arguments);
    if (option == OPTION_FATAL)
        abort();
}

void *must_have(void *memory)
{
    if (!memory)
        fatal("out of memory");
    return memory;
}

void *allocate(size_t size)
{
    return must_have(calloc(1, size));
}

static enum option_value read_option(const char *variable)
{
    const char *value = secure_getenv(variable);
    if (!value)
        return OPTION_OFF;
    if (!strcasecmp(value, "fatal"))
        return OPTION_FATAL;
    bool is_on = !strcasecmp(value, "YES") || !strcasecmp(value, "1") ||
                 !strcasecmp(value, "true") || !strcasecmp(value, "on");
    return is_on ? OPTION_ON : OPTION_OFF;
}

static void describe_option(uint8_t value, const char *variable, const char *help)
{
    if (options.help)
        inform("%s: %s", variable, help);
    if (options.print_options && value)
        inform("%s is set", variable);
}

void options_read(void)
{
#define READ(field, variable, help) options.field = read_option(variable);
    EACH_OPTION(READ)
    if (options.help)
        inform("Objective-C runtime debugging. Set variable=YES to enable.");
#define DESCRIBE(field, variable, help) describe_option(options.field, variable, help);
    EACH_OPTION(DESCRIBE)
}
