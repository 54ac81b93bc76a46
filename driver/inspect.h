/* "isacc inspect": its options, and the command itself. */
#ifndef DRIVER_INSPECT_H
#define DRIVER_INSPECT_H

#include "driver/words.h"

typedef struct {
    const char *format; /* text, json, dot or svg; NULL until settled. */
    const char *color;  /* auto, always or never. */
    Words classes;      /* For --send, the receiver's. */
    const char *selector;
    bool is_class_method;
    bool wants_all;
    bool checks;
    bool at_exit;
    Words build_arguments; /* All that is not inspect's own. */
    Words program_arguments;
} Inspection;

/* Fills in a zeroed inspection. False after a reported error. */
bool inspection_parse(Inspection *inspection, Words arguments);
/* Settles the format, which the output's suffix may choose. False after a reported error. */
bool inspection_choose_format(Inspection *inspection, const char *output);

/* Returns the exit status. */
int inspect_command(Words arguments);

#endif
