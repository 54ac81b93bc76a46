/* The state of sema, and what its files offer one another. C's own rules are in c/, and those that
 * Objective-C adds in objc/. A check that fails reports, gives the type "unknown", and goes on;
 * nothing is reported about an unknown type. What is left to cc, c/remainder.c says. */
#ifndef SEMA_CHECKER_H
#define SEMA_CHECKER_H

#include "grammar/diagnostics.h"
#include "sema/model.h"

/* A tag in scope. */
typedef struct TagBinding {
    Record *record;
    struct TagBinding *shadowed;
    unsigned scope_depth;
} TagBinding;

typedef struct Scope {
    struct Scope *outer;
    unsigned depth;
    SymbolList symbols;
    ListOf(TagBinding) tags;
} Scope;

enum { BUILTIN_SCOPE_DEPTH = 0, FILE_SCOPE_DEPTH = 1 };

/* A scope with work to do when it is left, which a jump therefore may not enter. */
typedef struct Guard {
    struct Guard *outer;
    int depth;
    Location location;
    const char *description;
} Guard;

typedef struct Label Label;

/* Where the checker stands in the innermost function, method or block. */
typedef struct Body {
    struct Body *outer;
    Function *function;
    Type *result; /* NULL in a block until a return statement settles it. */
    bool infers_result;
    Table captured;
    Table labels;
    ListOf(Label) all_labels;
    StatementList computed_jumps;
    Guard *guard;
    const Statement *valued_statement; /* The last of a statement expression. */
    Statement *loop;
    Statement *breakable;
    Statement *selection;
    StatementList cases;         /* Of that switch, so far. */
    unsigned owning_block_count; /* Literals so far that retain what they capture. */
    unsigned try_scope_depth;    /* Of the scope around the innermost @try; else 0. */
    bool in_catch;
    bool has_called_super;
} Body;

typedef struct {
    Source *source;
    Arena *arena;
    const CompileOptions *options;
    Unit *unit;
    Scope *scope;
    Body *body;
    Record *open_record;
    Implementation *implementation;
    Symbol *initialized_static; /* The variable whose constant initializer this is. */
    Table undeclared;           /* For each name reported, the function where that last was. */
    Table type_parameters;
    Table protocols;
    Table method_pool[SIDE_COUNT]; /* By selector: one method for each signature in view. */
    Type *instancetype;
    unsigned unevaluated_depth;
    unsigned array_length_depth;
    unsigned run_time_count; /* Grows with each expression that a constant cannot hold. */
    unsigned search_count;
    unsigned suggestion_count;
    bool is_in_user_code; /* The declaration at file scope is not from a system header. */
    bool has_containers;  /* Anywhere in the file. */
    bool tolerates_weak;  /* Manual counting can read the declarations of an ARC class. */
} Checker;

#define error_at(checker, where, ...) diagnose_error((checker)->source, where, __VA_ARGS__)
#define warn_at(checker, where, ...) diagnose_warning((checker)->source, where, __VA_ARGS__)
#define note_at(checker, where, ...) diagnose_note((checker)->source, where, __VA_ARGS__)

/* ---- sema.c ---- */

Name name_of(Checker *checker, const char *text);
const char *describe(Checker *checker, Type *type);
bool is_in_system_header(Location location);
/* A "did you mean" reads every name in view, so only the first messages of a file get one. */
bool may_suggest(Checker *checker);
/* Appends a copy of item to the unit, and to owner unless that is NULL. */
Item *add_item(Checker *checker, ItemList *owner, Item item);
AttributeList attributes_joined(Checker *checker, AttributeList first, AttributeList second);
/* Reports the use of something unavailable or deprecated. */
void check_availability(Checker *checker, Location use, Name name, AttributeList attributes);

/* ---- c/scope.c ---- */

void scope_enter(Checker *checker);
void scope_leave(Checker *checker);
Symbol *scope_find(Checker *checker, Name name);
Symbol *scope_find_here(Checker *checker, Name name);
void scope_declare(Checker *checker, Symbol *symbol);
TagBinding *scope_find_tag(Checker *checker, Name name);
void scope_declare_tag(Checker *checker, Record *record);
/* For an undeclared name: "; add #import ...", "; did you mean ...?" or "". */
const char *scope_advice(Checker *checker, Name name, bool wants_class);
void report_redefinition(Checker *checker, Word word, Location earlier);

/* ---- c/builtin.c ---- */

void declare_builtins(Checker *checker);
bool is_builtin_function_name(Name name);
/* For a call whose callee is such a name. */
void check_builtin_call(Checker *checker, Expression *call);
void check_type_builtin(Checker *checker, Expression *builtin);

/* ---- c/specifier.c, c/declarator.c, c/record.c ---- */

/* stands_alone is true where no declarator follows, as in "struct S;". */
Type *resolve_specifiers(Checker *checker, const Specifiers *specifiers, bool stands_alone);
Type *resolve_declarator(Checker *checker, Type *base, const Specifiers *specifiers,
                         const Declarator *declarator);
Type *resolve_type_name(Checker *checker, TypeName *type_name);
Symbol *make_parameter(Checker *checker, Word word, Type *written, AttributeList attributes);
/* Checks the arguments that are expressions, and gives the largest alignment asked for, or 0. */
long check_attributes(Checker *checker, AttributeList attributes);
Type *resolve_tag(Checker *checker, const Tag *tag, bool stands_alone);
Record *record_new(Checker *checker, TagKind kind, Word word);
void record_add_field(Checker *checker, Record *record, Field *field);
Field resolve_field(Checker *checker, Type *base, const Specifiers *specifiers,
                    const Declarator *declarator);
/* Finds a member at any depth of anonymous members, and adds its position to *bit_offset. */
Field *record_find_field(const Record *record, Name name, long *bit_offset);
/* Reports a variable or member whose type is a class, and gives the pointer that was meant. */
Type *reject_static_object(Checker *checker, Type *type, Location location);

/* ---- c/constant.c ---- */

/* Whether it is an integer or a floating constant, without the help of a variable. */
bool constant_is_number(const Expression *expression);
/* Checks an expression that must be an integer constant; 0 after a mistake. */
int64_t require_constant(Checker *checker, Expression *expression);
/* Folds an integer constant that relies on const variables, which cc need not accept. */
void fold_variables(Checker *checker, Expression *expression);
void fold_to_number(Checker *checker, Expression *expression, int64_t value);

/* ---- c/constraint.c, c/remainder.c ---- */

/* what is the subject of "has incomplete type". */
bool require_complete(Checker *checker, Type *type, Location location, const char *what);
void check_constraints(Checker *checker, const Expression *expression);
/* False for a value that surely is no constant. */
bool may_be_static_value(Checker *checker, const Expression *value, Type *slot);
/* type is that of the switch, promoted. */
void check_distinct_cases(Checker *checker, Type *type, StatementList labels);
void check_declared_storage(Checker *checker, const Specifiers *specifiers,
                            const Declarator *declarator);
/* Records that cc may refuse what sema has let pass. Each review does so for the unusual. */
void leave_to_cc(Checker *checker);
void review_type(Checker *checker, Type *type);
void review_expression(Checker *checker, const Expression *expression);
void review_attributes(Checker *checker, AttributeList attributes);
void review_declaration(Checker *checker, const Specifiers *specifiers,
                        const Declarator *declarator);
void review_derivation(Checker *checker, const Derivation *derivation, Type *type);
void review_statement(Checker *checker, const Statement *statement);

/* ---- c/declaration.c, c/initializer.c, c/function.c ---- */

void check_declaration(Checker *checker, Declaration *declaration);
void check_static_assert(Checker *checker, Declaration *declaration);
Symbol *declare_symbol(Checker *checker, Type *base, const Specifiers *specifiers,
                       Declarator *declarator);
/* Enters a symbol whose name must be new to the scope. */
void declare_once(Checker *checker, Symbol *symbol);
/* Moves a local static or extern to file scope, where the function of a block can see it. */
void hoist_local(Checker *checker, Symbol *symbol);
bool is_root_definition(const Symbol *symbol, const Specifiers *specifiers, Location location);
/* Gives the type back, with the length that the initializer sets if it is an array without one. */
Type *check_initializer(Checker *checker, Type *type, Expression **initializer);
/* The two halves of a definition, which an @implementation keeps apart. */
void declare_function(Checker *checker, const Declaration *definition);
void define_function(Checker *checker, const Declaration *definition);
/* Checks a body with its parameters in scope, and gives its result type. */
Type *check_body(Checker *checker, Function *function, Type *result);

/* ---- c/overload.c ---- */

bool is_overloadable(AttributeList attributes);
/* What the function is called in the C: the same in every file, and different for each overload. */
const char *overload_name(Checker *checker, Name name, Type *function);
/* For a call whose arguments are checked. NULL after an error. */
Symbol *choose_overload(Checker *checker, Symbol *latest, const Expression *call);

/* ---- c/statement.c, c/jump.c ---- */

void check_statement(Checker *checker, Statement *statement);
/* The statements of a compound, in the current scope. */
void check_statements(Checker *checker, Statement *compound);
void check_scoped_statement(Checker *checker, Statement *statement);
void check_loop_body(Checker *checker, Statement *loop);
/* Opens a guard, which lasts to the end of the enclosing statement, and makes it statement's. */
void guard_enter(Checker *checker, Statement *statement, const char *description);
void check_jump(Checker *checker, Statement *jump);
void check_case(Checker *checker, Statement *label);
void define_label(Checker *checker, Statement *statement);
void take_label_address(Checker *checker, const Expression *address);
void begin_local_labels(Checker *checker, const Statement *declaration);
void end_local_labels(Checker *checker, const Statement *declaration);
void resolve_jumps(Checker *checker);

/* ---- c/expression.c, c/literal.c, c/name.c, c/member.c, c/operator.c, c/assignment.c, c/call.c,
 * c/conversion.c ---- */

/* Types an expression, which may be an lvalue or a property that cannot be read. */
void check_operand(Checker *checker, Expression *expression);
/* Types an expression that is read, and gives the type of its value. */
Type *check_value(Checker *checker, Expression *expression);
Type *check_unevaluated(Checker *checker, Expression *expression);
void check_condition(Checker *checker, Expression *expression);
Type *value_type(Checker *checker, const Expression *expression);
/* The same after the integer promotions, which see the width of a bit-field. */
Type *promoted_type(Checker *checker, const Expression *expression);
/* Marks an expression that runs other code. */
void note_call(Checker *checker, Expression *expression);
void note_release(Checker *checker);
void note_run_time(Checker *checker);
void check_member(Checker *checker, Expression *member);
Expression *expression_new(Checker *checker, ExpressionKind kind, Location location, Type *type);
/* Turns the expression into another node, keeping its place in an initializer list. */
void expression_replace(Expression *expression, const Expression *replacement);
void check_literal(Checker *checker, Expression *literal);
void make_string_literal(Checker *checker, Expression *expression, const char *text);
void check_name(Checker *checker, Expression *name);
bool is_declared(Checker *checker, Name name);
/* The method around this point, through any blocks; NULL outside one. */
Method *current_method(const Checker *checker);
Symbol *current_self(const Checker *checker);
Expression *reference_to(Checker *checker, Symbol *symbol, Location location);
void check_unary(Checker *checker, Expression *unary);
void check_binary(Checker *checker, Expression *binary);
/* The type of "left operation right", for operands that are already checked. */
Type *operation_type(Checker *checker, Expression *binary);
void check_assignment(Checker *checker, Expression *assignment);
void check_conditional(Checker *checker, Expression *conditional);
/* Also reports what may not be assigned to. Gives the type of the value to store. */
Type *require_modifiable(Checker *checker, Expression *target, Location location);
void mark_modified(const Expression *lvalue);
void mark_address_taken(const Expression *lvalue);
void check_call(Checker *checker, Expression *call);
/* Converts arguments that are already checked to the parameters of function. */
void convert_arguments(Checker *checker, Expression *call, Type *function);

typedef enum { USE_ASSIGNING, USE_INITIALIZING, USE_PASSING, USE_RETURNING } Use;

/* Converts a checked value as an assignment would. Only a conversion that involves objects leaves
 * a node in the tree. */
Expression *convert(Checker *checker, Expression *value, Type *target, Use use);
/* The same for an argument of a message or a block. It also warns where cc would, and casts. */
Expression *convert_sent(Checker *checker, Expression *value, Type *target, Use use);
/* Whether cc takes the two for one type. */
bool pointees_alike(Type *from, Type *to);
Expression *conversion_new(Checker *checker, Expression *value, Type *type);
void check_cast(Checker *checker, Expression *cast);

/* ---- objc/class.c, objc/ivar.c, objc/method.c, objc/property.c, objc/implementation.c ---- */

void check_objc_declaration(Checker *checker, Declaration *declaration);
Class *declare_class(Checker *checker, Word word);
/* A class with an @interface in view; else it reports what it was needed for and gives NULL. */
Class *require_class(Checker *checker, Word word, const char *purpose);
Protocol *require_protocol(Checker *checker, Word word);
void define_class(Checker *checker, Class *class, const Container *container);
void declare_ivars(Checker *checker, Class *class, DeclarationList ivars, Visibility visibility);
void end_visible_ivars(Checker *checker, Class *class);
Ivar *class_add_ivar(Checker *checker, Class *class, Field field, Visibility visibility);
Ivar *find_ivar(const Class *class, Name name);
void suggest_ivars(const Class *class, Suggestion *suggestion);
/* Makes expression, whose left is the object, into the named ivar. */
void check_ivar(Checker *checker, Expression *expression, Class *class);
Method *resolve_method(Checker *checker, Class *class, const Declaration *declaration);
/* Settles the family and who owns the result, from the selector and the attributes. */
void classify_method(Checker *checker, Method *method);
/* Callers may go by an earlier declaration, if any, so the method keeps to its ownership. */
void inherit_method_conventions(Checker *checker, Method *method, const Method *earlier);
/* Enters a method in members, in its class and in the pool. */
void members_add_method(Checker *checker, Members *members, Method *method);
void declare_properties(Checker *checker, Class *class, Members *members, Declaration *declaration);
void declare_accessors(Checker *checker, Class *class, Members *members);
Method *make_accessor(Checker *checker, Class *class, Property *property, bool is_setter);
/* The ownership qualifier of the ivar behind a property; 0 for none. */
unsigned property_ownership(const Checker *checker, const Property *property);
Name default_setter(Checker *checker, Name property);
void check_implementation(Checker *checker, const Container *container);

/* ---- objc/synthesis.c, objc/conformance.c ---- */

void check_synthesis(Checker *checker, const Declaration *declaration);
void synthesize_properties(Checker *checker, Implementation *implementation);
void check_completeness(Checker *checker, Implementation *implementation);

/* ---- objc/object_type.c, objc/lookup.c ---- */

Type *object_pointer_to(Checker *checker, Class *class);
/* Adds the protocols and type arguments of a <...> list to a class type, id or Class. */
Type *apply_angles(Checker *checker, Type *type, AngleEntries angles, Location location);
/* Replaces the type parameters of owner by the arguments that the receiver's type gives them. */
Type *substitute(Checker *checker, Type *type, Type *receiver, const Class *owner);
bool objects_assignable(Checker *checker, Type *to, Type *from);
bool blocks_assignable(Checker *checker, Type *to, Type *from);
Type *common_object_pointer(Checker *checker, Type *left, Type *right);

/* What a message is looked up in. */
typedef struct {
    Class *class;
    ProtocolList protocols;
    Side side;
} Lookup;

/* Calls visit on the members of the class, its superclasses and all their protocols, nearest
 * first, until it gives something. */
typedef void *(*MembersVisitor)(Members *members, Side side, void *context);
void *lookup_search(Checker *checker, Lookup lookup, MembersVisitor visit, void *context);
Method *lookup_method(Checker *checker, Lookup lookup, Name selector);
Property *lookup_property(Checker *checker, Lookup lookup, Name name);
bool lookup_conforms(Checker *checker, Lookup lookup, Protocol *protocol);
void lookup_suggest(Checker *checker, Lookup lookup, Suggestion *suggestion, bool wants_property);
/* The protocols and all that they adopt, once each. */
ProtocolList protocols_closure(Checker *checker, ProtocolList protocols);
MethodList pool_methods(Checker *checker, Side side, Name selector);
void pool_add(Checker *checker, Method *method);
/* Whether the two are passed and returned alike. */
bool signatures_match(Type *left, Type *right);

/* ---- objc/receiver.c, objc/message.c, objc/accessor.c, objc/literal.c, objc/format.c ---- */

typedef struct {
    Lookup lookup;
    Type *type;     /* As an object pointer. */
    Type *instance; /* What instancetype stands for. */
    bool is_super;
    bool is_self; /* Or super. */
    bool is_open; /* Any method in view may be sent to it. */
    bool is_lost; /* To an earlier error, so that a missing method is no news. */
} Receiver;

/* Checks an expression, a class name or super. */
Receiver check_receiver(Checker *checker, Expression *expression);
/* For a value that is already checked. */
Receiver receiver_of(Checker *checker, const Expression *expression);
/* use is the message, whose arguments help to choose among methods of one name. */
Method *find_method(Checker *checker, const Receiver *receiver, Name selector,
                    const Expression *use);
/* For a selector that nothing declares: it takes the arguments as they are. */
Method *invent_method(Checker *checker, Name selector, Type *result, TypeList parameters);
/* The method's type, with type arguments and a related result filled in. */
Type *sent_type(Checker *checker, const Receiver *receiver, const Method *method);
Send *make_send(Checker *checker, const Receiver *receiver, Method *method, Location location);
void check_message(Checker *checker, Expression *message);

bool is_super(Checker *checker, const Expression *expression);
void check_property_access(Checker *checker, Expression *dot, Receiver receiver);
/* The ownership qualifier with which an accessor's property keeps its value, or 0. */
unsigned accessor_ownership(const Checker *checker, const Expression *accessor);
void check_subscript(Checker *checker, Expression *index);
void require_getter(Checker *checker, Expression *accessor);
/* Gives the type of value that the setter takes. */
Type *require_setter(Checker *checker, Expression *accessor);
void check_objc_literal(Checker *checker, Expression *literal);
/* Checks a call against its format and sentinel attributes. */
void check_variadic_arguments(Checker *checker, const Expression *call, AttributeList attributes);

/* ---- objc/hazard.c ---- */

/* For a value stored in holder: a strong ivar, or an object that keeps it. */
void check_retain_cycle(Checker *checker, const Expression *holder, const Expression *value);
void check_kept_arguments(Checker *checker, const Expression *message);
void check_switch_coverage(Checker *checker, const Statement *selection, StatementList cases);
/* Before any accessor is synthesized. */
void check_atomic_pair(Checker *checker, const Implementation *implementation,
                       const Property *property);
void check_hidden_ivar(Checker *checker, const Expression *local);

/* ---- objc/block.c, objc/ownership.c, objc/statement.c ---- */

void check_block(Checker *checker, Expression *block);
/* Records that the blocks between here and a local variable's function need it. */
void capture(Checker *checker, Symbol *variable, Location use);
/* Adds qualifiers as written, dropping or refusing those that the language mode lacks. */
Type *apply_qualifiers(Checker *checker, Type *type, unsigned qualifiers, Location location);
/* The type of a variable or member: under ARC, __strong unless it says otherwise. */
Type *infer_ownership(Checker *checker, Type *type, Location location);
Type *infer_parameter_ownership(Checker *checker, Type *type);
/* Gives the objects behind pointers the fallback; without one, it reports those that need it. */
Type *infer_pointee_ownership(Checker *checker, Type *type, unsigned fallback, Location location);
void check_variable_ownership(Checker *checker, const Symbol *variable, unsigned storage);
void require_weak(Checker *checker, Location location, const char *what);
/* Under ARC, reports a conversion that hides a change of ownership, and then gives false. cast is
 * NULL for an implicit one. */
bool check_ownership_conversion(Checker *checker, const Expression *value, Type *target,
                                const Expression *cast);
void check_bridge(Checker *checker, Expression *cast);
/* NULL unless the argument is an address that must be passed through a temporary. */
Expression *make_writeback(Checker *checker, Expression *argument, Type *parameter);
bool is_forbidden_by_arc(const Checker *checker, Name selector);
/* Warns of a new object that is stored where nothing will keep it. */
void check_ownership_store(Checker *checker, unsigned ownership, const char *place,
                           const Expression *value);

void check_objc_statement(Checker *checker, Statement *statement);

#endif
