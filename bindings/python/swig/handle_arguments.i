/* How each type of C handle is passed, made and freed. */

%{
/* A handle whose listener cannot be added is never handed out. */
#define LISTEN(listen) (listen(made, relay, handle, NULL) == CG_OK)
%}

%define %handle(TYPE, NAME, FREE, SET_UP, SHARED)
%{
static void free_ ## TYPE(void *pointer) { FREE(pointer); }

static const HandleKind kind_ ## TYPE = {NAME, free_ ## TYPE, SHARED};

static bool adopt_ ## TYPE(Handle *handle, TYPE *made)
{
    if (!(SET_UP)) {
        free_ ## TYPE(made);
        return false;
    }
    handle->pointer = made;
    handle->kind = &kind_ ## TYPE;
    handle->filled = true;
    return true;
}
%}

/* The subject of a call is its first handle. */
%typemap(in) TYPE * (Handle *handle = NULL, Handle *_global_subject = NULL) {
    if (!(handle = enter($input, &kind_ ## TYPE)))
        SWIG_fail;
    $1 = handle->pointer;
    if (!_global_subject)
        _global_subject = handle;
}
%typemap(freearg) TYPE * "leave(handle$argnum);"

%typemap(in) TYPE ** (TYPE *made = NULL, Handle *_global_made = NULL) {
    if (!(_global_made = enter_empty($input)))
        SWIG_fail;
    $1 = &made;
}
%typemap(argout) TYPE ** {
    bool adopted = !made$argnum || adopt_ ## TYPE(_global_made, made$argnum);
    made$argnum = NULL;
    if (!adopted)
        Py_SETREF($result, PyErr_NoMemory());
}
/* A run that a callback's exception stopped has still made its result. */
%typemap(freearg) TYPE ** {
    if (made$argnum)
        adopt_ ## TYPE(_global_made, made$argnum);
    leave(_global_made);
}
%ignore FREE;
%enddef

%handle(cg_game, "Game", cg_game_free, LISTEN(cg_game_listen), false)
%handle(cg_deck, "Deck", cg_deck_free, LISTEN(cg_deck_listen), false)
%handle(cg_bet_validator, "BetValidator", cg_bet_validator_free, LISTEN(cg_bet_validator_listen),
        false)
%handle(cg_scores, "Scores", cg_scores_free, LISTEN(cg_scores_listen), true)
%handle(cg_house, "House", cg_house_free, true, true)
%handle(cg_records, "list of records", cg_records_free, true, false)
%handle(cg_summary, "summary", cg_summary_free, true, true)
%handle(cg_query, "query", cg_query_free, true, false)
%handle(cg_leaderboard, "leaderboard", cg_leaderboard_free, true, true)
%handle(cg_import, "report", cg_import_free, true, true)
%handle(cg_policy, "policy", cg_policy_free, true, false)
%handle(cg_simulation, "simulation", cg_simulation_free, true, false)
%handle(cg_whole_game, "answer", cg_whole_game_free, true, true)
%handle(cg_result, "Result", cg_result_free, true, true)

%{
/* Wraps a summary that `owner`, another summary or an import's report, will free. */
static PyObject *borrow_summary(const cg_summary *summary, Handle *owner)
{
    if (!summary)
        return Py_NewRef(Py_None);
    Handle *handle = (Handle *)PyObject_CallNoArgs((PyObject *)&HandleType);
    if (handle) {
        adopt_cg_summary(handle, (cg_summary *)summary);
        handle->borrowed = true;
        handle->kept = Py_NewRef(owner);
    }
    return (PyObject *)handle;
}
%}

%typemap(out) const cg_summary * {
    if (!($result = Py_BuildValue("(N)", borrow_summary($1, _global_subject))))
        SWIG_fail;
}
