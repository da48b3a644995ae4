/* Lets Ctrl-C cut short the main thread's wait for a repository's lock, as it does the program's.
 *
 * Python's handler only sets a flag, which nothing reads until the call returns. So for the length
 * of such a call a handler of ours goes in front of it, and shortens the repository's timeout. */

%{
#include <signal.h>

/* One call's watch for Ctrl-C. Callbacks can nest them. */
typedef struct {
    cg_scores *scores; /* NULL if nothing is watched */
    uint32_t timeout;
    cg_scores *outer;
    bool catching;
} Watch;

static pthread_t main_thread;
static struct sigaction python_action;
static cg_scores *_Atomic awaited;
static atomic_int handlers_running;
static atomic_bool hurried;

static void hurry(void)
{
    enum { IMPATIENT_TIMEOUT_MS = 1000 };
    cg_scores *scores = awaited;
    if (cg_scores_get_timeout(scores) > IMPATIENT_TIMEOUT_MS) {
        hurried = true;
        cg_scores_set_timeout(scores, IMPATIENT_TIMEOUT_MS);
    }
}

static void on_interrupt(int number)
{
    handlers_running++;
    hurry();
    handlers_running--;
    python_action.sa_handler(number);
}

static bool catch_interrupts(void)
{
    struct sigaction action;
    sigaction(SIGINT, NULL, &action);
    if (action.sa_flags & SA_SIGINFO || action.sa_handler == SIG_IGN ||
        action.sa_handler == SIG_DFL || action.sa_handler == on_interrupt)
        return false;
    python_action = action;
    action.sa_handler = on_interrupt;
    return sigaction(SIGINT, &action, NULL) == 0;
}

static void release_interrupts(void)
{
    struct sigaction found;
    sigaction(SIGINT, &python_action, &found);
    if (found.sa_handler != on_interrupt) /* a callback chose its own */
        sigaction(SIGINT, &found, NULL);
}

/* True in `except`, `finally` and `__exit__`, on the way out after Ctrl-C. */
static bool is_handling_interrupt(void)
{
    PyObject *handled = PyErr_GetHandledException();
    bool interrupt = handled && PyErr_GivenExceptionMatches(handled, PyExc_KeyboardInterrupt);
    Py_XDECREF(handled);
    return interrupt;
}

static Watch start_watch(cg_scores *scores)
{
    cg_scores_kind kind = cg_scores_get_kind(scores);
    if (kind == CG_SCORES_NONE || kind == CG_SCORES_MEMORY || kind == CG_SCORES_CUSTOM ||
        !pthread_equal(pthread_self(), main_thread))
        return (Watch){0};
    Watch watch = {.scores = scores, .timeout = cg_scores_get_timeout(scores), .outer = awaited};
    awaited = scores;
    watch.catching = catch_interrupts();
    if (is_handling_interrupt())
        hurry();
    return watch;
}

static void end_watch(Watch watch)
{
    if (!watch.scores)
        return;
    if (watch.catching)
        release_interrupts();
    awaited = watch.outer;
    while (handlers_running > 0) /* on another thread, and still using the repository */
        continue;
    if (hurried)
        cg_scores_set_timeout(watch.scores, watch.timeout);
    if (!watch.outer)
        hurried = false;
}

static void note_main_thread(void) { main_thread = pthread_self(); }

static bool find_main_thread(void)
{
    PyObject *threading = PyImport_ImportModule("threading");
    PyObject *thread = threading ? PyObject_CallMethod(threading, "main_thread", NULL) : NULL;
    PyObject *ident = thread ? PyObject_GetAttrString(thread, "ident") : NULL;
    if (ident)
        main_thread = (pthread_t)PyLong_AsUnsignedLong(ident);
    Py_XDECREF(ident);
    Py_XDECREF(thread);
    Py_XDECREF(threading);
    pthread_atfork(NULL, NULL, note_main_thread);
    return !PyErr_Occurred();
}
%}

%init %{
    if (!find_main_thread())
        return -1;
%}
