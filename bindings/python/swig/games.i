/* Every game is a cg_game Handle. A function for one game checks and converts the pointer. */

%define %typed_game(TYPE, NAME, CONVERT)
%typemap(in) TYPE * (Handle *handle = NULL, Handle *_global_subject = NULL) {
    if (!(handle = enter($input, &kind_cg_game)))
        SWIG_fail;
    if (!($1 = CONVERT(handle->pointer))) {
        PyErr_Format(PyExc_TypeError, "expected a %s, not a game of %s", NAME,
                     cg_game_get_title(handle->pointer));
        SWIG_fail;
    }
    if (!_global_subject)
        _global_subject = handle;
}
%typemap(freearg) TYPE * "leave(handle$argnum);"
%enddef

%typed_game(cg_highlow, "HighOrLow", cg_game_as_highlow)
%typed_game(cg_sticktwist, "StickOrTwist", cg_game_as_sticktwist)

/* Python uses the cg_game functions, so their per-game duplicates are not wrapped. */
%rename("$ignore", regextarget=1, %$isfunction)
    "^cg_(highlow|sticktwist)_(new|free|clone|load|save|describe|run|exit|command_at|is_legal|hint|simulate|as_game|set_.*|store_scores|.*_unsaved|get_(phase|prompt|source|reason|card|card_count|suits|payout|ties|starting_balance|computer_opening_cards))$";

/* Python reads options from the protocol's JSON. */
%rename("$ignore", regextarget=1, %$isfunction) "^cg_game_(as_|option_at|hint_json)|^cg_option_";
%ignore cg_history_verify_hashed;

%{
/* A row for each move that is due: its command, its chance, and its expected change or None. */
static PyObject *hinted_moves(const cg_game *game, const double *chances)
{
    PyObject *rows = PyList_New(0);
    cg_command move;
    for (size_t i = 0; rows && (move = cg_game_command_at(game, i)) != CG_COMMAND_NONE; i++) {
        if (chances[i] < 0)
            continue;
        double change;
        PyObject *row = cg_game_expected_change(game, move, &change) == CG_OK
                            ? Py_BuildValue("idd", (int)move, chances[i], change)
                            : Py_BuildValue("idO", (int)move, chances[i], Py_None);
        if (!row || PyList_Append(rows, row) < 0)
            Py_CLEAR(rows);
        Py_XDECREF(row);
    }
    return rows;
}
%}

/* A hint has a figure for each of the game's commands, and no game has 32. */
%typemap(in, numinputs=0) (double *chances, size_t count) (double room[32]) "$1 = room; $2 = 32;"
%typemap(argout) (double *chances, size_t count) {
    if (!($result = with_output($result, hinted_moves(arg1, $1))))
        SWIG_fail;
}
%ignore cg_game_expected_change;
