/* A query keeps the Python side of its repositories alive, as C keeps the other. So it starts
 * with none, and each is added. */

%ignore cg_query_new;
%inline %{
static cg_status new_query(cg_query **query) { return cg_query_new(query, NULL); }
%}

%typemap(check) (cg_query *query, cg_scores *scores) {
    if (!_global_subject->kept && !(_global_subject->kept = PyList_New(0)))
        SWIG_fail;
    if (PyList_Append(_global_subject->kept, (PyObject *)handle2) < 0)
        SWIG_fail;
}
