/* Numbers, text and card lists, on their way in and out. */

%{
/* Takes anything with __index__, as NumPy's integers have, except a bool. */
static PyObject *as_int(PyObject *object)
{
    if (PyBool_Check(object) || !PyIndex_Check(object))
        return PyErr_Format(PyExc_TypeError, "expected an int, not %.80s",
                            Py_TYPE(object)->tp_name);
    return PyNumber_Index(object);
}

static bool out_of_range(void)
{
    PyErr_Clear();
    raise_status(CG_INVALID_ARGUMENT, NULL, NULL);
    return false;
}

static bool read_signed(PyObject *object, long long least, long long most, long long *value)
{
    PyObject *number = as_int(object);
    if (!number)
        return false;
    int overflow;
    *value = PyLong_AsLongLongAndOverflow(number, &overflow);
    Py_DECREF(number);
    return (!overflow && *value >= least && *value <= most) || out_of_range();
}

static bool read_unsigned(PyObject *object, unsigned long long most, unsigned long long *value)
{
    PyObject *number = as_int(object);
    if (!number)
        return false;
    *value = PyLong_AsUnsignedLongLong(number);
    Py_DECREF(number);
    return (!PyErr_Occurred() && *value <= most) || out_of_range();
}

/* Steals both references. `outputs` starts as None. */
static PyObject *with_output(PyObject *outputs, PyObject *item)
{
    Py_ssize_t count = outputs == Py_None ? 0 : PyTuple_GET_SIZE(outputs);
    PyObject *longer = item ? PyTuple_New(count + 1) : NULL;
    if (longer) {
        for (Py_ssize_t i = 0; i < count; i++)
            PyTuple_SET_ITEM(longer, i, Py_NewRef(PyTuple_GET_ITEM(outputs, i)));
        PyTuple_SET_ITEM(longer, count, Py_NewRef(item));
    }
    Py_XDECREF(item);
    Py_DECREF(outputs);
    return longer;
}
%}

%define %signed(TYPE, LEAST, MOST)
%typemap(in) TYPE (long long value) {
    if (!read_signed($input, LEAST, MOST, &value))
        SWIG_fail;
    $1 = ($1_ltype)value;
}
%typemap(out) TYPE "$result = PyLong_FromLongLong($1);"
%enddef

%define %unsigned(TYPE, MOST)
%typemap(in) TYPE (unsigned long long value) {
    if (!read_unsigned($input, MOST, &value))
        SWIG_fail;
    $1 = ($1_ltype)value;
}
%typemap(out) TYPE "$result = PyLong_FromUnsignedLongLong($1);"
%enddef

%signed(int, INT_MIN, INT_MAX)
%signed(enum SWIGTYPE, INT_MIN, INT_MAX)
%signed(int32_t, INT32_MIN, INT32_MAX)
%signed(int64_t, INT64_MIN, INT64_MAX)
%unsigned(uint32_t, UINT32_MAX)
%unsigned(uint64_t, UINT64_MAX)
%unsigned(size_t, SIZE_MAX)

%define %output(TYPE, TO_PYTHON)
%typemap(in, numinputs=0) TYPE * (TYPE value = 0) "$1 = &value;"
%typemap(argout) TYPE * {
    if (!($result = with_output($result, TO_PYTHON(*$1))))
        SWIG_fail;
}
%enddef

%output(double, PyFloat_FromDouble)
%output(int64_t, PyLong_FromLongLong)
%output(uint64_t, PyLong_FromUnsignedLongLong)
%output(cg_card, PyLong_FromLong)
%output(cg_command, PyLong_FromLong)
%output(cg_verdict, PyLong_FromLong)

%typemap(in, numinputs=0) const char **key (char *key = NULL) "$1 = &key;"
%typemap(argout) const char **key {
    if (!($result = with_output($result, Py_BuildValue("z", *$1))))
        SWIG_fail;
}

/* These give None past the last item. A tuple tells that from the None of "no outputs yet". */
%typemap(out) const char *cg_summary_get_heading, const char *cg_game_figure_at,
              const char *cg_game_sentence_at, const char *cg_leaderboard_player_at {
    if (!($result = Py_BuildValue("(z)", $1)))
        SWIG_fail;
}
%typemap(out) const char *cg_scores_get_path, const char *cg_game_get_scores_path,
              const char *cg_game_get_file, const char *cg_house_get_scores_path,
              const char *cg_summary_get_heading_path {
    $result = $1 ? PyUnicode_DecodeFSDefault($1) : Py_NewRef(Py_None);
}

/* Text goes in as bytes, which cannot change while the GIL is released. */
%typemap(in) const char * {
    if ($input == Py_None) {
        $1 = NULL;
    } else if (PyBytes_AsStringAndSize($input, &$1, NULL) < 0) {
        if (PyErr_ExceptionMatches(PyExc_ValueError)) {
            PyErr_Clear();
            raise_own("InvalidArgumentError", "The text has an embedded NUL.");
        }
        SWIG_fail;
    }
}
%typemap(freearg) const char * ""
%typemap(in) (const char *text, size_t length) (Py_ssize_t size) {
    if (PyBytes_AsStringAndSize($input, &$1, &size) < 0)
        SWIG_fail;
    $2 = (size_t)size;
}

%apply (const char *text, size_t length) { (const char *history, size_t length) };

/* A list of cards is one byte for each. */
%typemap(in) (const cg_card *cards, size_t count) (char *bytes, Py_ssize_t size) {
    if (PyBytes_AsStringAndSize($input, &bytes, &size) < 0)
        SWIG_fail;
    if (!($1 = PyMem_New(cg_card, size))) {
        PyErr_NoMemory();
        SWIG_fail;
    }
    for ($2 = 0; $2 < (size_t)size; $2++)
        $1[$2] = bytes[$2];
}
%typemap(argout) (const cg_card *cards, size_t count) ""
%typemap(freearg) (const cg_card *cards, size_t count) "PyMem_Free($1);"

/* Text that outgrows the room on the stack is written again, into a buffer of its size. */
%typemap(in, numinputs=0) (char *buffer, size_t size, size_t *needed)
    (char room[1024], size_t _global_needed = 0, char **_global_buffer, size_t *_global_size) {
    _global_buffer = &$1;
    _global_size = &$2;
    $1 = room;
    $2 = sizeof room;
    $3 = &_global_needed;
}
%typemap(argout) (char *buffer, size_t size, size_t *needed) {
    Py_SETREF($result, PyUnicode_DecodeUTF8($1, (Py_ssize_t)strlen($1), "surrogateescape"));
}
%typemap(freearg) (char *buffer, size_t size, size_t *needed) {
    if ($1 != room$argnum)
        PyMem_Free($1);
}

%define %writes_long_text(FUNCTION)
%exception FUNCTION {
    $action
    if (result == CG_BUFFER_TOO_SMALL) {
        *_global_size = _global_needed;
        result = CG_OUT_OF_MEMORY;
        if ((*_global_buffer = PyMem_Malloc(_global_needed))) {
            $action
        }
    }
}
%enddef

%writes_long_text(cg_card_svg)
%writes_long_text(cg_deck_save)
%writes_long_text(cg_game_get_history)
%writes_long_text(cg_game_labels_json)
%writes_long_text(cg_game_save)
%writes_long_text(cg_game_say)
%writes_long_text(cg_house_default_settings_path)
%writes_long_text(cg_escape_text)
%writes_long_text(cg_record_write_csv)
%writes_long_text(cg_result_save)
%ignore cg_format_dollars;
