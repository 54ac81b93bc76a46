/* Formats: all of printf's conversions and positions, with %@, %C and %S. */
#import "strings/text.h"

void buffer_append_arguments(TextBuffer *buffer, NSString *format, va_list arguments);
void buffer_append_format(TextBuffer *buffer, NSString *format, ...) NS_FORMAT_FUNCTION(2, 3);

/* The locale in which numbers are written and read, whatever the program has chosen. */
locale_t format_locale(void);
