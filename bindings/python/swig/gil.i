/* Which calls release the GIL. Doing so costs more than a whole command, so most keep it. */

%define %without_gil(FUNCTION)
%exception FUNCTION {
    Py_BEGIN_ALLOW_THREADS
    $action
    Py_END_ALLOW_THREADS
}
%enddef

/* A repository may wait for a disk, or for a lock whose holder needs the GIL. */
%define %waits_for_scores(FUNCTION)
%exception FUNCTION {
    Watch watch = start_watch(_global_subject->pointer);
    Py_BEGIN_ALLOW_THREADS
    $action
    Py_END_ALLOW_THREADS
    end_watch(watch);
}
%enddef

%define %without_gil_if_recording(FUNCTION)
%exception FUNCTION {
    if (_global_subject->kept) {
        Watch watch = start_watch(_global_subject->scores);
        Py_BEGIN_ALLOW_THREADS
        $action
        Py_END_ALLOW_THREADS
        end_watch(watch);
    } else {
        $action
    }
}
%enddef

%without_gil(cg_scores_open)
%without_gil(cg_scores_open_text)
%without_gil(cg_scores_open_sqlite)
%without_gil(cg_sticktwist_hint)
%without_gil(cg_sticktwist_odds)
%without_gil(cg_sticktwist_chart)
%without_gil(cg_sticktwist_simulate)
%without_gil(cg_highlow_simulate)

%waits_for_scores(cg_scores_prepare)
%waits_for_scores(cg_scores_add_high_score)
%waits_for_scores(cg_scores_add_win)
%waits_for_scores(cg_scores_add_all)
%waits_for_scores(cg_scores_visit)
%waits_for_scores(cg_scores_summarize)

%without_gil_if_recording(cg_highlow_higher)
%without_gil_if_recording(cg_highlow_lower)
%without_gil_if_recording(cg_highlow_reset)
%without_gil_if_recording(cg_highlow_exit)
%without_gil_if_recording(cg_highlow_run)
%without_gil_if_recording(cg_highlow_store_scores)
%without_gil_if_recording(cg_sticktwist_start)
%without_gil_if_recording(cg_sticktwist_stick)
%without_gil_if_recording(cg_sticktwist_twist)
%without_gil_if_recording(cg_sticktwist_scores)
%without_gil_if_recording(cg_sticktwist_run)
%without_gil_if_recording(cg_sticktwist_store_scores)
