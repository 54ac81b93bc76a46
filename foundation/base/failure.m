/* Raising exceptions in the forms that Apple's classes use. */
#import "base/internal.h"

static NORETURN void raise_reason(NSExceptionName name, NSString *reason)
{
    @throw [NSException exceptionWithName:name reason:reason userInfo:nil];
}

static NSString *formatted(NSString *format, va_list arguments)
{
    return [[[NSString alloc] initWithFormat:format arguments:arguments] autorelease];
}

void raise_exception(NSExceptionName name, NSString *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    NSString *reason = formatted(format, arguments);
    va_end(arguments);
    raise_reason(name, reason);
}

NSString *method_name(id receiver, SEL selector)
{
    return [NSString stringWithFormat:@"%c[%s %s]", object_isClass(receiver) ? '+' : '-',
                                      object_getClassName(receiver), sel_getName(selector)];
}

void raise_invalid(id receiver, SEL selector, NSString *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    NSString *reason = formatted(format, arguments);
    va_end(arguments);
    raise_exception(NSInvalidArgumentException, @"*** %@: %@", method_name(receiver, selector),
                    reason);
}

void raise_range(id receiver, SEL selector, NSString *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    NSString *reason = formatted(format, arguments);
    va_end(arguments);
    raise_exception(NSRangeException, @"*** %@: %@", method_name(receiver, selector), reason);
}

void raise_abstract(id receiver, SEL selector)
{
    raise_exception(NSInvalidArgumentException,
                    @"*** -%s only defined for abstract class.  Define %@!", sel_getName(selector),
                    method_name(receiver, selector));
}

void isacc_assertion_failed(const char *function, const char *file, int line, NSString *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    NSString *reason = formatted(format, arguments);
    va_end(arguments);
    NSLog(@"*** Assertion failure in %s, %s:%d", function, basename(file), line);
    raise_reason(NSInternalInconsistencyException, reason);
}
