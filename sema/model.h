/* What sema finds in a source file: symbols, functions, classes, and the items to be written. */
#ifndef SEMA_MODEL_H
#define SEMA_MODEL_H

#include "sema/type.h"

typedef struct Function Function;
typedef struct Implementation Implementation;

/* ---- C ---- */

typedef enum {
    SYMBOL_VARIABLE,
    SYMBOL_FUNCTION,
    SYMBOL_TYPEDEF,
    SYMBOL_ENUMERATOR,
    SYMBOL_CLASS,
} SymbolKind;

struct Symbol {
    SymbolKind kind;
    Word word;
    Type *type;
    Type *written_type; /* Of a parameter, before an array or function became a pointer. */
    AttributeList attributes;
    Function *function; /* The one that declares it; NULL outside any. */
    Symbol *shadowed;
    Symbol *earlier_overload;
    Name overload_name;
    unsigned scope_depth;
    ItemList items;
    Record *enumeration;
    Expression *initializer;
    Expression *cleanup;
    int64_t value;
    long alignment;            /* Asked for by an attribute; else 0. */
    struct Item *pending_item; /* Of a local static or extern, for when a block names it. */
    SymbolList dependencies;   /* Other such locals, which its initializer names. */

    bool is_builtin;
    bool is_automatic;
    bool has_linkage;
    bool is_internal; /* Its linkage: it was declared static. */
    bool is_thread_local;
    bool is_defined;
    bool is_byref;     /* __block */
    bool is_borrowed;  /* Typed __strong, yet it owns nothing: self, a for-in variable. */
    bool is_consumed;  /* A parameter that arrives retained. */
    bool is_used;      /* Evaluated somewhere. */
    bool is_mentioned; /* Named in a typeof or the like, which the C may not repeat. */
    bool is_modified;  /* Assigned after its declaration, or its address is taken. */
    bool is_address_taken;
    bool needs_other_name; /* It hides a name that generated code may have to use. */
    const char *c_name;    /* codegen */
};

/* A C function, a method's body or a block's. */
struct Function {
    Function *parent; /* Around a block. */
    const char *name; /* As __func__ gives it. */
    Location location;
    Type *type;
    Statement *body;
    struct Method *method;
    Implementation *implementation; /* That it stands in. */
    Symbol *self;
    Symbol *selector;
    SymbolList captures;
    unsigned block_count; /* At any depth; kept by the outermost function. */
    bool is_block;
    bool may_release; /* It calls or stores something, which could free an object. */
};

/* ---- Objective-C ---- */

typedef enum {
    FAMILY_NONE,
    FAMILY_ALLOC,
    FAMILY_COPY,
    FAMILY_INIT,
    FAMILY_MUTABLE_COPY,
    FAMILY_NEW,
} Family;

/* Indexes whatever a class has once for its instances and once for itself. */
typedef enum { SIDE_INSTANCE, SIDE_CLASS, SIDE_COUNT } Side;

typedef struct Ivar {
    Field field;
    Class *class;
    Visibility visibility;
    struct Property *property; /* That it stands behind. */
    bool is_synthesized;
} Ivar;

typedef enum {
    PROPERTY_READONLY = 1 << 0,
    PROPERTY_READWRITE = 1 << 1,
    PROPERTY_ASSIGN = 1 << 2,
    PROPERTY_RETAIN = 1 << 3,
    PROPERTY_STRONG = 1 << 4,
    PROPERTY_COPY = 1 << 5,
    PROPERTY_WEAK = 1 << 6,
    PROPERTY_ATOMIC = 1 << 7,
    PROPERTY_NONATOMIC = 1 << 8,
    PROPERTY_CLASS = 1 << 9,
    PROPERTY_GETTER = 1 << 10,
    PROPERTY_SETTER = 1 << 11,
} PropertyFlag;

typedef struct Property {
    Word word;
    Type *type;
    unsigned flags;
    Name getter;
    Name setter;
    AttributeList attributes;
    bool is_optional;
    bool is_in_category;
    bool has_stated_ownership;
} Property;

/* How an @implementation provides a property: by an ivar, or by @dynamic. */
typedef struct {
    Property *property;
    Ivar *ivar;
    Location location;
} Provision;

typedef struct Method {
    Location location;
    Name selector;
    Side side;
    Type *type; /* A function type, without self and _cmd. */
    const MethodHead *head;
    AttributeList attributes;
    Class *class;
    Family family;
    bool consumes_self;
    bool has_related_result;
    bool is_optional;
    Property *property;   /* That implies it. */
    Function *function;   /* Of a definition. */
    Provision *provision; /* Of a synthesized accessor. */
    const char *c_name;   /* codegen */
} Method;

typedef ListOf(Method) MethodList;
typedef ListOf(Property) PropertyList;
typedef ListOf(Ivar) IvarList;

/* The declarations of one @interface or @protocol, or the definitions of one @implementation. */
typedef struct {
    Word category;
    MethodList methods[SIDE_COUNT];
    Table methods_by_selector[SIDE_COUNT];
    PropertyList properties[SIDE_COUNT];
    Table properties_by_name[SIDE_COUNT];
    ProtocolList protocols;
} Members;

struct Protocol {
    Word word;
    Name runtime_name;
    Members members;
    bool is_defined;
    unsigned last_search;
};

struct Class {
    Word word;
    Name runtime_name;
    Symbol *symbol;
    Class *superclass;
    Type *superclass_type;
    TypeList parameters;
    AttributeList attributes;
    Members interface;
    ListOf(Members) extensions;
    Table categories;
    Table category_implementations;
    Members all;   /* From every interface and implementation in view. */
    Table adopted; /* The protocols of all, as a set. */
    IvarList ivars;
    Table ivars_by_name;
    Implementation *implementation;
    long instance_start;
    long instance_size;
    bool is_defined;
    bool has_lost_superclass; /* To an error, so that what it seems to lack is no news. */
};

struct Implementation {
    Class *class;
    Location location;
    Members members;    /* Its category name is NULL for the class's own. */
    Members *interface; /* NULL for a category that has none. */
    ListOf(Provision) provisions;
    Table provisions_by_name[SIDE_COUNT];
};

/* One message as it will be sent. */
typedef struct Send {
    Name selector;
    Type *type; /* The method's, with type arguments and a related result filled in. */
    Method *method;
    bool is_super;
    bool is_delegate_init; /* [self init...] or [super init...] in an init method, under ARC. */
} Send;

/* ---- The file ---- */

typedef enum {
    ITEM_DECLARATION, /* symbol, specifiers, declarator; a builtin or a class has only its symbol */
    ITEM_PROTOTYPE,   /* the same, and function: needed only by what precedes the definition */
    ITEM_FUNCTION,    /* the same */
    ITEM_TAG_NAME,    /* record */
    ITEM_TAG_BODY,    /* record */
    ITEM_VERBATIM,    /* declaration: a pragma, an asm or an assertion */
    ITEM_IMPLEMENTATION,
} ItemKind;

/* One thing at the top level of the C. Types, and the statics that blocks can see, move here from
 * inside functions. An item that is not a root is written only if something written names it. */
typedef struct Item {
    ItemKind kind;
    Location location;
    unsigned index;
    bool is_root;
    Symbol *symbol;
    const Specifiers *specifiers;
    const Declarator *declarator;
    Function *function;
    Record *record;
    const Declaration *declaration;
    Implementation *implementation;
} Item;

typedef struct {
    ItemList items;
    Table symbols; /* At file scope. */
    Table tags;
    Type *id;
    Type *class;
    Type *selector;
    bool needs_cc;       /* The C compiler may still find an error in it. */
    bool is_objective_c; /* False for plain C, which keeps cc's order of evaluation. */
} Unit;

/* ---- Questions that codegen shares with sema ---- */

const Attribute *attribute_find(AttributeList attributes, const char *name);
/* Whether the expression is an integer constant, and which. */
bool constant_integer(const Expression *expression, int64_t *value);
bool constant_is_null(const Expression *expression);
Expression *expression_bare(const Expression *expression); /* Without parentheses. */
bool any_has_effects(ExpressionList expressions);
/* The member or ivar that the expression names, or NULL. */
const Field *expression_field(const Expression *expression);
/* Such a one is promoted to int, whatever its declared type. */
bool is_narrow_bit_field(const Expression *expression);
/* Whether leaving the variable's scope has work to do. */
bool symbol_needs_cleanup(const Symbol *symbol);
Function *function_outermost(Function *function);

Class *class_root(Class *class);
bool class_descends_from(const Class *class, const Class *ancestor);
bool class_has_destructible_ivars(const Class *class);
/* Gives the ivars their offsets, after those of the superclasses as far as this file sees them. */
void class_lay_out(Class *class);

#endif
