/* Stands in for main.c and Check's library, which cannot give a test its own process on Windows.
 * This program starts itself again for each test, in an empty folder, and for each child. */
#include "runner.h"

#include "suite.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { TIMEOUT_MS = 300000, MOST_TESTS = 200, LONGEST_PATH = 4096 };

static struct {
    const TTest *test;
    int runs;
} tests[MOST_TESTS];
static int test_count;

void enrol_test(const TTest *test, int runs)
{
    require(test_count < MOST_TESTS);
    tests[test_count].test = test;
    tests[test_count++].runs = runs;
}

void fail_at(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: %s\n", file, line, condition);
    fflush(stderr);
    _Exit(EXIT_FAILURE);
}

void _mark_point(const char *file, int line) { (void)file, (void)line; }

void _ck_assert_failed(const char *file, int line, const char *expr, const char *msg, ...)
{
    char text[4096];
    va_list arguments;
    va_start(arguments, msg);
    vsnprintf(text, sizeof text, msg ? msg : expr, arguments);
    va_end(arguments);
    fail_at(file, line, text);
}

/* A function's address differs from process to process, but not its distance from another. */
static uintptr_t landmark(void) { return (uintptr_t)enrol_test; }

HANDLE start_process(void (*work)(int), int argument, const wchar_t *folder)
{
    wchar_t program[LONGEST_PATH];
    wchar_t command[64];
    require(GetModuleFileNameW(NULL, program, LONGEST_PATH) > 0);
    swprintf(command, COUNT(command), L"test %llu %d", (uintptr_t)work - landmark(), argument);
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION started;
    require(
        CreateProcessW(program, command, NULL, NULL, TRUE, 0, NULL, folder, &startup, &started));
    CloseHandle(started.hThread);
    return started.hProcess;
}

bool finish_process(HANDLE process)
{
    DWORD code = EXIT_FAILURE;
    if (WaitForSingleObject(process, TIMEOUT_MS) == WAIT_OBJECT_0)
        GetExitCodeProcess(process, &code);
    else
        TerminateProcess(process, EXIT_FAILURE);
    CloseHandle(process);
    return code == EXIT_SUCCESS;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void remove_tree(wchar_t path[LONGEST_PATH])
{
    size_t length = wcslen(path);
    WIN32_FIND_DATAW entry;
    wcscpy(path + length, L"\\*");
    HANDLE listing = FindFirstFileW(path, &entry);
    for (bool more = listing != INVALID_HANDLE_VALUE; more; more = FindNextFileW(listing, &entry)) {
        if (wcscmp(entry.cFileName, L".") == 0 || wcscmp(entry.cFileName, L"..") == 0)
            continue;
        wcscpy(path + length + 1, entry.cFileName);
        SetFileAttributesW(path, FILE_ATTRIBUTE_NORMAL);
        if (!DeleteFileW(path))
            remove_tree(path);
    }
    FindClose(listing);
    path[length] = L'\0';
    RemoveDirectoryW(path);
}

static bool passes(const TTest *test, int run)
{
    static int serial;
    wchar_t temporary[MAX_PATH];
    wchar_t folder[LONGEST_PATH];
    require(GetTempPathW(MAX_PATH, temporary) > 0);
    do {
        swprintf(folder, LONGEST_PATH, L"\\\\?\\%lscardgames-test-%lu-%d", temporary,
                 GetCurrentProcessId(), serial++);
    } while (!CreateDirectoryW(folder, NULL) && GetLastError() == ERROR_ALREADY_EXISTS);
    bool passed = finish_process(start_process(test->fn, run, folder + wcslen(L"\\\\?\\")));
    if (!passed)
        fprintf(stderr, "FAILED: %s, run %d\n", test->name, run);
    remove_tree(folder);
    return passed;
}

/* An argument chooses the tests whose names contain it. */
int main(int argc, char **argv)
{
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    if (argc == 3) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        void (*work)(int) = (void (*)(int))(landmark() + strtoull(argv[1], NULL, 10));
        work((int)strtol(argv[2], NULL, 10));
        return EXIT_SUCCESS;
    }
    int passed = 0;
    int failed = 0;
    for (int i = 0; i < test_count; i++) {
        if (argc == 2 && !strstr(tests[i].test->name, argv[1]))
            continue;
        for (int run = 0; run < tests[i].runs; run++)
            ++*(passes(tests[i].test, run) ? &passed : &failed);
    }
    printf("%d passed, %d failed\n", passed, failed);
    return passed > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
