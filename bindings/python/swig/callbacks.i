/* The library's calls back into Python: listeners, visitors, progress and custom repositories.
 *
 * An exception cannot unwind through C. It waits in the thread's error indicator while the C call
 * runs to its end, and the wrapper then raises it. */

%{
#include <pthread.h>
#include <unistd.h>

/* Returns false with an exception set. */
typedef bool (*Job)(PyObject *target, const void *argument);

/* Of two exceptions the earlier survives, unless it would hide a KeyboardInterrupt or the like. */
static void restore_earlier(PyObject *type, PyObject *value, PyObject *traceback)
{
    if (!PyErr_Occurred() || PyErr_ExceptionMatches(PyExc_Exception)) {
        PyErr_Restore(type, value, traceback);
        return;
    }
    Py_XDECREF(type);
    Py_XDECREF(value);
    Py_XDECREF(traceback);
}

/* At shutdown Python ends a daemon thread that asks for the GIL, but the library's other threads
 * may still be using that thread's stack. */
static void park_thread(void *unused)
{
    (void)unused;
    for (;;)
        pause();
}

/* Python's recursion limit assumes small C frames, but a visit's frame holds a page of records. */
static bool run_unless_too_deep(Job job, void *target, const void *argument)
{
    enum { MOST_NESTED = 50 };
    static _Thread_local int nested;
    if (nested == MOST_NESTED) {
        PyErr_SetString(PyExc_RecursionError, "callbacks from cardgames are nested too deeply");
        return false;
    }
    nested++;
    bool done = job(target, argument);
    nested--;
    return done;
}

static bool run_in_python(Job job, void *target, const void *argument)
{
    volatile bool done;
    pthread_cleanup_push(park_thread, NULL);
    PyGILState_STATE state = PyGILState_Ensure();
    PyObject *type, *value, *traceback;
    PyErr_Fetch(&type, &value, &traceback);
    done = run_unless_too_deep(job, target, argument);
    if (type)
        restore_earlier(type, value, traceback);
    PyGILState_Release(state);
    pthread_cleanup_pop(0);
    return done;
}

static bool discard(PyObject *result)
{
    Py_XDECREF(result);
    return result != NULL;
}

/* Only False itself stops a visit or a run, so a function that returns nothing goes on. */
static bool wants_more(PyObject *result)
{
    bool more = result && result != Py_False;
    Py_XDECREF(result);
    return more;
}

static bool deliver_event(PyObject *handle, const void *event)
{
    char room[256];
    size_t size;
    char *text = room;
    if (cg_event_json(event, room, sizeof room, &size) == CG_BUFFER_TOO_SMALL) {
        if (!(text = PyMem_Malloc(size)))
            return discard(PyErr_NoMemory());
        cg_event_json(event, text, size, NULL);
    }
    PyObject *row = row_of(cg_event_get_record(event));
    bool delivered = discard(PyObject_CallMethod(handle, "_deliver", "sN", text, row));
    if (text != room)
        PyMem_Free(text);
    return delivered;
}

static bool run_signal_handlers(PyObject *unused, const void *also_unused)
{
    (void)unused;
    (void)also_unused;
    return PyErr_CheckSignals() == 0;
}

/* A handle's only C listener, added when the handle is made. Python's listeners hang off it, so
 * they can change while other threads use a repository, which C's listeners cannot. */
static void relay(const cg_event *event, void *context)
{
    Handle *handle = context;
    cg_event_kind kind = cg_event_get_kind(event);
    if (kind == CG_EVENT_BET_REJECTED)
        handle->verdict = cg_event_get_verdict(event);
    bool warns = kind == CG_EVENT_SCORE_UNSAVED || kind == CG_EVENT_SAVE_FAILED;
    if (!handle->listened && !warns)
        return;
    /* Raise a Ctrl-C from the wait for a repository now, or it would abort the event's delivery. */
    if (handle->kept || handle->kind->shared)
        run_in_python(run_signal_handlers, NULL, NULL);
    run_in_python(deliver_event, handle, event);
}

static bool show_record(PyObject *visitor, const void *record)
{
    return wants_more(PyObject_CallFunction(visitor, "(N)", row_of(record)));
}

static bool on_record(const cg_record *record, void *visitor)
{
    return run_in_python(show_record, visitor, record);
}

static bool show_progress(PyObject *owner, const void *argument)
{
    const unsigned long long *games = argument;
    if (PyErr_CheckSignals() < 0)
        return false;
    PyObject *progress = Py_NewRef(((Handle *)owner)->kept);
    bool more = progress == Py_None ||
                wants_more(PyObject_CallFunction(progress, "KK", games[0], games[1]));
    Py_DECREF(progress);
    return more;
}

static bool on_progress(uint64_t played, uint64_t wanted, void *owner)
{
    return run_in_python(show_progress, owner, (unsigned long long[]){played, wanted});
}

/* One call of a Python repository's method, through the adapter that its Scores holds. */
typedef struct {
    const char *method;
    const cg_record *record; /* each method takes at most one of these three */
    const cg_records *records;
    const char *id;
    bool *found;   /* gets the answer of has_id() */
    cg_sink *sink; /* gets the answer of rows() */
    cg_error **error;
} RepositoryCall;

/* Words the exception for the score_unsaved event, and leaves it set. */
static void describe_exception(cg_error **error)
{
    PyObject *type, *value, *traceback;
    PyErr_Fetch(&type, &value, &traceback);
    PyErr_NormalizeException(&type, &value, &traceback);
    PyObject *text = PyUnicode_FromFormat("%s: %S", Py_TYPE(value)->tp_name, value);
    cg_error_set(error, CG_IO_ERROR, text ? PyUnicode_AsUTF8(text) : NULL);
    Py_XDECREF(text);
    PyErr_Restore(type, value, traceback);
}

static void put_rows(PyObject *rows, cg_sink *sink)
{
    bool more = true;
    for (PyObject *row; more && (row = PyIter_Next(rows)); Py_DECREF(row)) {
        cg_record *record = NULL;
        cg_status status = record_from(row, &record, NULL);
        if (status == CG_OUT_OF_MEMORY)
            PyErr_NoMemory();
        /* For NULL, the library says which record is out of range. */
        more = cg_sink_put_record(sink, status == CG_OK ? record : NULL);
        cg_record_free(record);
    }
}

static PyObject *answer_of(PyObject *adapter, const RepositoryCall *call)
{
    if (call->record)
        return PyObject_CallMethod(adapter, call->method, "(N)", row_of(call->record));
    if (call->records)
        return PyObject_CallMethod(adapter, call->method, "(N)", rows_of(call->records));
    return PyObject_CallMethod(adapter, call->method, call->id ? "s" : NULL, call->id);
}

static bool call_repository(PyObject *scores, const void *argument)
{
    const RepositoryCall *call = argument;
    PyObject *adapter = PyObject_GetAttrString(scores, "_adapter");
    PyObject *answer = adapter ? answer_of(adapter, call) : NULL;
    if (call->found)
        *call->found = answer == Py_True;
    if (call->sink && answer)
        put_rows(answer, call->sink);
    Py_XDECREF(answer);
    Py_XDECREF(adapter);
    if (PyErr_Occurred())
        describe_exception(call->error);
    return !PyErr_Occurred();
}

static cg_status ask(void *scores, cg_error **error, RepositoryCall call)
{
    call.error = error;
    return run_in_python(call_repository, scores, &call) ? CG_OK : CG_IO_ERROR;
}

static cg_status on_has_id(void *scores, const char *id, bool *found, cg_error **error)
{
    return ask(scores, error, (RepositoryCall){"has_id", .id = id, .found = found});
}

static cg_status on_add(void *scores, const cg_record *record, cg_error **error)
{
    return ask(scores, error, (RepositoryCall){"add", .record = record});
}

static cg_status on_add_all(void *scores, const cg_records *records, cg_error **error)
{
    return ask(scores, error, (RepositoryCall){"add_all", .records = records});
}

static cg_status on_prepare(void *scores, cg_error **error)
{
    return ask(scores, error, (RepositoryCall){"prepare"});
}

static cg_status on_visit(void *scores, cg_sink *sink, cg_error **error)
{
    return ask(scores, error, (RepositoryCall){"rows", .sink = sink});
}
%}

%typemap(in) (cg_visitor visitor, void *context) "$1 = on_record; $2 = $input;"

/* on_progress is set even when the caller gives None, since it also checks for Ctrl-C. */
%typemap(in) (cg_progress progress, void *context) {
    $1 = on_progress;
    $2 = _global_subject;
    Py_XSETREF(_global_subject->kept, Py_NewRef($input));
}

/* The repository is passed in only to see which of the optional methods it has. */
%typemap(in) (const cg_scores_backend *backend, size_t size, void *context)
             (cg_scores_backend table) {
    table = (cg_scores_backend){.add = on_add, .visit = on_visit, .prepare = on_prepare};
    if (PyObject_HasAttrString($input, "add_all"))
        table.add_all = on_add_all;
    if (PyObject_HasAttrString($input, "has_id"))
        table.has_id = on_has_id;
    $1 = &table;
    $2 = sizeof table;
    $3 = _global_made;
}

%rename("$ignore", regextarget=1, %$isfunction) "^cg_event_(get_|is_|json)|^cg_sink_|_(un)?listen$";
%ignore cg_scores_backend;
