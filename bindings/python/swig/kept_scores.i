/* A game keeps the Python side of its repository alive, as C keeps the other. These typemaps are
 * for any_game.h alone, whose one use of a repository is to set it. */

%typemap(in) cg_scores *scores (Handle *handle = NULL) {
    if ($input != Py_None && !(handle = enter($input, &kind_cg_scores)))
        SWIG_fail;
    $1 = handle ? handle->pointer : NULL;
}
%typemap(argout) cg_scores *scores {
    _global_subject->scores = $1;
    Py_XSETREF(_global_subject->kept, Py_XNewRef((PyObject *)handle$argnum));
}
%typemap(freearg) cg_scores *scores "leave(handle$argnum);"

/* For a repository that the house has already given to the game. */
%inline %{
static cg_status hold_scores(cg_game *game, cg_scores *scores) { return CG_OK; }
%}
