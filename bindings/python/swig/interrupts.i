/* Lets Ctrl-C cut short the main thread's wait for a repository's lock, as it does the program's.
 *
 * Python's handler only sets a flag, which nothing reads until the call returns. So for the length
 * of such a call a handler of ours goes in front of it, and shortens the repository's timeout. */

%{
#include <signal.h>

static pthread_t main_thread;
static struct sigaction python_action;
static atomic_int handlers_running;

/* The repositories of the main thread's calls, which callbacks can nest. */
enum { MOST_AWAITED = 256 };
static struct {
    Handle *owner; /* claimed, so that no other thread frees `scores` */
    cg_scores *scores;
    uint32_t timeout;
    atomic_bool hurried;
} awaited[MOST_AWAITED];
static atomic_int awaited_count;

/* One call's share of them. */
typedef struct {
    bool on;
    bool catching;
    int first;
} Watch;

static void hurry(void)
{
    enum { IMPATIENT_TIMEOUT_MS = 1000 };
    for (int i = 0; i < awaited_count; i++) {
        if (cg_scores_get_timeout(awaited[i].scores) > IMPATIENT_TIMEOUT_MS) {
            awaited[i].hurried = true;
            cg_scores_set_timeout(awaited[i].scores, IMPATIENT_TIMEOUT_MS);
        }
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

/* Notes the repositories of a Scores, a game or a query. */
static void await_scores_of(Handle *handle)
{
    if (handle->kind == &kind_cg_query) {
        for (Py_ssize_t i = 0; handle->kept && i < PyList_GET_SIZE(handle->kept); i++)
            await_scores_of((Handle *)PyList_GET_ITEM(handle->kept, i));
        return;
    }
    cg_scores *scores = handle->kind == &kind_cg_scores ? handle->pointer : handle->scores;
    cg_scores_kind kind = cg_scores_get_kind(scores);
    bool waits = kind != CG_SCORES_NONE && kind != CG_SCORES_MEMORY && kind != CG_SCORES_CUSTOM;
    if (waits && awaited_count < MOST_AWAITED) {
        handle->depth++;
        awaited[awaited_count].owner = handle;
        awaited[awaited_count].scores = scores;
        awaited[awaited_count].timeout = cg_scores_get_timeout(scores);
        awaited[awaited_count].hurried = false;
        awaited_count++;
    }
}

static Watch start_watch(Handle *subject, Handle *other)
{
    if (!pthread_equal(pthread_self(), main_thread))
        return (Watch){0};
    Watch watch = {.first = awaited_count};
    await_scores_of(subject);
    if (other)
        await_scores_of(other);
    watch.on = awaited_count > watch.first;
    watch.catching = watch.on && catch_interrupts();
    if (watch.on && is_handling_interrupt())
        hurry();
    return watch;
}

static void end_watch(Watch watch)
{
    if (!watch.on)
        return;
    if (watch.catching)
        release_interrupts();
    int count = atomic_exchange(&awaited_count, watch.first);
    while (handlers_running > 0) /* on another thread, and still using a repository */
        continue;
    for (int i = watch.first; i < count; i++) {
        if (awaited[i].hurried)
            cg_scores_set_timeout(awaited[i].scores, awaited[i].timeout);
        leave(awaited[i].owner);
    }
}

/* A child's main thread is the one that forked. */
static void note_main_thread(void)
{
    main_thread = pthread_self();
    handlers_running = 0;
}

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
