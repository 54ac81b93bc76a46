"""Seeded random classes, categories and protocols that need no header."""
import itertools
import random

PRELUDE = """
@class Other;
@protocol Marker
@end
typedef signed char BOOL;
typedef unsigned long NSUInteger;
typedef const char *Text;
typedef struct { double x, y; } Point;
typedef struct Rect { Point origin; struct { float width, height; } size; } Rect;
struct Link { struct Link *next; const char *name; int counts[3]; unsigned flag : 1, : 0, rest : 7; };
struct __attribute__((packed)) Packed { char tag; long value; };
struct Wide { char tag; } __attribute__((aligned(16)));
struct Holder { int key; __unsafe_unretained Other *object; };
struct Opaque;
union Either { int number; char bytes[5]; void (*call)(int); };
enum Plain { PLAIN };
enum Signed { SIGNED = -1 };
typedef enum Fixed : NSUInteger { FIXED } Fixed;
enum Small : char { SMALL };
typedef void (^Action)(id sender, int count);
typedef int (*Callback)(void *);
typedef Other *OtherPointer;
typedef float Quad __attribute__((vector_size(16)));
typedef _Atomic(int) Counter;
typedef int Row[3];
typedef Other *(^Maker)(Rect, const char *, Action);
__attribute__((objc_root_class))
@interface Bag<__covariant Item>
@end
"""
INTEGERS = ["char", "unsigned char", "BOOL", "short", "unsigned short", "int", "unsigned", "long", "NSUInteger",
            "long long", "unsigned long long", "enum Plain", "Fixed"]
VALUES = INTEGERS + [
    "_Bool", "float", "double", "long double", "__int128", "_Complex double", "char *", "const char *", "Text",
    "unsigned char *", "BOOL *", "char **", "const char **", "char *const *", "void *", "const void *", "int *",
    "const int *", "long *", "SEL", "SEL *", "Point", "Rect", "Rect *", "const Rect *", "Rect **", "struct Link",
    "struct Link *", "struct Packed", "struct Wide", "struct Holder", "struct Holder *", "struct Opaque *",
    "union Either", "union Either *", "enum Signed", "enum Small", "Fixed *", "Callback", "__unsafe_unretained id *",
    "Other *__strong *", "Quad", "Quad *", "Counter", "Row *", "const Text *", "volatile int", "const id *", "Class *",
]
OBJECTS = ["id", "id", "Other *", "OtherPointer", "id<Marker>", "Other<Marker> *", "Bag<Other *> *",
           "__kindof Other *", "Class", "Class<Marker>", "Action", "Maker", "Other *_Nullable"]
MODIFIERS = ["", "", "", "", "in ", "out ", "inout ", "bycopy ", "byref "]
BODY = " { __builtin_trap(); }"


class Program:
    def __init__(self, seed, arc, weak):
        self.random = random.Random(seed)
        self.arc = arc
        self.weak = weak
        self.numbers = itertools.count()
        self.classes = []
        self.categories = []
        self.protocols = {}  # For each, the @synthesize or @dynamic lines that an adopter may use.
        self.lines = [PRELUDE]
        for _ in range(3):
            self.add_protocol()
        for _ in range(5):
            self.add_class()
        for _ in range(3):
            self.add_category()
        self.text = "\n".join(self.lines) + "\n"

    def name(self, stem):
        return f"{stem}{next(self.numbers)}"

    def chance(self, probability):
        return self.random.random() < probability

    def some(self, make, most=4):
        return [make() for _ in range(self.random.randint(0, most))]

    def type(self):
        return self.random.choice(OBJECTS if self.chance(0.4) else VALUES)

    def ownership(self):
        return self.random.choice(["", "", "__strong ", "__unsafe_unretained "] + ["__weak "] * self.weak)

    def ivar(self):
        name = self.name("ivar")
        if self.chance(0.2):
            width = self.random.randint(1, 8)
            return f"{self.random.choice(INTEGERS)} {name if self.chance(0.85) else ''} : {width};"
        kind = self.type()
        brackets = self.random.choice(["[2]", "[17]", "[2][3]"]) if self.chance(0.15) else ""
        if self.chance(0.07):
            # Without ARC clang overlooks weak members in an array of structs, and isacc does not.
            brackets = brackets if self.arc else ""
            return f"struct {{ char tag; {self.ownership()}id first; long gap; id second; }} {name}{brackets};"
        visibility = self.random.choice(["", "", "", "@public ", "@private ", "@package "])
        return f"{visibility}{self.ownership() if kind in OBJECTS else ''}{kind} {name}{brackets};"

    def ivars(self, most):
        return "{ " + " ".join(self.some(self.ivar, most)) + " }"

    def parameter(self):
        kind = self.random.choice(["int[4]", "const char[]", "Point[2]"]) if self.chance(0.05) else self.type()
        return f"{self.name('with')}:({self.random.choice(MODIFIERS)}{kind}){self.name('value')}"

    def method(self):
        result = self.random.choice([self.type(), self.type(), "void", "oneway void", "instancetype"])
        return f"{self.random.choice('--+')} ({result}){' '.join(self.some(self.parameter, 3)) or self.name('run')}"

    def property(self):
        """Its name, its attributes and its type."""
        name = self.name("property")
        kind = self.type()
        attributes = self.random.choice([[], ["nonatomic"], ["nonatomic"], ["atomic"]])[:]
        if kind in OBJECTS and self.chance(0.75):
            choices = ["assign", "unsafe_unretained", "retain", "strong", "copy"] + ["weak"] * self.weak
            attributes.append(self.random.choice(choices))
        if self.chance(0.2):
            attributes.append(f"getter={self.name('is')}")
        if self.chance(0.3):
            attributes.append("readonly")
        elif self.chance(0.2):
            attributes.append(f"setter={self.name('put')}:")
        if self.chance(0.15):
            attributes.append("class")
        return name, attributes, kind

    def declare(self, properties, methods):
        lines = [f"@property ({', '.join(attributes)}) {kind} {name};".replace("() ", "")
                 for name, attributes, kind in properties] + [f"{method};" for method in methods]
        self.random.shuffle(lines)
        self.lines += lines

    def adopt(self):
        names = self.random.sample(list(self.protocols), self.random.randint(0, min(2, len(self.protocols))))
        return names, f" <{', '.join(names)}>" if names else ""

    def add_protocol(self):
        name = self.name("Protocol")
        self.lines.append(f"@protocol {name}{self.adopt()[1]}")
        required = self.some(self.property, 3)
        self.declare(required, self.some(self.method))
        self.lines.append("@optional")
        self.declare(self.some(self.property, 2), self.some(self.method))
        self.lines.append("@end")
        self.protocols[name] = required

    def provide(self, name, attributes, kind):
        """The lines of an @implementation for one property; none leaves it to automatic synthesis."""
        if "class" in attributes:
            return [f"@dynamic {name};"] if self.chance(0.3) else []
        getter = next((word[len("getter="):] for word in attributes if word.startswith("getter=")), name)
        return self.random.choice([[], [], [], [f"@dynamic {name};"], [f"@synthesize {name};"],
                                   [f"@synthesize {name} = {self.name('backing')};"], [f"- ({kind}){getter}{BODY}"]])

    def add_extension(self, name, properties):
        self.lines.append(f"@interface {name} (){self.adopt()[1]} {self.ivars(2)}")
        reopened = [(word, ["readwrite" if attribute == "readonly" else attribute for attribute in attributes], kind)
                    for word, attributes, kind in properties if "readonly" in attributes and self.chance(0.6)]
        own = self.some(self.property, 2)
        self.declare(reopened + own, [])
        self.lines.append("@end")
        return own

    def add_class(self):
        name = self.name("Class")
        superclass = f" : {self.random.choice(self.classes)}" if self.classes and self.chance(0.85) else ""
        adopted, angles = self.adopt()
        attribute = self.random.choice([""] * 8 + ["__attribute__((objc_exception)) ",
                                                   '__attribute__((visibility("hidden"))) '])
        self.lines.append(f"{attribute}@interface {name}{superclass}{angles} {self.ivars(6)}")
        properties = self.some(self.property, 6)
        methods = self.some(self.method)
        self.declare(properties, methods)
        self.lines.append("@end")
        if self.chance(0.5):
            properties += self.add_extension(name, properties)
        if not superclass:
            properties += [entry for protocol in adopted for entry in self.protocols[protocol]]

        members = [method + BODY for method in methods + self.some(self.method, 2)]
        members += [line for entry in properties for line in self.provide(*entry)]
        self.random.shuffle(members)
        self.lines += [f"@implementation {name} {self.ivars(2)}", *members, "@end"]
        self.classes.append(name)

    def add_category(self):
        owner = self.random.choice(self.classes)
        name = self.name("Category")
        properties = self.some(self.property, 3)
        methods = [self.method(), *self.some(self.method)]
        self.lines.append(f"@interface {owner} ({name}){self.adopt()[1]}")
        self.declare(properties, methods)
        self.lines += ["@end", f"@implementation {owner} ({name})", *(method + BODY for method in methods)]
        self.lines += [f"@dynamic {word};" for word, _, _ in properties if self.chance(0.4)] + ["@end"]
        self.categories.append((owner, name))
