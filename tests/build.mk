# The tests, the linters, the benchmark and the fuzzers. "make test" runs every test-* target.

RUN_CASES := tests/run-cases --cc $(ISACC)
CASES ?= tests/cases $(wildcard examples)

test:
	@CC='$(CC)' tools/packages.sh install build grammar test
	@$(MAKE) -s $(PARALLEL) all unit-programs
	@$(MAKE) -s -j1 -k test-unit test-cases test-checks

# ---- Units ----

COMPILER_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/compiler/*_test.c))
RUNTIME_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/runtime/*_test.c))
COMPILER_TEST_SOURCES := $(wildcard tests/unit/compiler/*.c)
RUNTIME_TEST_SOURCES := $(wildcard tests/unit/runtime/*.c)
RUNTIME_TEST_FLAGS := -I. -Iruntime -Iruntime/include

# $(call helpers,SOURCES): the objects of those that are not tests. Each test links them all.
helpers = $(patsubst %.c,$(OBJ)/%.o,$(filter-out %_test.c,$1))

$(COMPILER_TEST_SOURCES:%.c=$(OBJ)/%.o): $(OBJ)/%.o: %.c | $(GENERATED_SOURCES) $(READY)
	@mkdir -p $(@D)
	$(COMPILE) $(COMPILER_FLAGS) -c $< -o $@

$(RUNTIME_TEST_SOURCES:%.c=$(OBJ)/%.o): $(OBJ)/%.o: %.c | $(READY)
	@mkdir -p $(@D)
	$(COMPILE) $(RUNTIME_TEST_FLAGS) -c $< -o $@

# An archive, so that a test links only the parts that it uses.
$(OBJ)/compiler.a: $(COMPILER_OBJECTS) $(filter-out %/main.o,$(DRIVER_OBJECTS))
	@rm -f $@
	$(AR) qcsD $@ $^

$(COMPILER_TESTS): $(BUILD)/%: $(OBJ)/%.o $(call helpers,$(COMPILER_TEST_SOURCES)) $(OBJ)/compiler.a
	@mkdir -p $(@D)
	$(LINK) $^ -lcmocka $(COMPILER_LIBS) -o $@

$(RUNTIME_TESTS): $(BUILD)/%: $(OBJ)/%.o $(call helpers,$(RUNTIME_TEST_SOURCES)) $(RUNTIME_OBJECTS)
	@mkdir -p $(@D)
	$(LINK) $^ -lcmocka $(RUNTIME_LIBS) -lm -pthread -o $@

unit-programs: $(COMPILER_TESTS) $(RUNTIME_TESTS)

test-unit: unit-programs
	@tests/run-programs $(COMPILER_TESTS) $(RUNTIME_TESTS)

.PHONY: test unit-programs test-unit

# ---- Linters: "make lint", or "make lint FILES='a.c b.sh'" ----

FILES ?= $(shell git ls-files --cached --others --exclude-standard)
TIDY_RUNTIME := $(addprefix tidy/,$(filter runtime/%.c foundation/%.c tests/%.c,$(FILES)))
TIDY_COMPILER := $(addprefix tidy/,$(filter-out runtime/% foundation/% tests/%,$(filter %.c,$(FILES))))

lint:
	@$(MAKE) -s -k $(PARALLEL) lint-text $(TIDY_COMPILER) $(TIDY_RUNTIME)

lint-text:
	tools/lint.sh $(FILES)

$(TIDY_RUNTIME): TIDY_FLAGS = $(RUNTIME_TEST_FLAGS) -Ifoundation/include $(filter -I% -D%,$(RUNTIME_FLAGS))
$(TIDY_COMPILER) $(TIDY_RUNTIME): tidy/%: % | $(GENERATED_SOURCES)
	clang-tidy --quiet $< -- $(LANGUAGE) $(WARNINGS) -fno-caret-diagnostics $(COMPILER_FLAGS) $(TIDY_FLAGS)

.PHONY: lint lint-text $(TIDY_COMPILER) $(TIDY_RUNTIME)

# ---- Programs ----

test-cases: all
	$(RUN_CASES) $(CASES)

test-checks: all
	@ISACC=$(abspath $(ISACC)) tests/run-programs $(wildcard tests/checks/*.sh tests/checks/*.py)

.PHONY: test-cases test-checks
