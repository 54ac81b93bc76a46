/* Messages whose meaning the compiler knows: performSelector:, +initialize, and those that fill a
 * container. */
#include <string.h>

#include "sema/warnings/topics.h"

static void check_performed_result(Checker *checker, const Expression *message, Name selector)
{
    Type *receiver = message->left->type;
    Lookup lookup = {.class = type_is_object_pointer(receiver) ? receiver->base->class : NULL,
                     .side = SIDE_INSTANCE};
    const Method *method = lookup.class != NULL ? lookup_method(checker, lookup, selector) : NULL;
    if (method != NULL &&
        (method->type->base->kind == TYPE_RECORD || method->type->base->kind == TYPE_VECTOR))
        warn_at(checker, message->location, "objc-unsafe-perform-selector",
                "'%s' is incompatible with selectors that return a '%s'", message->name,
                describe(checker, method->type->base));
}

static void check_performed_ownership(Checker *checker, const Expression *message, Name selector)
{
    MethodList methods = pool_methods(checker, SIDE_INSTANCE, selector);
    if (methods.count == 0)
        methods = pool_methods(checker, SIDE_CLASS, selector);
    if (methods.count > 0 && methods.items[0]->type->returns_retained) {
        error_at(checker, message->location,
                 "performSelector names a selector which retains the object");
        note_at(checker, methods.items[0]->location, "method '%s' declared here", selector);
    }
}

void warn_of_perform_selector(Checker *checker, const Expression *message)
{
    const Method *method = message->send->method;
    if (!string_matches(message->name, "performSelector: performSelector:withObject: "
                                       "performSelector:withObject:withObject:") ||
        method->side != SIDE_INSTANCE || message->left->kind == EXPRESSION_TYPE ||
        !type_is_object_pointer(method->type->base))
        return;
    const Expression *selector = as_written(message->arguments.items[0]);
    if (selector->kind == EXPRESSION_SELECTOR) {
        check_performed_result(checker, message, selector->name);
        if (checker->options->arc)
            check_performed_ownership(checker, message, selector->name);
    } else if (checker->options->arc) {
        warn_at(checker, message->location, "arc-performSelector-leaks",
                "performSelector may cause a leak because its selector is unknown");
    }
}

void warn_of_initialize_call(Checker *checker, const Expression *message)
{
    const Method *method = message->send->method;
    const Method *sender = current_method(checker);
    if (strcmp(message->name, "initialize") != 0 || method->side != SIDE_CLASS)
        return;
    bool is_misplaced = message->send->is_super ? sender->selector != message->name
                                                : message->left->kind == EXPRESSION_TYPE &&
                                                      message->left->type->class == method->class;
    if (is_misplaced)
        warn_at(checker, message->location, "explicit-initialize-call",
                "explicit call to +initialize results in duplicate call to +initialize");
}

/* The argument that a message adds to its receiver, or NULL. */
static const Expression *added_object(const Expression *message)
{
    if (string_matches(message->name,
                       "addObject: insertObject:atIndex: setObject:atIndexedSubscript: "
                       "setObject:forKey: setObject:forKeyedSubscript: setValue:forKey:"))
        return message->arguments.items[0];
    return strcmp(message->name, "replaceObjectAtIndex:withObject:") == 0
               ? message->arguments.items[1]
               : NULL;
}

void warn_of_circular_container(Checker *checker, const Expression *expression)
{
    const Expression *send =
        expression->kind == EXPRESSION_ASSIGN ? as_written(expression->left) : expression;
    bool is_subscript = send->kind == EXPRESSION_ACCESSOR && send->arguments.count > 0;
    const Expression *object = is_subscript                       ? expression->right
                               : send->kind == EXPRESSION_MESSAGE ? added_object(send)
                                                                  : NULL;
    if (object == NULL)
        return;
    const Expression *container = as_written(send->left);
    object = as_written(object);
    bool is_same = container->kind == object->kind &&
                   ((object->kind == EXPRESSION_NAME && object->symbol == container->symbol) ||
                    (object->kind == EXPRESSION_IVAR && object->ivar == container->ivar));
    Type *type = container->type;
    if (is_same && (is_kind_of(type, "NSMutableArray") || is_kind_of(type, "NSMutableDictionary") ||
                    is_kind_of(type, "NSMutableSet") || is_kind_of(type, "NSMutableOrderedSet")))
        warn_at(checker, send->location, "objc-circular-container",
                "adding '%s' to '%s' might cause circular dependency in container", object->name,
                object->name);
}
