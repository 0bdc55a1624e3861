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

test-programs: $(TESTS)

build/tests/%$(EXE): tests/%.c build/collide.o build/grid.o
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) -o $@ $^ $(LIBRARIES)

# This test includes grid.c itself, to watch its allocations.
build/tests/test_grid_memory$(EXE): tests/test_grid_memory.c build/collide.o grid.c
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) -o $@ $< build/collide.o $(LIBRARIES)

clean:
	rm -rf build collide collide.exe collide-*.tar.gz
