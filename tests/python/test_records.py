"""Who, when and how much: a record's fields, the questions about them, and import."""

import dataclasses
import io
import json
import pickle
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from cardgames import (
    BadFormatError,
    Game,
    HighOrLow,
    InvalidArgumentError,
    Query,
    Record,
    Scores,
    Standing,
    Takings,
)

NOON = datetime(2030, 6, 10, 12, tzinfo=UTC)
FULL = Record(
    "high_score",
    700,
    NOON,
    player="=Zoë, Jr",
    station="bar",
    id="0123456789abcdef" * 2,
    rules="suits=4",
    starting_balance=500,
    final_balance=0,
    practice=True,
    history="any text\n",
    wagered=900,
    void=True,
    player_corrected=NOON,
    void_corrected=NOON,
)


@pytest.fixture(params=["memory", "sqlite", "custom"])
def scores(request, ledger):
    """Each kind that keeps every field."""
    ledger.has_id = lambda id: any(record.id == id for record in ledger.rows)
    makers = {"sqlite": lambda: Scores.open("s.db"), "custom": lambda: Scores.custom(ledger)}
    return makers.get(request.param, Scores)()


def every_field(records):
    return [record.as_dict() for record in records]


def game_of(player, start, end, day=10, **fields):
    time, balances = NOON.replace(day=day), {"starting_balance": start, "final_balance": end}
    return Record("high_score", max(start, end), time, player=player, **balances, **fields)


def test_a_ledger_script_runs_as_written(run_script):
    assert run_script(Path(__file__).with_name("ledger.py").read_text()) == "ok\n"


def test_every_field_comes_back_and_an_id_is_stored_once(scores):
    scores.add(FULL)
    scores.add_all([FULL, FULL])
    assert (
        every_field(scores)
        == every_field([FULL])
        == every_field(pickle.loads(pickle.dumps([FULL])))
    )


def test_a_text_file_keeps_all_but_the_history():
    scores = Scores.open("s.txt")
    scores.add(FULL)
    assert every_field(scores) == every_field([dataclasses.replace(FULL, history=None)])


@pytest.mark.parametrize("name", ["", " Ada", "A\nda", "A\0da", "\ud800", "é" * 33])
def test_a_bad_name_is_refused_wherever_it_is_given(name):
    for use in [
        lambda: Scores().add(Record.win("player", player=name)),
        lambda: HighOrLow(player=name),
        lambda: HighOrLow(station=name),
        lambda: Query(player=name),
    ]:
        with pytest.raises(InvalidArgumentError, match=r"name|NUL"):
            use()


def test_a_game_fills_in_its_record_and_its_event_carries_it(scores):
    game = HighOrLow(
        cards=["7S", "KS"], max_bet=100, player="Ada", station="bar", keep_history=True
    )
    game.repository, events = scores, []
    game.listen(events.append)
    game.begin()
    game.bet(100)
    game.lower()
    game.exit()
    (record,), (event,) = scores, [event for event in events if event.kind == "score_recorded"]
    assert every_field([event.record]) == every_field([record])
    assert (record.player, record.station, record.rules) == ("Ada", "bar", "max-bet=100")
    assert (record.value, record.starting_balance, record.final_balance) == (500, 500, 400)
    assert (record.practice, len(record.id)) == (True, 32)
    assert event.as_dict() == {"kind": "score_recorded", "repeat": False}
    replay = Game.replay(Query(scores, id=record.id[:8]).records()[0].history)
    assert list(iter(replay.replay_move, None)) == ["begin", "bet", "lower", "exit"]


@pytest.mark.parametrize("practice", [False, True])
def test_a_front_end_can_mark_a_game_as_practice(practice):
    with HighOrLow(scores=Scores(), practice=practice) as game:
        game.begin()
        assert game.practice is practice
    assert [record.practice for record in game.repository] == [practice]


def test_what_a_game_adds_unasked_does_not_change_comparisons():
    game = HighOrLow(scores=Scores(), seed=1)
    game.begin()
    game.exit()
    (record,) = game.repository
    assert {record} == {Record.high_score(500, record.time)}
    assert record != Record.high_score(500, record.time, player="Ada")
    assert repr(Record.win("player")).endswith("value=<Side.PLAYER: 'player'>, time=None)")


def test_a_repository_that_knows_only_three_fields_still_works():
    class Triples(list):
        def add(self, record):
            self.append((record.kind, record.value, record.time))

        def records(self):
            return [Record(*row) for row in self]

    with HighOrLow(scores=Scores.custom(Triples()), player="Ada") as game:
        game.begin()
    assert [(best.player, best.value) for best in game.repository.top()] == [(None, 500)]


def test_filters_choose_the_records_of_a_summary(scores):
    scores.add_all(
        [
            game_of("Ada", 500, 200, day=1, station="bar"),
            game_of("Bo", 500, 900, day=10),
            game_of("Ada", 500, 2000, day=20, practice=True),
        ]
    )
    assert scores.summary().count == 2
    assert scores.summary().takings == Takings(games=2, total=-100)
    assert scores.summary(player="Ada", practice=True).takings == Takings(games=2, total=-1200)
    assert scores.summary(station="bar").highest == 500
    assert scores.summary(since=date(2030, 6, 5), until="2030-06-15").lowest == 900
    assert scores.summary(since=NOON, until=NOON.replace(microsecond=5)).count == 1
    assert [best.value for best in scores.top()] == [900, 500]
    assert [best.value for best in scores.top(1, practice=True)] == [2000]
    with pytest.raises(InvalidArgumentError, match="last week"):
        scores.summary(since="last week")


def test_a_query_ranks_the_players_of_several_repositories(ledger):
    ledger.rows = [Record.win("player", player="Bo"), Record.win("computer", player="Bo")]
    other = Scores()
    other.add_all([Record.win("player", player="Ada"), Record.win("player")])
    assert Query(Scores.custom(ledger), other).top_wins() == [
        Standing(player="Ada", wins=1, losses=0, place=1),
        Standing(player="Bo", wins=1, losses=1, place=2),
    ]


def test_a_full_csv_imports_with_every_field_but_the_history(scores):
    source = Scores()
    source.add_all([FULL, Record.win("computer", NOON)])
    with open("all.csv", "w", encoding="utf-8", newline="") as file:
        Query(source).write_csv(file, full=True)
    report = scores.import_from("all.csv")
    assert (report.added, report.already_there, report.without_id) == (2, 0, 0)
    expected = [dataclasses.replace(record, history=None) for record in source]
    assert every_field(scores) == every_field(expected)
    assert scores.import_from(Query(source, station="bar")).already_there == 1


def test_a_plain_csv_has_four_columns():
    scores, file = Scores(), io.StringIO()
    scores.add(FULL)
    Query(scores).write_csv(file)
    assert file.getvalue().splitlines() == [
        "kind,high_score,winner,time_utc",
        "high_score,700,,2030-06-10 12:00:00",
    ]


def test_an_import_reports_what_it_skipped_and_what_it_could_not_keep():
    Path("club.txt").write_text("Club night\nname;score;date;level\nAda;700;03/04/2026;2\n")
    scores, source = Scores.open("s.txt"), Scores()
    with pytest.raises(BadFormatError, match=r"club\.txt:3: .*date_order="):
        scores.import_from("club.txt")
    source.add(FULL)
    report = scores.import_from(Path("club.txt"), source, date_order="dmy")
    assert (report.dropped, report.headings) == (("history",), (("club.txt", 1, "Club night"),))
    assert report.ignored_columns == (("club.txt", 2, "level"),)
    assert scores.records()[0].time.astimezone().date() == date(2026, 4, 3)


def test_a_bad_source_adds_nothing_from_any(scores):
    Path("good.txt").write_text("700\n")
    Path("bad.txt").write_text("500\n15OO\n")
    with pytest.raises(BadFormatError, match=r"bad\.txt:2"):
        scores.import_from("good.txt", "bad.txt")
    with pytest.raises(InvalidArgumentError):
        scores.import_from("good.txt", scores)
    assert scores.records() == []


def test_a_starting_balance_alone_is_refused_and_never_taken_for_a_total_loss():
    scores = Scores()
    with pytest.raises(InvalidArgumentError, match="needs a final balance"):
        scores.add(Record("high_score", 700, starting_balance=500))
    assert scores.records() == []


@pytest.mark.parametrize("record", [FULL, Record.win("player")])
def test_a_record_is_made_again_from_its_fields(record):
    for fields in dataclasses.asdict(record), json.loads(json.dumps(record.as_dict())):
        assert dataclasses.astuple(Record(**fields)) == dataclasses.astuple(record)
    with pytest.raises(InvalidArgumentError, match="ISO 8601"):
        Record("win", "player", "noon")
