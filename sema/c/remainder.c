/* What sema does not check to the end. A file whose own code has none of it can pass -fsyntax-only
 * without cc, so in doubt a construct belongs here. Other files call leave_to_cc() too, where they
 * meet such a case on their way. */
#include <string.h>

#include "sema/checker.h"
#include "support/text.h"

void leave_to_cc(Checker *checker)
{
    checker->unit->needs_cc |= checker->is_in_user_code;
}

static bool starts_with_any(const char *name, const char *const *prefixes)
{
    while (*prefixes != NULL && !string_starts(name, *prefixes))
        prefixes++;
    return *prefixes != NULL;
}

static bool is_ordinary_type(Type *type)
{
    enum { LARGEST_SURE_LENGTH = 1 << 20 };
    if ((type->qualifiers & (QUALIFIER_ATOMIC | QUALIFIER_RESTRICT)) || type->expression != NULL)
        return false;
    switch (type->kind) {
    case TYPE_UNKNOWN:
    case TYPE_COMPLEX:
    case TYPE_VECTOR:
    case TYPE_OBJECT:
        return false;
    case TYPE_INTEGER:
    case TYPE_FLOATING:
        return type_facts(type)->encoding != ' ' &&
               (type->kind == TYPE_FLOATING || type_size(type) <= 8);
    case TYPE_ENUM:
        return type->record->is_complete || type->record->is_fixed;
    case TYPE_RECORD:
        return type->record->is_complete && !type_needs_destruction(type);
    case TYPE_ARRAY:
        return type->length != LENGTH_VARIABLE && type->length < LARGEST_SURE_LENGTH &&
               type_size(type->base) < LARGEST_SURE_LENGTH && type->base->alignment == 0 &&
               !type_needs_destruction(type) && is_ordinary_type(type->base);
    default:
        return true;
    }
}

void review_type(Checker *checker, Type *type)
{
    if (checker->is_in_user_code && !is_ordinary_type(type))
        leave_to_cc(checker);
}

/* Operands that are compared, or chosen between. */
static bool mix_quietly(Checker *checker, const Expression *first, const Expression *second)
{
    Type *left = value_type(checker, first);
    Type *right = value_type(checker, second);
    if (type_is_pointer(left) != type_is_pointer(right))
        return constant_is_null(type_is_pointer(left) ? second : first);
    return left->kind != TYPE_POINTER || type_is_retainable(left) ||
           left->base->kind == TYPE_VOID || right->base->kind == TYPE_VOID ||
           pointees_alike(left->base, right->base);
}

static bool is_ordinary_expression(Checker *checker, const Expression *expression)
{
    Operator operation = expression->operation;
    switch (expression->kind) {
    case EXPRESSION_ALIGNOF:
    case EXPRESSION_GENERIC:
    case EXPRESSION_LABEL:
    case EXPRESSION_OFFSETOF:
    case EXPRESSION_TYPE_BUILTIN:
        return false;
    case EXPRESSION_CHARACTER:
        return expression->characters->count == 1;
    case EXPRESSION_UNARY:
        return operation != OPERATOR_REAL && operation != OPERATOR_IMAGINARY &&
               expression->type->kind != TYPE_VOID;
    case EXPRESSION_BINARY:
        return operation < OPERATOR_LESS || operation > OPERATOR_NOT_EQUAL ||
               mix_quietly(checker, expression->left, expression->right);
    case EXPRESSION_ASSIGN:
        return operation == OPERATOR_NONE || type_is_arithmetic(expression->right->type);
    case EXPRESSION_CONDITIONAL:
        return mix_quietly(checker, expression->left ? expression->left : expression->condition,
                           expression->right);
    default:
        return true;
    }
}

void review_expression(Checker *checker, const Expression *expression)
{
    if (checker->is_in_user_code && !checker->unit->needs_cc &&
        (!is_ordinary_type(expression->type) || !is_ordinary_expression(checker, expression)))
        leave_to_cc(checker);
}

/* The others are Objective-C's own, or do not reach the C. */
void review_attributes(Checker *checker, AttributeList attributes)
{
    static const char *const harmless[] = {"objc_", "ns_", "deprecated", "unavailable", NULL};
    for_each (attribute, attributes) {
        bool is_unused = strcmp(attribute->name, "unused") == 0 && attribute->arguments == NULL;
        if (!is_unused && !starts_with_any(attribute->name, harmless))
            leave_to_cc(checker);
    }
}

void review_declaration(Checker *checker, const Specifiers *specifiers,
                        const Declarator *declarator)
{
    static const char *const reserved[] = {"isacc", "objc_",  "_objc", "OBJC_",
                                           "__",    "_Block", "_NS",   NULL};
    const Symbol *symbol = declarator->symbol;
    unsigned storage = specifiers->storage;
    if (symbol->kind == SYMBOL_FUNCTION && (storage & STORAGE_STATIC))
        storage &= ~STORAGE_INLINE;
    bool is_local = checker->scope->depth > FILE_SCOPE_DEPTH;
    if ((storage & ~(STORAGE_TYPEDEF | STORAGE_EXTERN | STORAGE_STATIC)) ||
        declarator->asm_label != NULL || (is_local && symbol->has_linkage) ||
        (!is_local && starts_with_any(symbol->word.name, reserved)))
        leave_to_cc(checker);
    if (symbol->kind != SYMBOL_TYPEDEF || symbol->type->kind != TYPE_RECORD)
        review_type(checker, symbol->type);
}

void review_derivation(Checker *checker, const Derivation *derivation, Type *type)
{
    bool is_decorated_array = derivation->kind == DECLARATOR_ARRAY &&
                              (derivation->qualifiers != 0 || derivation->is_static);
    bool is_old_style = !derivation->has_prototype && derivation->parameters.count > 0;
    if (is_decorated_array || is_old_style || (derivation->qualifiers & QUALIFIER_RESTRICT))
        leave_to_cc(checker);
    review_type(checker, type);
}

void review_statement(Checker *checker, const Statement *statement)
{
    const Statement *first = statement->first;
    bool is_ordinary = true;
    switch (statement->kind) {
    case STATEMENT_ASM:
    case STATEMENT_LOCAL_LABELS:
        is_ordinary = false;
        break;
    case STATEMENT_EMPTY:
    case STATEMENT_LABEL:
        is_ordinary = statement->attributes.count == 0;
        break;
    case STATEMENT_GOTO:
        is_ordinary = statement->value == NULL;
        break;
    case STATEMENT_FOR_IN:
        is_ordinary = first->kind == STATEMENT_DECLARATION || first->value->kind == EXPRESSION_NAME;
        break;
    case STATEMENT_FOR:
        if (first != NULL && first->kind == STATEMENT_DECLARATION) {
            const Specifiers *specifiers = first->declaration->specifiers;
            is_ordinary = specifiers != NULL && specifiers->storage == 0 &&
                          first->declaration->declarators.count > 0;
        }
        break;
    default:
        break;
    }
    if (!is_ordinary)
        leave_to_cc(checker);
}
