/* Which calls release the GIL. Doing so costs more than a whole command, so most keep it. */

%define %without_gil(FUNCTION)
%exception FUNCTION {
    Py_BEGIN_ALLOW_THREADS
    $action
    Py_END_ALLOW_THREADS
}
%enddef

/* A repository may wait for a disk, or for a lock whose holder needs the GIL. */
%define %waits_for_scores(FUNCTION, OTHER_HANDLE)
%exception FUNCTION {
    Watch watch = start_watch(_global_subject, OTHER_HANDLE);
    Py_BEGIN_ALLOW_THREADS
    $action
    Py_END_ALLOW_THREADS
    end_watch(watch);
}
%enddef

%define %without_gil_if_recording(FUNCTION)
%exception FUNCTION {
    if (_global_subject->kept || _global_subject->slow) {
        Watch watch = start_watch(_global_subject, NULL);
        Py_BEGIN_ALLOW_THREADS
        $action
        Py_END_ALLOW_THREADS
        end_watch(watch);
    } else {
        $action
    }
}
%enddef

/* For a call that records nothing, but may write the game's file or solve a position. */
%define %without_gil_if_slow(FUNCTION)
%exception FUNCTION {
    PyThreadState *saved = _global_subject->slow ? PyEval_SaveThread() : NULL;
    $action
    if (saved)
        PyEval_RestoreThread(saved);
}
%enddef

%without_gil(cg_game_keep_in_file)
%without_gil(cg_game_resume)
%without_gil(cg_game_release_file)
%without_gil(cg_house_open_scores)
%without_gil(cg_house_find_interrupted)
%without_gil(cg_house_start)
%without_gil(cg_house_settle)
%without_gil(cg_house_count_open_games)
%without_gil(cg_scores_open)
%without_gil(cg_scores_open_postgresql)
%without_gil(cg_scores_open_list)
%without_gil(cg_scores_open_text)
%without_gil(cg_scores_open_sqlite)
%without_gil(cg_sticktwist_odds)
%without_gil(cg_sticktwist_chart)
%without_gil(cg_game_simulate)
%without_gil(cg_highlow_whole_game)

%waits_for_scores(cg_scores_prepare, NULL)
%waits_for_scores(cg_scores_add_high_score, NULL)
%waits_for_scores(cg_scores_add_win, NULL)
%waits_for_scores(cg_scores_add_all, NULL)
%waits_for_scores(cg_query_visit, NULL)
%waits_for_scores(cg_query_summarize, NULL)
%waits_for_scores(cg_query_rank, NULL)
%waits_for_scores(cg_scores_correct, NULL)
%waits_for_scores(cg_scores_rename, NULL)
%waits_for_scores(cg_scores_import, handle2)
%waits_for_scores(cg_scores_preview_import, handle2)
%waits_for_scores(cg_house_leave, handle2)

%without_gil_if_recording(cg_game_run)
%without_gil_if_recording(cg_game_clear_table)
%without_gil_if_recording(cg_game_leave)
%without_gil_if_recording(cg_game_store_scores)
%without_gil_if_recording(cg_highlow_higher)
%without_gil_if_recording(cg_highlow_lower)
%without_gil_if_recording(cg_highlow_reset)
%without_gil_if_recording(cg_sticktwist_start)
%without_gil_if_recording(cg_sticktwist_stick)
%without_gil_if_recording(cg_sticktwist_twist)
%without_gil_if_recording(cg_sticktwist_scores)

%without_gil_if_slow(cg_game_hint)
%without_gil_if_slow(cg_game_undo)
%without_gil_if_slow(cg_highlow_begin)
%without_gil_if_slow(cg_highlow_bet)
%without_gil_if_slow(cg_highlow_bet_text)
%without_gil_if_slow(cg_highlow_next)
%without_gil_if_slow(cg_sticktwist_play_again)
