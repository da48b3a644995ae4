/* Turns a failed status into an exception. */

%{
static void raise_own(const char *class_name, const char *message)
{
    PyObject *errors = PyImport_ImportModule("cardgames._errors");
    PyObject *type = errors ? PyObject_GetAttrString(errors, class_name) : NULL;
    if (type)
        PyErr_SetString(type, message);
    Py_XDECREF(type);
    Py_XDECREF(errors);
}

static void raise_status(cg_status status, const cg_error *error, void *subject)
{
    PyObject *errors = PyImport_ImportModule("cardgames._errors");
    if (!errors)
        return;
    PyObject *exception = PyObject_CallMethod(
        errors, "from_status", "OiyyKii", subject ? subject : Py_None, (int)status,
        cg_error_get_message(error), cg_error_get_path(error),
        (unsigned long long)cg_error_get_line(error), cg_error_get_errno(error),
        (int)cg_error_get_remedy(error));
    if (exception)
        PyErr_SetObject((PyObject *)Py_TYPE(exception), exception);
    Py_XDECREF(exception);
    Py_DECREF(errors);
}

/* What a callback raised comes first: it is the cause of any status that follows. */
static inline bool succeeded(cg_status status, const cg_error *error, void *subject)
{
    if (PyErr_Occurred())
        return false;
    if (status != CG_OK)
        raise_status(status, error, subject);
    return status == CG_OK;
}
%}

/* SWIG lets the typemaps of one call share a local whose name starts with _global_. */
%typemap(in, numinputs=0) cg_error **error (cg_error *_global_error = NULL) "$1 = &_global_error;"
%typemap(freearg) cg_error **error "cg_error_free(_global_error);"

%typemap(out) cg_status (cg_error *_global_error = NULL, Handle *_global_subject = NULL) {
    if (!succeeded($1, _global_error, _global_subject))
        SWIG_fail;
    $result = Py_NewRef(Py_None);
}

/* For a command out of its phase, the typed layer's message lists the legal ones. */
%typemap(out) cg_status cg_game_run, cg_status cg_sticktwist_scores {
    if (!succeeded($1, $1 == CG_NOT_AVAILABLE ? NULL : _global_error, _global_subject))
        SWIG_fail;
    $result = Py_NewRef(Py_None);
}

/* The end of a replay and a validator's refusal are normal results, so neither raises. */
%typemap(out) cg_status cg_game_replay_move {
    if (!succeeded($1 == CG_NOT_AVAILABLE ? CG_OK : $1, NULL, _global_subject))
        SWIG_fail;
    $result = Py_NewRef(Py_None);
}
%typemap(out) cg_status cg_bet_validator_check, cg_status cg_bet_validator_check_text {
    if (!succeeded($1 == CG_INVALID_BET ? CG_OK : $1, NULL, _global_subject))
        SWIG_fail;
    $result = Py_NewRef(Py_None);
}

%rename("$ignore", regextarget=1, %$isfunction) "^cg_error_";
