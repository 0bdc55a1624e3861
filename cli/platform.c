#include "platform.h"

#ifndef _WIN32

Arguments platform_start(int argc, char **argv) {
    return (Arguments){argc, argv};
}

#else

#include "print.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include <shellapi.h> /* must follow windows.h */

#ifdef _MSC_VER
#pragma comment(lib, "shell32")
#endif

static UINT original_code_page; /* 936 on Chinese Windows; 0 without a console */

static void restore_console(void) {
    fflush(NULL);
    if (original_code_page != 0) SetConsoleOutputCP(original_code_page);
}

/* Ctrl+C ends the program without calling the atexit functions. */
static BOOL WINAPI restore_on_interrupt(DWORD event) {
    (void)event;
    if (original_code_page != 0) SetConsoleOutputCP(original_code_page);
    return FALSE;
}

/* Binary, or \n becomes \r\n. Buffered, or the console may get a character one byte at a time. */
static void prepare_stream(FILE *stream) {
    _setmode(_fileno(stream), _O_BINARY);
    setvbuf(stream, NULL, _IOFBF, 65536);
}

static char *to_utf8(const wchar_t *wide) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = calloc((size_t)size + 1, 1);
    if (!text) fail_without_memory();
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

Arguments platform_start(int argc, char **argv) {
    original_code_page = GetConsoleOutputCP();
    atexit(restore_console);
    SetConsoleCtrlHandler(restore_on_interrupt, TRUE);
    SetConsoleOutputCP(CP_UTF8);
    prepare_stream(stdout);
    prepare_stream(stderr);

    /* main's own arguments are in the system's code page. The copies last until the exit. */
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    argv = calloc((size_t)argc + 1, sizeof *argv);
    if (!wide || !argv) fail_without_memory();
    for (int i = 0; i < argc; i++) argv[i] = to_utf8(wide[i]);
    LocalFree(wide);
    return (Arguments){argc, argv};
}

#endif
