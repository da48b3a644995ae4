import errno
import fcntl
import gc
import os
import pickle
import traceback
import warnings
from datetime import UTC, datetime
from pathlib import Path

import pytest
from cardgames import (
    BadFormatError,
    BadScoreFileError,
    BusyError,
    CardGamesError,
    ClosedError,
    HighOrLow,
    InCallbackError,
    InvalidArgumentError,
    Phase,
    Record,
    ScoreFileError,
    Scores,
    ScoresKind,
    Side,
    StickOrTwist,
    Summary,
    Takings,
    UnsavedScoreWarning,
    Wins,
)

NOON = datetime(2030, 6, 1, 12, tzinfo=UTC)


@pytest.fixture(params=[ScoresKind.MEMORY, ScoresKind.TEXT, ScoresKind.SQLITE, ScoresKind.CUSTOM])
def scores(request, ledger):
    made = {
        "memory": Scores,
        "text": lambda: Scores.open("scores.txt"),
        "sqlite": lambda: Scores.open(Path("scores.db")),
        "custom": lambda: Scores.custom(ledger),
    }[request.param]()
    assert made.kind is request.param
    return made


def running_game(scores):
    game = HighOrLow(scores=scores)
    game.begin()
    return game


def test_an_empty_repository_has_no_figures(scores):
    scores.prepare()
    none = Wins(player=0, computer=0)
    assert scores.summary() == Summary(
        count=0,
        highest=None,
        average=None,
        lowest=None,
        wins=none,
        headings=(),
        takings=Takings(games=0, total=0),
    )


def test_a_repository_stores_reports_and_summarises_its_records(scores):
    events = []
    scores.listen(events.append)
    scores.add_high_score(900)
    scores.add_all(Record.high_score(score) for score in (500, 700))
    scores.add_win(Side.COMPUTER)
    values = [900, 500, 700, Side.COMPUTER]
    assert [record.value for record in scores.records()] == values
    assert [event.record.value for event in events] == values
    summary = scores.summary()
    assert (summary.count, summary.highest, summary.average, summary.lowest) == (3, 900, 700, 500)
    assert scores.wins() == Wins(player=0, computer=1)


def test_a_record_keeps_its_time(scores):
    scores.add_all([Record.win("player", NOON)])
    assert scores.records() == [Record.win("player", NOON)]


def test_a_visitor_can_stop_or_raise_but_cannot_add(scores):
    scores.add_all([Record.high_score(10)] * 3)
    seen = []
    scores.visit(lambda record: seen.append(record) or len(seen) < 2)
    assert len(seen) == 2
    with pytest.raises(ZeroDivisionError):
        scores.visit(lambda record: 1 / 0)
    with pytest.raises(InCallbackError):
        scores.visit(lambda record: scores.add_high_score(10))


def test_a_bad_record_stops_a_batch_before_anything_is_stored(scores):
    with pytest.raises(InvalidArgumentError):
        scores.add_all([Record.high_score(10), Record.high_score(2**64)])
    assert scores.records() == []


def test_a_closed_repository_refuses_its_owner_but_serves_its_games():
    with Scores.open("scores.txt") as scores:
        game = running_game(scores)
    assert (scores.closed, repr(scores)) == (True, "<Scores closed>")
    with pytest.raises(ClosedError):
        scores.summary()
    with pytest.raises(ClosedError):
        HighOrLow(scores=scores)
    game.close()
    assert Scores.open("scores.txt").summary().count == 1


def test_a_repository_can_be_closed_from_inside_its_own_call(scores):
    scores.add_all([Record.high_score(10)] * 3)
    seen = []
    scores.visit(lambda record: seen.append(scores.close()))
    assert len(seen) == 3


def test_kind_overrules_the_name_of_a_file():
    assert Scores.open("scores.db", kind="text").kind is ScoresKind.TEXT
    assert Scores.open("scores.txt", kind="sqlite").kind is ScoresKind.SQLITE
    with pytest.raises(InvalidArgumentError):
        Scores.open("scores.txt", kind="memory")


def test_a_path_that_is_not_utf8_comes_back_as_given():
    name = os.fsdecode(b"\xff\x1b/scores.txt")
    scores = Scores.open(name)
    assert scores.path == Path.cwd() / name
    with pytest.raises(ScoreFileError) as caught:
        scores.prepare()
    assert (caught.value.filename, caught.value.errno) == (name, errno.ENOENT)
    assert str(caught.value).isprintable()


def test_a_bad_line_is_an_os_error_with_its_path_and_line_and_survives_pickling():
    Path("typo.txt").write_text("500\n15OO\n")
    with pytest.raises(BadScoreFileError) as caught:
        Scores.open("typo.txt").summary()
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert all(isinstance(error, base) for base in (OSError, ValueError, CardGamesError))
        assert (error.filename, error.line, error.status) == ("typo.txt", 2, "bad_format")
        assert str(error).startswith("typo.txt:2: ")


def test_skipped_headings_are_reported():
    Path("titled.txt").write_text("High scores\n500\n")
    assert Scores.open("titled.txt").summary().headings == ((1, "High scores"),)


def test_a_lock_held_past_the_timeout_is_a_timeout_error():
    scores = Scores.open("scores.txt", timeout=0.01)
    assert scores.timeout == 0.01
    with open("scores.txt", "w") as holder:
        fcntl.flock(holder, fcntl.LOCK_EX)
        with pytest.raises(BusyError) as caught:
            scores.add_high_score(10)
    assert isinstance(caught.value, TimeoutError)


def test_an_unsaved_score_warns_at_the_callers_line_and_is_stored_once_later():
    game = running_game(Scores.open("later/scores.txt"))
    with pytest.warns(UnsavedScoreWarning, match="later/scores.txt") as caught:
        game.reset()
    assert caught[0].filename == __file__
    assert [record.value for record in game.unsaved] == [500]
    Path("later").mkdir()
    game.store_scores()
    game.close()
    assert (game.unsaved, game.repository.summary().count) == ((), 1)


def test_the_warning_can_be_made_an_error_without_harming_the_game():
    game = running_game(Scores.open("missing/scores.txt"))
    with warnings.catch_warnings(action="error"), pytest.raises(UnsavedScoreWarning):
        game.exit()
    assert (game.phase, len(game.unsaved)) == (Phase.EXITED, 1)


@pytest.mark.filterwarnings("ignore::cardgames.UnsavedScoreWarning")
class TestWhenTheRepositoryRefuses:
    def test_leaving_a_block_raises_the_cause(self):
        with pytest.raises(ScoreFileError) as caught, running_game(Scores.open("missing/s.txt")):
            pass
        assert caught.value.filename == "missing/s.txt"

    def test_leaving_a_block_does_not_hide_an_exception_on_its_way(self):
        with pytest.raises(KeyError) as caught, running_game(Scores.open("missing/s.txt")):
            raise KeyError
        assert "missing/s.txt" in caught.value.__notes__[0]

    @pytest.mark.parametrize("kind", [ConnectionError, KeyboardInterrupt])
    def test_a_python_repositorys_exception_reaches_the_caller_and_the_score_is_kept(
        self, ledger, kind
    ):
        game, events = running_game(Scores.custom(ledger)), []
        game.listen(events.append)
        ledger.failure = kind("offline")
        with pytest.raises(kind) as caught:
            game.reset()
        assert traceback.extract_tb(caught.value.__traceback__)[-1].name == "add"
        assert events[1].message == f"{kind.__name__}: offline"
        assert (game.phase, events[-1].phase) == (Phase.IDLE, Phase.IDLE)
        ledger.failure = None
        game.close()
        assert [record.value for record in ledger.rows] == [500]

    def test_the_scores_command_raises_what_reading_raised(self, ledger):
        ledger.failure = LookupError()
        with pytest.raises(LookupError):
            StickOrTwist(scores=Scores.custom(ledger)).scores()


def test_closing_in_the_middle_of_a_practice_hand_records_nothing():
    with StickOrTwist(cards=["7H", "4C", "8D", "6S"], scores=Scores()) as game:
        game.start()
    assert (game.phase, game.repository.records()) == (Phase.EXITED, [])


def test_a_game_keeps_its_python_repository_alive(ledger):
    own = type(ledger)()
    rows, game = own.rows, running_game(Scores.custom(own))
    del own
    gc.collect()
    game.exit()
    assert len(rows) == 1


def test_a_python_repository_may_offer_batches_and_preparation(ledger):
    calls = []
    ledger.add_all, ledger.prepare = calls.append, lambda: calls.append("prepared")
    scores, batch = Scores.custom(ledger), [Record.high_score(10, NOON)] * 2
    scores.prepare()
    scores.add_all(batch)
    assert calls == ["prepared", batch]


def test_a_batch_that_fails_part_way_says_how_much_was_stored(ledger):
    ledger.add = lambda record: 1 / record.value
    with pytest.raises(ZeroDivisionError) as caught:
        Scores.custom(ledger).add_all(map(Record.high_score, [10, 0, 20]))
    assert caught.value.__notes__ == ["The first 1 of the 3 records were stored."]


@pytest.mark.parametrize(
    ("rows", "error"),
    [
        (None, TypeError),
        ([500], TypeError),
        ([Record.high_score(-1)], BadFormatError),
        ([Record.high_score(2**64)], BadFormatError),
    ],
)
def test_nonsense_from_a_python_repository_is_refused(ledger, rows, error):
    ledger.rows = rows
    with pytest.raises(error):
        Scores.custom(ledger).summary()


def test_a_record_refuses_a_value_of_the_wrong_kind_and_a_time_with_no_zone():
    for kind, value in [("win", 1), ("high_score", "player"), ("high_score", True)]:
        with pytest.raises(TypeError):
            Record(kind, value)
    with pytest.raises(InvalidArgumentError, match="time zone"):
        Record.high_score(10, datetime(2030, 1, 1))


@pytest.mark.filterwarnings("ignore::cardgames.UnsavedScoreWarning")
def test_a_game_costs_a_failing_repository_no_more_as_unsaved_scores_pile_up(ledger):
    def refuse(records):
        offered.extend(records)
        raise ConnectionError

    offered, game = [], HighOrLow()
    ledger.add, ledger.add_all = lambda record: refuse([record]), refuse
    game.repository = Scores.custom(ledger)
    costs = []
    for _ in range(300):
        offered.clear()
        game.begin()
        with pytest.raises(ConnectionError):
            game.reset()
        costs.append(len(offered))
    assert (len(game.unsaved), costs[-1]) == (300, costs[50])
