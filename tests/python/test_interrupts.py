"""Ctrl-C is prompt, loses no score and doubles none."""

import signal
import textwrap

import pytest
from cardgames import HighOrLow, Scores

# The timeout outlasts run_script's own, so a wait that Ctrl-C does not cut short fails the test.
LOCKED = """
    import fcntl, os, signal, sqlite3, sys, threading, time, warnings
    from cardgames import HighOrLow, Scores

    warnings.simplefilter("ignore")
    signal.signal(signal.SIGINT, signal.default_int_handler)
    scores = Scores.open(NAME, timeout=1000)
    scores.add_high_score(10)
    if NAME.endswith(".db"):
        holder = sqlite3.connect(NAME)
        holder.execute("BEGIN EXCLUSIVE")
    else:
        holder = open(NAME)
        fcntl.flock(holder, fcntl.LOCK_EX)

    def press_during_the_wait():
        def press():
            with open(f"/proc/self/task/{os.getpid()}/stat") as stat:
                while stat.read().split()[2] != "S":
                    stat.seek(0)
                    time.sleep(0.01)
            os.kill(os.getpid(), signal.SIGINT)

        # The presser then gets the GIL only once the library has given it up to wait.
        sys.setswitchinterval(1000)
        go = threading.Event()
        threading.Thread(target=lambda: go.wait() and press()).start()
        go.set()
"""


@pytest.fixture
def while_locked(run_script):
    def run(name, code):
        return run_script(f"NAME = {name!r}\n{textwrap.dedent(LOCKED)}{textwrap.dedent(code)}")

    return run


@pytest.mark.parametrize(("name", "call"), [("s.txt", "summary()"), ("s.db", "add_high_score(20)")])
def test_ctrl_c_cuts_short_a_wait_for_a_lock_and_the_timeout_comes_back(while_locked, name, call):
    code = f"""
        try:
            press_during_the_wait()
            scores.{call}
        except KeyboardInterrupt:
            print(scores.timeout)
    """
    assert while_locked(name, code) == "1000.0\n"


@pytest.mark.parametrize("press", ["press_during_the_wait()", "signal.raise_signal(signal.SIGINT)"])
def test_leaving_a_game_by_ctrl_c_is_prompt_and_names_the_unsaved_score(while_locked, press):
    code = f"""
        kinds = []
        try:
            with HighOrLow(scores=scores, starting_balance=700) as game:
                game.begin()
                game.listen(lambda event: kinds.append(event.kind))
                {press}
        except KeyboardInterrupt as interrupt:
            print(*kinds)
            print(*interrupt.__notes__, sep="\\n")
    """
    kinds, cause, score = while_locked("s.txt", code).splitlines()
    assert kinds == "game_over score_unsaved phase_changed"
    assert "BusyError: s.txt" in cause
    assert score == "Not saved: high score 700"


def test_a_handler_that_a_listener_installs_stays(run_script):
    output = run_script("""
        import signal
        from cardgames import Scores

        signal.signal(signal.SIGINT, signal.default_int_handler)
        scores = Scores.open("s.txt")
        scores.listen(lambda event: signal.signal(signal.SIGINT, signal.SIG_IGN))
        scores.add_high_score(10)
        with open("/proc/self/status") as status:
            (ignored,) = [int(line.split()[1], 16) for line in status if line.startswith("SigIgn")]
        print(ignored >> (signal.SIGINT - 1) & 1)
    """)
    assert output == "1\n"


@pytest.mark.filterwarnings("ignore::cardgames.UnsavedScoreWarning")
@pytest.mark.parametrize("stored_first", [True, False])
@pytest.mark.parametrize(("method", "backlog"), [("add", 0), ("add", 3), ("add_all", 3)])
def test_ctrl_c_on_either_side_of_a_python_repositorys_add_stores_each_score_once(
    ledger, method, backlog, stored_first
):
    def interrupted(given):
        records = given if method == "add_all" else [given]
        first_time = not presses
        if stored_first or not first_time:
            ledger.rows += records
        if first_time:
            presses.append(signal.SIGINT)
            raise KeyboardInterrupt

    presses, game = [], HighOrLow(scores=Scores.open("missing/s.txt"))
    for _ in range(backlog):
        game.begin()
        game.reset()
    setattr(ledger, method, interrupted)
    game.repository = Scores.custom(ledger)
    with pytest.raises(KeyboardInterrupt), game:
        game.begin()
        game.reset()
    assert (len(ledger.rows), len({row.id for row in ledger.rows})) == (backlog + 1, backlog + 1)
    assert game.unsaved == ()
