/* The caller's arrays, for batches and samples. The typed layer chooses their types. Here each is
 * held to the size that C will use, so that no array can be overrun. */

%{
static bool lend(PyObject *array, int flags, uint64_t count, size_t item_size, Py_buffer *view)
{
    if (PyObject_GetBuffer(array, view, flags) < 0)
        return false;
    if ((uint64_t)view->len == count * item_size && (uintptr_t)view->buf % item_size == 0)
        return true;
    raise_own("InvalidArgumentError", "An array has the wrong size, or is not aligned.");
    return false;
}

typedef struct {
    size_t games;
    size_t actions;
    size_t observations;
} BatchSizes;

static BatchSizes sizes_of(const cg_batch *batch)
{
    size_t games, action_width, observation_width;
    cg_batch_get_shape(batch, &games, &action_width, &observation_width);
    return (BatchSizes){games, games * action_width, games * observation_width};
}

enum { MOST_COLUMNS = 16 };
%}

%handle(cg_batch, "batch", cg_batch_free, true, false)
%ignore cg_batch_get_shape;

%define %batch_array(PARAMETER, FLAGS, SIZE)
%typemap(in) PARAMETER (Py_buffer view = {0}) {
    if (!lend($input, FLAGS, sizes_of(arg1).SIZE, sizeof *$1, &view))
        SWIG_fail;
    $1 = view.buf;
}
%typemap(argout) PARAMETER ""
%typemap(freearg) PARAMETER "PyBuffer_Release(&view$argnum);"
%enddef

%batch_array(const int64_t *actions, PyBUF_SIMPLE, actions)
%batch_array(int64_t *observations, PyBUF_WRITABLE, observations)
%batch_array(double *rewards, PyBUF_WRITABLE, games)
%batch_array(bool *ended, PyBUF_WRITABLE, games)

%typemap(in) (int64_t *const *columns, size_t count)
             (Py_buffer views[MOST_COLUMNS], int64_t *starts[MOST_COLUMNS], size_t held = 0) {
    if (!PyTuple_Check($input) || PyTuple_GET_SIZE($input) > MOST_COLUMNS) {
        PyErr_SetString(PyExc_TypeError, "expected a tuple of columns");
        SWIG_fail;
    }
    $1 = starts;
    for ($2 = 0; $2 < (size_t)PyTuple_GET_SIZE($input); $2++) {
        views[held++].obj = NULL;
        if (!lend(PyTuple_GET_ITEM($input, $2), PyBUF_WRITABLE, cg_simulation_get_games(arg2),
                  sizeof **starts, &views[$2]))
            SWIG_fail;
        starts[$2] = views[$2].buf;
    }
}
%typemap(freearg) (int64_t *const *columns, size_t count) {
    while (held$argnum > 0)
        PyBuffer_Release(&views$argnum[--held$argnum]);
}

%without_gil(cg_game_sample)
