/* The names of classes and protocols: finding them, @class and @compatibility_alias. */
#include "sema/objc/rules/rules.h"

/* An alias and a typedef can name a class too. */
static Class *find_class(Checker *checker, Name name)
{
    const Symbol *symbol = scope_find(checker, name);
    return symbol != NULL && symbol->type->kind == TYPE_OBJECT ? symbol->type->class : NULL;
}

Class *declare_class(Checker *checker, Word word)
{
    Class *class = find_class(checker, word.name);
    if (class != NULL)
        return class;
    class = arena_new(checker->arena, Class, .word = word, .runtime_name = word.name);
    Type *type = arena_new(checker->arena, struct Type, .kind = TYPE_OBJECT, .class = class);
    class->symbol =
        arena_new(checker->arena, Symbol, .kind = SYMBOL_CLASS, .word = word, .type = type);
    declare_once(checker, class->symbol);
    return class;
}

Class *require_class(Checker *checker, Word word, const char *purpose)
{
    Class *class = find_class(checker, word.name);
    if (class != NULL && class->is_defined)
        return class;
    error_at(checker, word.location, "cannot find interface declaration for '%s', %s%s", word.name,
             purpose, scope_advice(checker, word.name, true));
    if (class != NULL && class->word.location.line != NULL)
        note_at(checker, class->word.location, "forward declaration of class here");
    return NULL;
}

Protocol *declare_protocol(Checker *checker, Word word)
{
    Protocol *protocol = table_get(&checker->protocols, word.name);
    if (protocol == NULL) {
        protocol = arena_new(checker->arena, Protocol, .word = word, .runtime_name = word.name);
        table_set(checker->arena, &checker->protocols, word.name, protocol);
    }
    return protocol;
}

Protocol *require_protocol(Checker *checker, Word word)
{
    Protocol *protocol = table_get(&checker->protocols, word.name);
    if (protocol != NULL)
        return protocol;
    Suggestion suggestion = {.typed = word.name};
    for (unsigned index = 0; index < checker->protocols.capacity; index++) {
        if (checker->protocols.entries[index].key != NULL)
            suggestion_consider(&suggestion, checker->protocols.entries[index].key);
    }
    const char *import = checker->protocols.count == 0 ? suggestion_import(word.name) : NULL;
    error_at(checker, word.location, "cannot find protocol declaration for '%s'%s", word.name,
             import != NULL ? import : suggestion_text(checker->source, &suggestion));
    return NULL;
}

void declare_alias(Checker *checker, Word alias, Word named)
{
    const Class *class = find_class(checker, named.name);
    if (class == NULL)
        warn_at(checker, named.location, UNNAMED_WARNING,
                "cannot find interface declaration for '%s'", named.name);
    Symbol *symbol = arena_new(checker->arena, Symbol, .kind = SYMBOL_CLASS, .word = alias,
                               .type = class ? class->symbol->type : type_scalar(SCALAR_UNKNOWN));
    declare_once(checker, symbol);
}

void declare_forward_class(Checker *checker, const ForwardClass *forward)
{
    if (!check_forward_class_name(checker, forward->word))
        return;
    Class *class = declare_class(checker, forward->word);
    declare_type_parameters(checker, class, forward->word, forward->parameters, false);
    checker->type_parameters = (Table){0};
}
