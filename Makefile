# make [run | test | bench | install | uninstall | dist | clean]
# Keep this file within what GNU make 3.81 understands: macOS ships that version.

# CC, CPPFLAGS, CFLAGS, LDFLAGS and LDLIBS are yours. Run `make clean` after changing them.
CFLAGS ?= -O2
PREFIX ?= /usr/local
REQUIRED_FLAGS = -std=c11 -Wall -Wextra
COMPILE = $(CC) $(REQUIRED_FLAGS) $(CPPFLAGS) $(CFLAGS)
LIBRARIES = $(LDLIBS) -lm

ifeq ($(OS),Windows_NT)
EXE = .exe
endif

PROGRAM = collide$(EXE)
VERSION := $(shell sed -n 's/.*COLLIDE_VERSION "\(.*\)".*/\1/p' cli/version.h)
SOURCES := main.c collide.c grid.c $(sort $(wildcard cli/*.c explain/*.c))
HEADERS := $(wildcard *.h cli/*.h explain/*.h tests/*.h)
OBJECTS = $(SOURCES:%.c=build/%.o)
TESTS := $(patsubst tests/%.c,build/tests/%$(EXE),$(wildcard tests/test_*.c))
BIN = $(DESTDIR)$(PREFIX)/bin
DIST = collide-$(VERSION)
DIST_FILES = main.c collide.c collide.h grid.c grid.h expected_output.txt run_tests.sh Makefile \
	README.md cli explain tests docs .ci .clang-format .clang-tidy .gitattributes .gitignore

.PHONY: all run test test-programs bench install uninstall dist clean
.DELETE_ON_ERROR:

all: $(PROGRAM)

$(PROGRAM): $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(OBJECTS) $(LIBRARIES)

# Every object depends on every header: the build takes seconds, and this works with any compiler.
build/%.o: %.c $(HEADERS) Makefile
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

run: $(PROGRAM)
	@./$(PROGRAM)

bench: $(PROGRAM)
	@./$(PROGRAM) --bench

test:
	@MAKE='$(MAKE)' ./run_tests.sh

test-programs: $(TESTS) build/example/game$(EXE)

build/tests/%$(EXE): tests/%.c build/collide.o build/grid.o
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) -o $@ $^ $(LIBRARIES)

# This test includes grid.c itself, to watch its allocations.
build/tests/test_grid_memory$(EXE): tests/test_grid_memory.c build/collide.o grid.c
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) -o $@ $< build/collide.o $(LIBRARIES)

# The example in the docs, built as a learner would: beside copies of the library and nothing else.
build/example/game$(EXE): docs/library.md collide.c collide.h grid.c grid.h
	@mkdir -p $(@D)
	cp collide.c collide.h grid.c grid.h $(@D)
	awk '/^```/ { inside = ($$0 == "```c"); next } inside' docs/library.md >$(@D)/game.c
	$(COMPILE) $(LDFLAGS) -o $@ $(@D)/game.c $(@D)/collide.c $(@D)/grid.c $(LIBRARIES)

install: $(PROGRAM)
	mkdir -p "$(BIN)"
	rm -f "$(BIN)/$(PROGRAM)"
	cp $(PROGRAM) "$(BIN)/$(PROGRAM)"
	chmod 755 "$(BIN)/$(PROGRAM)"

uninstall:
	rm -f "$(BIN)/$(PROGRAM)"

dist:
	rm -rf build/$(DIST)
	mkdir -p build/$(DIST)
	cp -R $(DIST_FILES) build/$(DIST)
	cd build && tar -cf $(DIST).tar $(DIST)
	gzip -c build/$(DIST).tar >$(DIST).tar.gz
	rm -rf build/$(DIST) build/$(DIST).tar

clean:
	rm -rf build collide collide.exe collide-*.tar.gz
