/* Handle: the Python object that owns one C handle, and the base class of the typed layer.
 *
 * It holds no listener. Those stay on the subclass, where the garbage collector sees them, and C
 * only borrows the Handle itself. */

%{
#include <stdatomic.h>
#include <structmember.h>

typedef struct {
    const char *name;
    void (*free)(void *pointer);
    bool shared; /* between threads */
} HandleKind;

typedef struct {
    PyObject_HEAD
    void *pointer;          /* NULL before it is filled in, and once it is freed */
    const HandleKind *kind; /* NULL before it is filled in */
    PyObject *kept;         /* what the C handle borrows: repositories or a progress function */
    cg_scores *scores;      /* a game's repository, which may outlive the Scores in `kept` */
    unsigned long thread;   /* the thread whose calls are in progress */
    size_t depth;           /* how many calls are in progress */
    unsigned long long calls;
    int verdict; /* on a game's last refused bet */
    bool slow;   /* a game whose calls are worth giving up the GIL for */
    bool filled;
    bool closed;
    bool borrowed;        /* from the handle in `kept`, which frees it */
    atomic_bool listened; /* read without the GIL */
} Handle;

static PyTypeObject HandleType;
static const HandleKind kind_cg_game;

static void free_pointer(Handle *handle)
{
    void *pointer = handle->pointer;
    handle->pointer = NULL;
    if (pointer && !handle->borrowed)
        handle->kind->free(pointer);
}

static Handle *refuse(PyObject *object, const HandleKind *kind)
{
    Handle *handle = PyObject_TypeCheck(object, &HandleType) ? (Handle *)object : NULL;
    if (handle && !handle->kind)
        PyErr_Format(PyExc_TypeError, "this %.80s was never initialised", Py_TYPE(object)->tp_name);
    else if (!handle || handle->kind != kind)
        PyErr_Format(PyExc_TypeError, "expected a %s, not %.80s", kind->name,
                     Py_TYPE(object)->tp_name);
    else if (handle->closed)
        raise_own("ClosedError", kind->shared ? "The repository is closed." : "The game was released.");
    else
        raise_own("InUseError", "Another thread is using this object. Give each thread its own.");
    return NULL;
}

/* Claims a handle for one call, during which the GIL may be released. */
static inline Handle *enter(PyObject *object, const HandleKind *kind)
{
    Handle *handle = (Handle *)object;
    if (!PyObject_TypeCheck(object, &HandleType) || handle->kind != kind || handle->closed)
        return refuse(object, kind);
    unsigned long thread = PyThread_get_thread_ident();
    if (handle->depth == 0) {
        handle->thread = thread;
        handle->calls++;
    } else if (handle->thread != thread && !kind->shared) {
        return refuse(object, kind);
    }
    handle->depth++;
    return handle;
}

static inline void leave(Handle *handle)
{
    if (handle && --handle->depth == 0 && handle->closed)
        free_pointer(handle);
}

/* Claims an empty handle for a constructor to fill in. */
static Handle *enter_empty(PyObject *object)
{
    Handle *handle = (Handle *)object;
    if (!PyObject_TypeCheck(object, &HandleType) || handle->kind || handle->depth) {
        PyErr_Format(PyExc_TypeError, "this %.80s cannot be initialised again",
                     Py_TYPE(object)->tp_name);
        return NULL;
    }
    handle->depth++;
    return handle;
}

static PyObject *handle_close(PyObject *self, PyObject *Py_UNUSED(arguments))
{
    Handle *handle = (Handle *)self;
    handle->closed = true;
    if (handle->depth == 0)
        free_pointer(handle);
    Py_RETURN_NONE;
}

/* Counting here, in one step under the GIL, keeps threads that change listeners from racing. */
static PyObject *handle_note_listeners(PyObject *self, PyObject *listeners)
{
    ((Handle *)self)->listened = PyDict_Check(listeners) && PyDict_GET_SIZE(listeners) > 0;
    Py_RETURN_NONE;
}

/* There is no tp_clear: `kept` must outlive the C handle, and a cycle through it also runs through
 * the attributes of some subclass. */
static int handle_traverse(PyObject *self, visitproc visit, void *arg)
{
    Py_VISIT(((Handle *)self)->kept);
    return 0;
}

/* Calls _dropped() only if a score is at stake. A Python __del__ would slow every clone down. */
static void handle_finalize(PyObject *self)
{
    Handle *handle = (Handle *)self;
    cg_game *game = handle->kind == &kind_cg_game ? handle->pointer : NULL;
    bool is_recording = handle->scores && cg_game_is_running(game);
    if (!is_recording && cg_records_get_count(cg_game_get_unsaved(game)) == 0)
        return;
    PyObject *type, *value, *traceback;
    PyErr_Fetch(&type, &value, &traceback);
    PyObject *done = PyObject_CallMethod(self, "_dropped", NULL);
    if (!done)
        PyErr_WriteUnraisable(self);
    Py_XDECREF(done);
    PyErr_Restore(type, value, traceback);
}

static void handle_dealloc(PyObject *self)
{
    PyObject_GC_UnTrack(self);
    free_pointer((Handle *)self);
    Py_CLEAR(((Handle *)self)->kept);
    Py_TYPE(self)->tp_free(self);
}

static PyMethodDef handle_methods[] = {
    {"_close", handle_close, METH_NOARGS, "Frees the C handle once no call is using it."},
    {"_note_listeners", handle_note_listeners, METH_O, "Events are relayed if the dict has any."},
    {0}};

static PyMemberDef handle_members[] = {
    {"_kept", T_OBJECT, offsetof(Handle, kept), READONLY, NULL},
    {"_calls", T_ULONGLONG, offsetof(Handle, calls), READONLY, "Counts the outermost calls."},
    {"_verdict", T_INT, offsetof(Handle, verdict), READONLY, NULL},
    {"_slow", T_BOOL, offsetof(Handle, slow), 0, NULL},
    {"_filled", T_BOOL, offsetof(Handle, filled), READONLY, NULL},
    {"_closed", T_BOOL, offsetof(Handle, closed), READONLY, NULL},
    {0}};

static PyTypeObject HandleType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "cardgames._native.Handle",
    .tp_basicsize = sizeof(Handle),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
    .tp_new = PyType_GenericNew,
    .tp_finalize = handle_finalize,
    .tp_dealloc = handle_dealloc,
    .tp_traverse = handle_traverse,
    .tp_methods = handle_methods,
    .tp_members = handle_members};
%}

%init %{
    if (PyModule_AddType(m, &HandleType) < 0)
        return -1;
%}
