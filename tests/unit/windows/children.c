#include "scores/children.h"

#include "runner.h"
#include "suite.h"

#include <wchar.h>

enum { KILLED = 9 };

static HANDLE process_of(pid_t child) { return LongToHandle((long)child); }

pid_t start_child(void (*work)(int), int argument)
{
    return HandleToLong(start_process(work, argument, NULL));
}

void finish_child(pid_t child) { require(finish_process(process_of(child))); }

bool is_running(pid_t child) { return WaitForSingleObject(process_of(child), 0) == WAIT_TIMEOUT; }

void kill_child(pid_t child)
{
    DWORD code;
    require(TerminateProcess(process_of(child), KILLED));
    require(WaitForSingleObject(process_of(child), INFINITE) == WAIT_OBJECT_0);
    require(GetExitCodeProcess(process_of(child), &code) && code == KILLED);
    CloseHandle(process_of(child));
}

void *memory_shared_with_children(void)
{
    static void *memory;
    if (memory)
        return memory;
    /* The scratch folder's own name is common to a test and its children, and to nobody else. */
    wchar_t folder[MAX_PATH];
    require(GetCurrentDirectoryW(MAX_PATH, folder) > 0);
    HANDLE mapping = CreateFileMappingW(INVALID_HANDLE_VALUE, NULL, PAGE_READWRITE, 0, SHARED_SIZE,
                                        wcsrchr(folder, L'\\') + 1);
    memory = MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, SHARED_SIZE);
    require(memory);
    return memory;
}
