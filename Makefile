# make [run | test | test-all | bench | install | uninstall | dist | clean]
# Keep this file within what GNU make 3.81 understands: macOS ships that version.
# Building, run, bench and clean also work under Windows' cmd. The rest needs a POSIX shell.
# Quote something in every command: mingw32-make runs a plain one without the shell, and with only
# Git's sh.exe on PATH it then finds no mkdir, rm or cp.

# cmd's echo keeps the quotes.
ifeq ($(shell echo "sh"),"sh")
USUAL_CC = gcc
RUN = .\$(PROGRAM)
CLEAN = (if exist build rmdir /s /q build) & (if exist collide.exe del collide.exe)
FROM_TO = $(subst /,\,$(FULL)) $(PROGRAM)
PUT_IN_PLACE = fc /b $(FROM_TO) >nul 2>&1 || copy /y $(FROM_TO) 1>&2
NEEDS_SH = $(error make $@ needs a POSIX shell: run it in Git Bash or MSYS2)
else
USUAL_CC := $(shell command -v cc >/dev/null 2>&1 && echo cc || echo gcc)
RUN = ./$(PROGRAM)
CLEAN = rm -rf build collide collide.exe collide-*.tar.gz
# A running program can be removed, but not written over.
PUT_IN_PLACE = [ -x collide$(EXE) ] && cmp -s $(FULL) collide$(EXE) || \
	{ rm -f collide$(EXE) && cp $(FULL) collide$(EXE); }
endif

# CC, CPPFLAGS, CFLAGS, LDFLAGS and LDLIBS are yours. Run `make clean` after changing them.
ifeq ($(origin CC),default)
CC = $(USUAL_CC)
endif
CFLAGS ?= -O2
PREFIX ?= /usr/local
COMPILE = $(CC) -std=c11 -Wall -Wextra $(CPPFLAGS) $(CFLAGS)
LIBRARIES = $(LDLIBS) -lm

ifeq ($(OS),Windows_NT)
EXE = .exe
endif

PROGRAM = collide$(EXE)
FULL = build/full$(EXE)
LESSON = main.c collide.c grid.c
EXTRAS := $(sort $(wildcard extras/*/*.c))
HEADERS := $(wildcard *.h extras/*/*.h)
OBJECTS = $(patsubst %.c,build/%.o,$(notdir $(LESSON) $(EXTRAS)))
BIN = $(DESTDIR)$(PREFIX)/bin
# dash and zsh pass PREFIX=~/.local on as it is, and it would name a new folder called ~.
REFUSE_TILDE = $(foreach name,PREFIX DESTDIR,$(if $(filter ~%,$(firstword $($(name)))),$(error \
	$(name) 里的 ~ 没有展开，请改用 $$HOME。The shell left the ~ in $(name). Write $$HOME instead)))
# Only digits and dots are taken: the name goes into shell commands.
DIST = collide-$(shell sed -n 's/^.define COLLIDE_VERSION "\([0-9.]*\)".*/\1/p' extras/cli/entry.c)
DIST_FILES = $(LESSON) collide.h grid.h expected_output.txt run_tests.sh Makefile \
	README.md extras tests docs .ci .clang-format .clang-tidy .gitattributes .gitignore

.PHONY: all run test test-all bench install uninstall dist clean
.DELETE_ON_ERROR:

all: $(PROGRAM)

# Without extras/, the lesson's own files are the program.
ifeq ($(EXTRAS),)
BUILT = $(PROGRAM)
$(PROGRAM): $(LESSON) $(HEADERS) Makefile
	$(COMPILE) $(LDFLAGS) -o $@ $(LESSON) $(LIBRARIES)
else
BUILT = $(FULL)
# Compared every time: the three-file command writes a ./collide too, and a newer one.
.PHONY: $(PROGRAM)
$(PROGRAM): $(FULL)
	@$(PUT_IN_PLACE)

$(FULL): $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(OBJECTS) $(LIBRARIES)
endif

# Every object depends on every header: the build takes seconds, and this works with any compiler.
vpath %.c $(sort $(dir $(EXTRAS)))
build/%.o: %.c $(HEADERS) Makefile | build
	$(COMPILE) $(FOR_MAIN) -c -o $@ $<
build/main.o: FOR_MAIN = -DCOLLIDE_FULL -include extras/cli/lesson.h

build:
	@mkdir "build"

run: $(PROGRAM)
	@$(RUN)

bench: $(PROGRAM)
	@$(RUN) --bench

test:
	$(NEEDS_SH)
	@MAKE='$(MAKE)' sh run_tests.sh

test-all:
	$(NEEDS_SH)
	@MAKE='$(MAKE)' sh run_tests.sh all

# It leaves ./collide alone, which sudo would otherwise give to root.
install: $(BUILT)
	$(NEEDS_SH)
	$(REFUSE_TILDE)
	mkdir -p "$(BIN)"
	rm -f "$(BIN)/$(PROGRAM)"
	cp $(BUILT) "$(BIN)/$(PROGRAM)"
	chmod 755 "$(BIN)/$(PROGRAM)"

uninstall:
	$(NEEDS_SH)
	$(REFUSE_TILDE)
	rm -f "$(BIN)/$(PROGRAM)"

dist:
	$(NEEDS_SH)
	rm -rf "build/dist"
	mkdir -p "build/dist/$(DIST)"
	cp -R $(DIST_FILES) "build/dist/$(DIST)"
	cd build/dist && tar -cf archive.tar "$(DIST)"
	gzip -c build/dist/archive.tar >"$(DIST).tar.gz"
	rm -rf "build/dist"

clean:
	$(CLEAN)

-include tests/programs.mk
