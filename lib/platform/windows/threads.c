#include "platform/threads.h"

#include "platform/windows/win32.h"

#include <process.h>

_Static_assert(sizeof(cgi_mutex) == sizeof(SRWLOCK), "a cgi_mutex holds an SRWLOCK");

bool cgi_mutex_init(cgi_mutex *mutex)
{
    InitializeSRWLock((SRWLOCK *)mutex);
    return true;
}

void cgi_mutex_destroy(cgi_mutex *mutex) { (void)mutex; }

void cgi_mutex_lock(cgi_mutex *mutex) { AcquireSRWLockExclusive((SRWLOCK *)mutex); }

void cgi_mutex_unlock(cgi_mutex *mutex) { ReleaseSRWLockExclusive((SRWLOCK *)mutex); }

static unsigned WINAPI run(void *argument)
{
    const cgi_thread *thread = argument;
    thread->work(thread->argument);
    return 0;
}

bool cgi_thread_start(cgi_thread *thread, void *(*work)(void *), void *argument)
{
    *thread = (cgi_thread){.work = work, .argument = argument};
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime gives the handle as a number. */
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, run, thread, 0, &thread->id);
    return thread->handle != NULL;
}

void cgi_thread_join(cgi_thread thread)
{
    WaitForSingleObject(thread.handle, INFINITE);
    CloseHandle(thread.handle);
}

void cgi_thread_detach(cgi_thread thread) { CloseHandle(thread.handle); }

cgi_thread cgi_thread_self(void) { return (cgi_thread){.id = GetCurrentThreadId()}; }

bool cgi_thread_is_self(cgi_thread thread) { return thread.id == GetCurrentThreadId(); }

int cgi_processor_count(void)
{
    DWORD_PTR allowed = 0;
    DWORD_PTR present;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    int count = 0;
    for (; allowed != 0; allowed &= allowed - 1)
        count++;
    return count > 0 ? count : 1;
}
