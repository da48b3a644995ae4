#include "children.h"

#include "suite.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static pid_t start(void (*work)(int), int argument, bool ordinary)
{
    pid_t child = fork();
    require(child >= 0);
    if (child > 0)
        return child;
    if (ordinary && geteuid() == 0)
        require(setgid(NOBODY) == 0 && setuid(NOBODY) == 0);
    work(argument);
    _exit(0); /* the scratch folder is the parent's to remove */
}

pid_t start_child(void (*work)(int), int argument) { return start(work, argument, false); }

void finish_child(pid_t child)
{
    int status;
    require(waitpid(child, &status, 0) == child);
    require(WIFEXITED(status) && WEXITSTATUS(status) == 0);
}

bool is_running(pid_t child)
{
    siginfo_t news = {0};
    require(waitid(P_PID, (id_t)child, &news, WEXITED | WNOHANG | WNOWAIT) == 0);
    return news.si_pid == 0;
}

void kill_child(pid_t child)
{
    int status;
    require(kill(child, SIGKILL) == 0 && waitpid(child, &status, 0) == child);
    require(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

void *memory_shared_with_children(void)
{
    static void *memory;
    if (!memory)
        memory = mmap(NULL, SHARED_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(memory != MAP_FAILED);
    return memory;
}

void run_as_ordinary_user(void (*work)(int), int argument)
{
    finish_child(start(work, argument, true));
}
