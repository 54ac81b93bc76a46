# The runtime. Its core is plain C that needs no Objective-C compiler, and the unit tests link only
# that. The rest is its classes, the blocks that are instances of them, and the inspector.

RUNTIME_FLAGS := -I. -Iruntime/include
# Tables are read through several struct types. The objects are linked early, so no LTO.
RUNTIME_CFLAGS := -fPIC -fexceptions -fno-strict-aliasing -fno-lto -fno-plt \
                  -fno-semantic-interposition
RUNTIME_LIBS := -lutf8proc
OBJCOPY ?= objcopy
# Section groups are dissolved: one whose symbol we make local would still displace a program's own.
JOIN_OBJECTS = $(LD) -r --force-group-allocation

runtime_objects = $(patsubst %,$(OBJ)/%.o,$(basename $1))
RUNTIME_C_OBJECTS := $(call runtime_objects,$(filter-out runtime/link/%,$(call find,runtime,*.c)))
RUNTIME_ASSEMBLY_OBJECTS := $(call runtime_objects,$(call find,runtime,*.S))
RUNTIME_CLASS_OBJECTS := $(call runtime_objects,$(wildcard runtime/objects/*.m runtime/blocks/*.m))
RUNTIME_CORE_OBJECTS := $(filter-out $(OBJ)/runtime/blocks/% $(OBJ)/runtime/inspector/%, \
                                     $(RUNTIME_C_OBJECTS) $(RUNTIME_ASSEMBLY_OBJECTS))

# Few programs call the inspector: keep it small, and bind what it imports at the first call.
$(OBJ)/runtime/inspector/%.o: private RUNTIME_CFLAGS += -Os -fplt

$(RUNTIME_C_OBJECTS): $(OBJ)/%.o: %.c | $(READY)
	@mkdir -p $(@D)
	$(COMPILE) $(RUNTIME_FLAGS) $(RUNTIME_CFLAGS) -fvisibility=hidden -c $< -o $@

$(RUNTIME_ASSEMBLY_OBJECTS): $(OBJ)/%.o: %.S | $(READY)
	@mkdir -p $(@D)
	$(CC) $(filter -g%,$(CFLAGS)) -c $< -o $@

$(RUNTIME_CLASS_OBJECTS): $(OBJ)/%.o: %.m $(ISACC) $(RUNTIME_HEADERS)
	@mkdir -p $(@D)
	$(ISACC) $(WARNINGS) $(SANITIZE_FLAGS) $(CFLAGS) -I. $(RUNTIME_CFLAGS) -MMD -MP -c $< -o $@

# One object in which every hidden name is local, so that none can clash with a program's own in
# a static link. It has no section groups, of which a linker might discard one that a local name
# leads to. The classes of blocks take the symbols that the block ABI gives them.
RUNTIME_OBJECTS := $(OBJ)/runtime/runtime.o
BLOCK_CLASS_SYMBOLS := $(foreach kind,Global Stack Malloc, \
                         --redefine-sym 'OBJC_CLASS_$$___NS$(kind)Block__=_NSConcrete$(kind)Block')

$(RUNTIME_OBJECTS): $(RUNTIME_C_OBJECTS) $(RUNTIME_ASSEMBLY_OBJECTS) $(RUNTIME_CLASS_OBJECTS)
	$(OBJCOPY) $(BLOCK_CLASS_SYMBOLS) $(OBJ)/runtime/blocks/NSBlock.o $(@D)/block_classes.o
	$(JOIN_OBJECTS) $(patsubst %/blocks/NSBlock.o,%/block_classes.o,$^) -o $@
	$(OBJCOPY) --localize-hidden --remove-section=.group $@

# The command adds this object to each link. It has no flags of a variant, which a link may lack.
REGISTRATION := $(BUILD)/lib/isacc/register.o
$(REGISTRATION): runtime/link/register.c runtime/include/isacc/image.h | $(READY)
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(RUNTIME_FLAGS) -O2 -fPIC -c $< -o $@

# Calls within the library bind early. Data must not, nor the two functions whose addresses are
# compared: a program that is not position-independent gives those addresses of its own.
LIBRARY_LDFLAGS += -Wl,--dynamic-list-data -Wl,--dynamic-list=runtime/interposable.list
