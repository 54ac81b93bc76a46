/* A struct with __weak members crosses a call as in clang: by its address, with those members
 * registered where it lies. The callee destroys an argument, and builds a result in a place whose
 * address comes before all other arguments, as for any result in memory. */
#include "codegen/writer.h"

Type *travelling_type(Writer *writer, Type *type)
{
    return type_travels_by_address(type) ? type_pointer(writer->arena, plain_type(writer, type))
                                         : type;
}

Code *result_place_parameter(Writer *writer, Type *result)
{
    return declare_as(writer, travelling_type(writer, result), code(writer, RESULT_PLACE));
}

Code *hand_over_by_address(Writer *writer, Type *type, Code *owned_lvalue)
{
    Code *steps = commas(writer);
    settle(writer, steps, type, owned_lvalue, "");
    return after_steps(writer, steps, code(writer, "&%p", owned_lvalue));
}

Code *take_from_address(Writer *writer, Type *type, Code *address)
{
    Code *steps = commas(writer);
    Code *place = code(writer, "*%p", address);
    Code *taken = hold(writer, steps, type, "taken", own(writer, type, (Value){.code = place}));
    append(writer, steps, destroy(writer, type, place));
    /* In C++ it is the caller who destroys an argument, which must then be harmless. */
    add(writer, steps, "__builtin_memset((void *)%p, 0, sizeof %p)", address, place);
    return after_steps(writer, steps, taken);
}

Code *return_of(Writer *writer, Type *type, Code *value)
{
    if (!type_travels_by_address(type))
        return code(writer, "return %p;", value);
    Code *place = code(writer, "*" RESULT_PLACE);
    Code *out = lines(writer);
    add(writer, out, "%p;", assign_whole(writer, type, place, value));
    settle(writer, out, type, place, ";");
    add(writer, out, "return " RESULT_PLACE ";");
    return out;
}
