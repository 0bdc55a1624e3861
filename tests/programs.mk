# The programs that run_tests.sh runs. The Makefile includes this file.

# These count the grid's cost, or replace parts of a source file. library.sh reads this line too.
MAINTAINER_TESTS = tests/test_grid_growth.c tests/test_grid_memory.c tests/test_bench.c
READER_TESTS := $(filter-out $(MAINTAINER_TESTS),$(wildcard tests/test_*.c))
LIBRARY = build/collide.o build/grid.o
PAGE = build/page/game.c

.PHONY: test-programs test-all-programs page
test-programs: $(READER_TESTS:%.c=build/%$(EXE)) build/tests/line_buffered$(EXE) build/page/game$(EXE)
test-all-programs: $(MAINTAINER_TESTS:%.c=build/%$(EXE)) build/tests/line_buffered_lesson$(EXE)
page: $(PAGE)

build/tests/%$(EXE): tests/%.c tests/check.h $(LIBRARY)
	@mkdir -p "$(@D)"
	$(COMPILE) -I. $(LDFLAGS) -o $@ $< $(filter %.o,$^) $(LIBRARIES)

build/tests/test_page$(EXE): $(PAGE)
build/tests/line_buffered$(EXE): build/failure.o
build/tests/line_buffered_lesson$(EXE): main.c

# These two compile a source file again, to replace its allocator or its clock.
build/tests/test_grid_memory$(EXE): tests/test_grid_memory.c $(wildcard tests/watched_grid.*) \
	tests/check.h $(LIBRARY)
	@mkdir -p "$(@D)"
	$(COMPILE) $(LDFLAGS) -o $@ $< tests/watched_grid.c build/collide.o $(LIBRARIES)
build/tests/test_bench$(EXE): extras/explain/bench.c build/scene.o build/numbers.o build/failure.o \
	build/wrap.o

# The block of C in the library's page.
$(PAGE): docs/library.md
	@mkdir -p "$(@D)"
	awk '/^```/ { inside = ($$0 == "```c"); next } inside' docs/library.md >$@

# The example, built as a learner would: beside copies of the library and nothing else.
# The copies then go, or a reader who searches the project might edit one.
build/page/game$(EXE): $(PAGE) collide.c collide.h grid.c grid.h
	cp collide.c collide.h grid.c grid.h "$(@D)"
	$(COMPILE) $(LDFLAGS) -o $@ $< $(@D)/collide.c $(@D)/grid.c $(LIBRARIES); \
	status=$$?; rm -f build/page/collide.[ch] build/page/grid.[ch]; exit $$status
