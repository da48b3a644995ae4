/* A record crosses as a row: its kind and value, and a dict of its other fields by name. */

%{
static bool is_field(cg_field field) { return *cg_field_name(field) != '\0'; }

static PyObject *field_of(const cg_record *record, cg_field field)
{
    const char *text = cg_record_get_text(record, field);
    if (field == CG_FIELD_PRACTICE || field == CG_FIELD_VOID)
        return Py_NewRef(Py_True);
    return text ? PyUnicode_FromString(text)
                : PyLong_FromLongLong(cg_record_get_number(record, field));
}

static PyObject *row_of(const cg_record *record)
{
    if (!record)
        return Py_NewRef(Py_None);
    PyObject *fields = PyDict_New();
    for (cg_field field = CG_FIELD_TIME; fields && is_field(field); field++) {
        if (!cg_record_has(record, field))
            continue;
        PyObject *value = field_of(record, field);
        if (!value || PyDict_SetItemString(fields, cg_field_name(field), value) < 0)
            Py_CLEAR(fields);
        Py_XDECREF(value);
    }
    return Py_BuildValue("iLN", (int)cg_record_get_kind(record),
                         (long long)cg_record_get_value(record), fields);
}

static PyObject *rows_of(const cg_records *records)
{
    PyObject *rows = PyList_New(0);
    for (size_t i = 0; rows && i < cg_records_get_count(records); i++) {
        PyObject *row = row_of(cg_records_get(records, i));
        if (!row || PyList_Append(rows, row) < 0)
            Py_CLEAR(rows);
        Py_XDECREF(row);
    }
    return rows;
}

/* Any number too big for C is out of range, as -1 is; the library words the error. */
static int64_t number_from(PyObject *number)
{
    int overflow;
    return PyLong_Check(number) ? PyLong_AsLongLongAndOverflow(number, &overflow) : -1;
}

static cg_status set_field(cg_record *record, cg_field field, PyObject *value, cg_error **error)
{
    if (!PyBytes_Check(value))
        return cg_record_set_number(record, field, number_from(value), error);
    if (strlen(PyBytes_AS_STRING(value)) != (size_t)PyBytes_GET_SIZE(value))
        return cg_error_set(error, CG_INVALID_ARGUMENT, "The text has an embedded NUL.");
    return cg_record_set_text(record, field, PyBytes_AS_STRING(value), error);
}

/* Text comes in as bytes. The caller frees the record, after a failure too. */
static cg_status record_from(PyObject *row, cg_record **record, cg_error **error)
{
    int kind;
    PyObject *value, *fields;
    if (!PyTuple_Check(row) || !PyArg_ParseTuple(row, "iOO!", &kind, &value, &PyDict_Type, &fields))
        return CG_INVALID_ARGUMENT;
    cg_status status = cg_record_new(record, (cg_record_kind)kind, number_from(value), error);
    for (cg_field field = CG_FIELD_TIME; status == CG_OK && is_field(field); field++) {
        if ((value = PyDict_GetItemString(fields, cg_field_name(field))))
            status = set_field(*record, field, value, error);
    }
    return status;
}
%}

%typemap(in) const cg_record *record (cg_record *made = NULL, cg_error *reason = NULL) {
    cg_status status = record_from($input, &made, &reason);
    if (!succeeded(status, reason, NULL))
        SWIG_fail;
    $1 = made;
}
%typemap(freearg) const cg_record *record {
    cg_record_free(made$argnum);
    cg_error_free(reason$argnum);
}
%typemap(out) const cg_records * "$result = rows_of($1);"
%typemap(in, numinputs=0) cg_record ** (cg_record *made = NULL) "$1 = &made;"
%typemap(argout) cg_record ** {
    if (!($result = with_output($result, row_of(*$1))))
        SWIG_fail;
}
%typemap(freearg) cg_record ** "cg_record_free(made$argnum);"

%rename("$ignore", regextarget=1, %$isfunction)
    "^cg_record_(get_|set_|has$|new$|free$)|^cg_records_get$";

/* Python has these through a query, a list or a whole record. */
%rename("$ignore", regextarget=1, %$isfunction)
    "^cg_scores_(add|summarize|visit|open_for_import)$|^cg_records_append$|^cg_query_(set_period|revisit|find)$";
