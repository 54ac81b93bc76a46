/* What clang refuses or warns of in the declarations of classes. These checks only report: the
 * model and the C are the same without them. One that gives a bool gives false after an error that
 * leaves the declaration unusable. */
#ifndef SEMA_OBJC_RULES_RULES_H
#define SEMA_OBJC_RULES_RULES_H

#include "sema/checker.h"

/* ---- classes.c, ivars.c, generics.c ---- */

void check_superclass(Checker *checker, const Class *class, Word written);
void check_adopted_protocol(Checker *checker, Protocol *protocol, Location location);
void check_c_declarations(Checker *checker, const Container *container);
bool check_forward_class_name(Checker *checker, Word word);
void check_implemented_class(Checker *checker, const Class *class, Word written);
void check_protocol_expression(Checker *checker, const Protocol *protocol, Location location);

/* is_in_interface is false in an extension or an @implementation. */
void check_new_ivar(Checker *checker, const Class *class, const Field *field, bool is_in_interface);
/* For an ivar that is about to join its class. */
void check_preceding_ivar(Checker *checker, const Ivar *ivar);
void check_isa_use(Checker *checker, const Ivar *ivar, Location location);

/* A type argument or a bound states no qualifier. */
void check_plain_type(Checker *checker, const TypeName *written, const char *role);
bool check_type_arguments(Checker *checker, Type *object, TypeList arguments, Location location);
/* For NSArray<NSObject>, where a '*' is missing. */
void check_protocols_for_arguments(Checker *checker, Type *object, AngleEntries angles,
                                   Location location);
void check_repeated_parameters(Checker *checker, const Class *class, Word word,
                               AngleEntries entries, TypeList parameters, bool is_definition);

/* ---- methods.c, definitions.c, conformance.c, initializers.c, direct.c ---- */

void check_repeated_method(Checker *checker, const Method *method);
/* Before the method has inherited anything from the earlier one. */
void check_override(Checker *checker, const Method *method, const Method *earlier);
void check_method(Checker *checker, const Method *method);
void check_definitions(Checker *checker, const Implementation *implementation);
void check_completeness(Checker *checker, Implementation *implementation);

bool is_marked_designated(const Method *method);
void check_initializer_message(Checker *checker, const Expression *message,
                               const Receiver *receiver);
void check_initializer_body(Checker *checker, const Method *method);
void check_initializer_overrides(Checker *checker, const Implementation *implementation);

void check_direct_method(Checker *checker, const Method *method, MethodList overridden);
void check_direct_send(Checker *checker, const Receiver *receiver, const Method *method,
                       Location location);
void check_selector_expression(Checker *checker, Name selector, Location location);

/* For a message that has its send. */
void check_message_rules(Checker *checker, const Expression *message, const Receiver *receiver);

/* ---- properties.c, synthesis.c ---- */

/* Whether a value converts without a message, and is the same if it is a number. */
bool property_type_converts(Checker *checker, Type *to, Type *from);
/* Whether an inherited declaration's type covers the other. */
bool property_type_narrows(Checker *checker, Type *inherited, Type *own);
/* nullability is that of the words among the attributes. */
bool check_property_nullability(Checker *checker, const Property *property, unsigned nullability);
/* Before the property has taken anything from the first. */
bool check_redeclared_property(Checker *checker, const Property *property, const Property *first);
void check_property(Checker *checker, const Class *class, const Property *property);
void check_stated_accessor(Checker *checker, const Property *property, const Method *accessor,
                           bool is_setter);

bool check_provision(Checker *checker, const Property *property, bool is_dynamic,
                     Location location);
void check_existing_ivar(Checker *checker, const Property *property, const Ivar *ivar,
                         Location location);
void check_protocol_properties_agree(Checker *checker, const Property *chosen, bool is_writable_one,
                                     PropertyList declared, Location location);
/* These two say why a property is not synthesized by default. */
void report_claimed_ivar(Checker *checker, const Property *property);
void report_inherited_property(Checker *checker, const Property *property,
                               const Property *inherited);
void check_ivar_namesake(Checker *checker, Name name); /* Of a property that is. */
void check_unsynthesized_protocols(Checker *checker, const Implementation *implementation);
void check_accessors_to_synthesize(Checker *checker, const Provision *provision);

#endif
