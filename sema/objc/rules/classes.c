/* Mistakes in the heads of classes and protocols. */
#include "sema/objc/rules/rules.h"

static bool has_attribute(const Class *class, const char *name)
{
    return class != NULL && attribute_find(class->attributes, name) != NULL;
}

static void report_restricted(Checker *checker, const Class *class, Location location)
{
    error_at(checker, location,
             "cannot subclass '%s', which was declared with 'objc_subclassing_restricted'",
             class->superclass->word.name);
    note_at(checker, class->superclass->word.location, "class is declared here");
}

/* A subclass that is restricted itself may be declared, though never implemented. */
void check_superclass(Checker *checker, const Class *class, Word written)
{
    check_availability(checker, written.location, written.name, class->superclass->attributes);
    if (has_attribute(class->superclass, "objc_subclassing_restricted") &&
        !has_attribute(class, "objc_subclassing_restricted"))
        report_restricted(checker, class, class->word.location);
}

void check_adopted_protocol(Checker *checker, Protocol *protocol, Location location)
{
    ProtocolList closure = protocols_closure(checker, (ProtocolList){&protocol, 1, 1});
    for_each (adopted, closure) {
        if (adopted->is_defined)
            continue;
        warn_at(checker, location, UNNAMED_WARNING, "cannot find protocol definition for '%s'",
                protocol->word.name);
        note_at(checker, adopted->word.location, "protocol '%s' has no definition",
                adopted->word.name);
        return;
    }
}

/* A variable here is usually an ivar that lacks its braces. */
void check_c_declarations(Checker *checker, const Container *container)
{
    for_each (member, container->members) {
        if (member->kind == DECLARATION_FUNCTION)
            warn_at(checker, member->declarators.items[0]->word.location,
                    "function-def-in-objc-container",
                    "function definition inside an Objective-C container is deprecated");
        if (member->kind != DECLARATION_VARIABLES || (member->specifiers->storage & STORAGE_EXTERN))
            continue;
        for_each (declarator, member->declarators) {
            if (declarator->symbol != NULL && declarator->symbol->kind == SYMBOL_VARIABLE)
                error_at(checker, declarator->word.location,
                         "cannot declare variable inside @interface or @protocol");
        }
    }
}

bool check_forward_class_name(Checker *checker, Word word)
{
    const Symbol *symbol = scope_find(checker, word.name);
    if (symbol == NULL || symbol->kind != SYMBOL_TYPEDEF || symbol->type->kind != TYPE_OBJECT)
        return true;
    warn_at(checker, word.location, "objc-forward-class-redefinition",
            "redefinition of forward class '%s' of a typedef name of an object type is ignored",
            word.name);
    note_at(checker, symbol->word.location, "previous definition is here");
    return false;
}

static void check_root(Checker *checker, const Class *class)
{
    bool is_marked = has_attribute(class, "objc_root_class");
    if (class->superclass != NULL && is_marked) {
        error_at(checker, class->word.location,
                 "objc_root_class attribute may only be specified on a root class declaration");
    } else if (class->superclass == NULL && !is_marked && !class->has_lost_superclass) {
        warn_at(checker, class->word.location, "objc-root-class",
                "class '%s' defined without specifying a base class; add ': NSObject'",
                class->word.name);
    }
}

void check_implemented_class(Checker *checker, const Class *class, Word written)
{
    check_root(checker, class);
    if (has_attribute(class->superclass, "objc_subclassing_restricted") &&
        has_attribute(class, "objc_subclassing_restricted"))
        report_restricted(checker, class, written.location);
    if (has_attribute(class->superclass, "objc_runtime_visible"))
        error_at(checker, written.location,
                 "cannot implement subclass '%s' of a superclass '%s' that is only visible via the "
                 "Objective-C runtime",
                 class->word.name, class->superclass->word.name);
}

void check_protocol_expression(Checker *checker, const Protocol *protocol, Location location)
{
    if (attribute_find(protocol->members.attributes, "objc_non_runtime_protocol") != NULL) {
        error_at(checker, location,
                 "cannot use a protocol declared 'objc_non_runtime_protocol' in a @protocol "
                 "expression");
    }
}
