/* The console and the arguments, which need work on Windows only. main.c has a shorter twin for
 * the three-file build, since the two share nothing. */
#include "cli.h"

/* 完整版只能用 UTF-8：gcc 请去掉 -fexec-charset=GBK，MSVC 请加上 /utf-8，源文件要存成 UTF-8。 */
_Static_assert(sizeof "碰" == 4, "The full build needs UTF-8: leave out -fexec-charset=GBK, give "
                                 "MSVC /utf-8, and keep the source files in UTF-8.");

#ifdef _WIN32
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

static void restore_on_exit(void) {
    fflush(NULL);
    SetConsoleOutputCP(original_code_page);
}

/* Ctrl+C ends the program without calling the atexit functions. */
static BOOL WINAPI restore_on_interrupt(DWORD event) {
    (void)event;
    SetConsoleOutputCP(original_code_page);
    return FALSE;
}

static char *to_utf8(const wchar_t *wide) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = calloc((size_t)size + 1, 1);
    if (!text) fail_without_memory();
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}
#endif

char **console_start(char **argv) {
#ifdef _WIN32
    original_code_page = GetConsoleOutputCP();
    SetConsoleCtrlHandler(restore_on_interrupt, TRUE);
    atexit(restore_on_exit);
    SetConsoleOutputCP(CP_UTF8);
    _setmode(1, _O_BINARY); /* on stdout and stderr, or \n becomes \r\n */
    _setmode(2, _O_BINARY);
    setvbuf(stdout, NULL, _IOFBF, 65536); /* or a character may arrive one byte at a time */
    setvbuf(stderr, NULL, _IOFBF, 65536);

    /* main's own arguments are in the system's code page. The copies last until the exit. */
    int argc = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    argv = calloc((size_t)argc + 1, sizeof *argv);
    if (!wide || !argv) fail_without_memory();
    for (int i = 0; i < argc; i++) argv[i] = to_utf8(wide[i]);
    LocalFree(wide);
#endif
    return argv;
}
