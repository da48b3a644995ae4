/* Runs its argument with an output pipe that nobody reads, and presses Ctrl-C once that is full.
 * Exits with the program's own status. Wine cannot interrupt a write to a pipe made by Linux. */
#include <stdlib.h>
#include <windows.h>

enum { PIPE_SIZE = 4096, NOT_RUN = 99 };

static BOOL WINAPI carry_on(DWORD event) { return event == CTRL_C_EVENT; }

int main(int argc, char **argv)
{
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    STARTUPINFOA startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child;
    HANDLE unread;
    if (argc != 2 || !CreatePipe(&unread, &startup.hStdOutput, &inherited, PIPE_SIZE) ||
        !SetHandleInformation(unread, HANDLE_FLAG_INHERIT, 0) ||
        !CreateProcessA(NULL, argv[1], NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child))
        return NOT_RUN;
    for (DWORD held = 0; held < PIPE_SIZE;) {
        if (WaitForSingleObject(child.hProcess, 10) != WAIT_TIMEOUT ||
            !PeekNamedPipe(unread, NULL, 0, NULL, &held, NULL))
            return NOT_RUN;
    }
    DWORD status = NOT_RUN;
    if (SetConsoleCtrlHandler(carry_on, TRUE) && GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0) &&
        WaitForSingleObject(child.hProcess, INFINITE) == WAIT_OBJECT_0)
        GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
