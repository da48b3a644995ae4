/* A game or a query keeps its repositories' Python objects alive; C keeps their C handles. */

%typemap(in) cg_scores *kept (Handle *handle = NULL) {
    if ($input != Py_None && !(handle = enter($input, &kind_cg_scores)))
        SWIG_fail;
    $1 = handle ? handle->pointer : NULL;
}
%typemap(argout) cg_scores *kept {
    _global_subject->scores = $1;
    Py_XSETREF(_global_subject->kept, Py_XNewRef((PyObject *)handle$argnum));
}
%typemap(freearg) cg_scores *kept "leave(handle$argnum);"

%typemap(check) (cg_query *query, cg_scores *scores) {
    if (!_global_subject->kept && !(_global_subject->kept = PyList_New(0)))
        SWIG_fail;
    if (PyList_Append(_global_subject->kept, (PyObject *)handle2) < 0)
        SWIG_fail;
}

%ignore cg_game_set_scores;
%ignore cg_query_new;
%inline %{
static cg_status set_scores(cg_game *game, cg_scores *kept) { return cg_game_set_scores(game, kept); }
static cg_status note_scores_from_house(cg_game *game, cg_scores *kept) { return CG_OK; }
static cg_status new_query(cg_query **query) { return cg_query_new(query, NULL); }
%}
