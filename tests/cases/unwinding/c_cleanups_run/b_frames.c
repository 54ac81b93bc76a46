#include <pthread.h>
#include <stdio.h>

static void announce(void *text)
{
    puts(text);
}

static void announce_variable(const char **text)
{
    puts(*text);
}

void call_between_cleanups(void (*function)(void))
{
    __attribute__((cleanup(announce_variable), unused)) const char *text = "attribute";
    pthread_cleanup_push(announce, "pushed");
    function();
    pthread_cleanup_pop(0);
}
