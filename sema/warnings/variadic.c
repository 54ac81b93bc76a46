/* The parameter from which va_start finds the variable arguments. */
#include "sema/warnings/topics.h"

void warn_of_variadic_start(Checker *checker, const Expression *call)
{
    if (!string_matches(library_name(call), "va_start") || call->arguments.count != 2 ||
        checker->body == NULL)
        return;
    Type *function = checker->body->function->type;
    const Symbol *named = symbol_named(call->arguments.items[1]);
    if (named == NULL || !function->is_variadic || function->parameters.count == 0)
        return;
    Location where = call->arguments.items[1]->location;
    if (named != list_last(function->parameters))
        warn_at(checker, where, "varargs", "'va_start' needs the last named parameter");
    else if (type_is_promotable(named->type) && named->type->kind != TYPE_ENUM)
        warn_at(checker, where, "varargs",
                "'va_start' is undefined after a parameter of the promotable type '%s'",
                describe(checker, named->type));
}
