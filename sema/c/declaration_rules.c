/* C's rules for a declaration that have no bearing on its type. The C compiler could not be left to
 * apply them, since a declaration that nothing names is not written into the C. */
#include <string.h>

#include "sema/checker.h"

static const char *storage_complaint(const Declarator *declarator, unsigned storage, bool is_local)
{
    const Symbol *symbol = declarator->symbol;
    unsigned classes = storage & (STORAGE_TYPEDEF | STORAGE_EXTERN | STORAGE_STATIC | STORAGE_AUTO |
                                  STORAGE_REGISTER);
    unsigned local_only = STORAGE_AUTO | (declarator->asm_label == NULL ? STORAGE_REGISTER : 0);
    if ((classes & (classes - 1)) != 0)
        return "a declaration can have only one storage class";
    if (!is_local && (storage & local_only) && symbol->kind == SYMBOL_VARIABLE)
        return "illegal storage class on file-scoped variable";
    if (is_local && symbol->kind == SYMBOL_FUNCTION && (storage & STORAGE_STATIC))
        return "function declared in block scope cannot have 'static' storage class";
    if (is_local && (storage & STORAGE_EXTERN) && declarator->initializer != NULL)
        return "declaration of block scope identifier with linkage cannot have an initializer";
    if (symbol->is_automatic && (storage & STORAGE_THREAD_LOCAL))
        return "a thread-local variable in a function must be static or extern";
    if (symbol->kind != SYMBOL_VARIABLE && (storage & STORAGE_THREAD_LOCAL))
        return "only a variable can be thread-local";
    if (symbol->is_constexpr && declarator->initializer == NULL)
        return "constexpr variable must be initialized by a constant expression";
    if (symbol->kind != SYMBOL_VARIABLE && (storage & STORAGE_CONSTEXPR))
        return "'constexpr' can only be used in variable declarations";
    if (symbol->kind != SYMBOL_FUNCTION && (storage & STORAGE_INLINE))
        return "'inline' can only appear on functions";
    if (symbol->kind != SYMBOL_FUNCTION && (storage & STORAGE_NORETURN))
        return "'_Noreturn' can only appear on functions";
    return NULL;
}

static const char *type_complaint(const Checker *checker, const Symbol *symbol, unsigned storage)
{
    Type *type = symbol->type;
    if (symbol->kind == SYMBOL_VARIABLE && !symbol->is_automatic && type_is_variable_length(type))
        return "a variable length array cannot have static storage";
    if (symbol->kind == SYMBOL_VARIABLE && symbol->has_linkage && type->kind == TYPE_VOID &&
        !(storage & STORAGE_EXTERN))
        return "variable has incomplete type 'void'";
    if (type->is_variadic && type->parameters.count == 0 && !checker->options->c23 &&
        attribute_find(symbol->attributes, "overloadable") == NULL)
        return "ISO C requires a named parameter before '...'";
    return NULL;
}

static void check_main(Checker *checker, const Symbol *main, Type *type, Location location)
{
    static const char *const ordinals[] = {"first", "second", "third"};
    if (main->is_internal)
        warn_at(checker, location, "main", "'main' should not be declared static");
    if (!type_compatible(type->base, type_scalar(SCALAR_INT)))
        warn_at(checker, location, "main-return-type", "return type of 'main' is not 'int'");
    if (type->has_prototype && type->parameters.count == 1)
        warn_at(checker, location, "main", "only one parameter on 'main' declaration");
    for (unsigned index = 0; index < type->parameters.count && index < 3; index++) {
        Type *given = type->parameters.items[index]->type;
        bool is_list = given->kind == TYPE_POINTER && given->base->kind == TYPE_POINTER &&
                       strcmp(type_facts(given->base->base)->spelling, "char") == 0;
        if (index == 0 ? !type_compatible(given, type_scalar(SCALAR_INT)) : !is_list)
            error_at(checker, location, "%s parameter of 'main' must be of type '%s'",
                     ordinals[index], index == 0 ? "int" : "char **");
    }
}

void warn_of_folded_length(Checker *checker, const Declarator *declarator)
{
    for (unsigned index = declarator->derivations.count; index-- > 0;) {
        const Derivation *derivation = declarator->derivations.items[index];
        const Expression *length = derivation->length;
        if (length != NULL && length->type != NULL && !constant_is_number(length) &&
            constant_is_foldable(length)) {
            warn_at(checker, declarator->word.location, "gnu-folding-constant",
                    "variable length array folded to constant array as an extension");
            return;
        }
    }
}

/* Each file has a copy of an inline definition, and so of its statics. */
static bool is_in_inline_definition(Checker *checker)
{
    const Function *function = checker->body->function;
    const Symbol *symbol = function->is_block ? NULL : scope_find(checker, function->name);
    return symbol != NULL && symbol->is_inline_only && !symbol->is_internal;
}

static void warn_of_variable(Checker *checker, const Declarator *declarator, unsigned storage)
{
    const Symbol *variable = declarator->symbol;
    Location location = declarator->word.location;
    if ((storage & STORAGE_EXTERN) && !(storage & STORAGE_PRIVATE) && declarator->initializer)
        warn_at(checker, location, "extern-initializer", "'extern' variable has an initializer");
    if ((storage & STORAGE_STATIC) && checker->body != NULL && is_in_inline_definition(checker) &&
        !(type_innermost_element(variable->type)->qualifiers & QUALIFIER_CONST))
        warn_at(checker, location, "static-local-in-inline",
                "non-constant static local variable in inline function may be different in "
                "different files");
    if (!variable->is_automatic || declarator->initializer != NULL)
        warn_of_folded_length(checker, declarator);
}

void check_declaration_rules(Checker *checker, const Specifiers *specifiers,
                             const Declarator *declarator)
{
    const Symbol *symbol = declarator->symbol;
    Location location = declarator->word.location;
    bool is_local = checker->scope->depth > FILE_SCOPE_DEPTH;
    const char *complaint = storage_complaint(declarator, specifiers->storage, is_local);
    if (complaint == NULL)
        complaint = type_complaint(checker, symbol, specifiers->storage);
    if (complaint != NULL)
        error_at(checker, location, "%s", complaint);
    else if (symbol->kind == SYMBOL_VARIABLE)
        warn_of_variable(checker, declarator, specifiers->storage);
    else if (symbol->kind == SYMBOL_TYPEDEF && !is_local)
        warn_of_folded_length(checker, declarator);
    else if (symbol->kind == SYMBOL_FUNCTION && strcmp(symbol->word.name, "main") == 0)
        check_main(checker, symbol, declarator->type, location);
}
