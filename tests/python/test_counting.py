"""Every real game ends as one record, and every figure comes from those by one rule."""

import dataclasses
import gc
import warnings
from pathlib import Path

import pytest
from cardgames import (
    BadFormatError,
    Game,
    HighOrLow,
    InvalidArgumentError,
    NotAvailableError,
    Query,
    Record,
    Scores,
    StickOrTwist,
    UnsupportedError,
    Wins,
)


@pytest.fixture(params=["s.txt", "s.db"])
def scores(request):
    return Scores.open(request.param)


def game_of(player, final, **fields):
    score = max(500, final)
    return Record(
        "high_score", score, player=player, starting_balance=500, final_balance=final, **fields
    )


def running_hand(**keywords):
    while True:
        game = StickOrTwist(**keywords)
        game.start()
        if game.is_running:
            return game


def test_fifty_hands_begun_in_with_blocks_are_fifty_records(scores):
    forfeits = 0
    for _ in range(50):
        with StickOrTwist(scores=scores) as game:
            game.start()
            forfeits += game.would_forfeit
    assert len(scores.records()) == 50
    assert scores.wins().computer >= forfeits > 0


def test_a_forfeit_is_the_computers_win_and_replays():
    game = running_hand(keep_history=True)
    game.repository, events = Scores(), []
    game.listen(events.append)
    game.close()
    assert (events[0].reason, events[0].winner) == ("forfeit", "computer")
    (record,) = game.repository
    assert list(iter(Game.replay(record).replay_move, None)) == ["start", "forfeit"]


def test_the_first_end_of_a_copied_save_stands(scores):
    game, repeats = HighOrLow(), []
    game.begin()
    for _ in range(3):
        with Game.load(game.save()) as copy:
            copy.repository = scores
            copy.listen(lambda event: repeats.append(event.repeat))
    assert [repeat for repeat in repeats if repeat is not None] == [False, True, True]
    assert scores.summary().count == 1


def test_a_held_score_is_in_the_save_before_it_is_stored():
    game = HighOrLow(scores=Scores())
    game.hold_scores()
    game.begin()
    game.reset()
    assert (len(Game.load(game.save()).unsaved), list(game.repository)) == (1, [])
    game.store_scores()
    assert len(list(game.repository)) == 1


def test_one_record_object_added_twice_is_two_and_a_merged_file_counts_once(scores):
    terminal, record = Scores.open("terminal.txt"), Record.high_score(700)
    terminal.add(record)
    terminal.add(record)
    assert [scores.import_from("terminal.txt").added for _ in range(2)] == [2, 0]
    assert Query(terminal, scores).summary().count == 2


def test_the_scores_command_counts_the_named_players_games(scores):
    scores.add_all([Record.win("player", player="Ada"), Record.win("computer", player="Bo")])
    counts = [StickOrTwist(scores=scores, player=name).scores() for name in ("Cy", "ADA", None)]
    assert counts == [Wins(player=won, computer=lost) for won, lost in [(0, 0), (1, 0), (1, 1)]]


def test_practice_gives_the_figures_only_until_there_is_a_real_game(scores):
    with HighOrLow(scores=scores, cards=["7S", "KS"]) as game:
        game.begin()
        game.bet(500)
        game.higher()
    assert (scores.summary().highest, scores.summary().of_practice) == (1500, ("high_score",))
    scores.add(game_of("Ada", 600))
    summary = scores.summary()
    assert (summary.highest, summary.practice_left_out, summary.of_practice) == (600, 1, ())
    assert [best.value for best in scores.top()] == [600]
    assert scores.summary(practice=True).highest == 1500


def test_each_set_of_rules_has_its_own_ranking_and_equals_share_a_place(scores):
    with HighOrLow(scores=scores, starting_balance=1_000_000, player="Rich") as rich:
        rich.begin()
    scores.add_all(game_of(*row) for row in [("Ada", 900), ("ada", 800), ("Bo", 900), ("Cy", 600)])
    assert [(best.place, best.value, best.rules) for best in scores.top()] == [
        (1, 900, None),
        (1, 900, None),
        (3, 600, None),
        (1, 1_000_000, "balance=1000000"),
    ]
    assert [best.place for best in scores.top(player="cy")] == [3]
    assert [best.player for best in scores.top(rules=rich.rules)] == ["Rich"]
    assert [best.place for best in scores.top(game=rich)] == [1, 2, 2, 4]

    wins = [
        Record("win", "player", player="Bo", rules=rules) for rules in (None, "computer-cards=1")
    ]
    scores.add_all(wins)
    assert [(row.place, row.rules) for row in scores.top_wins()] == [
        (1, ""),
        (1, "computer-cards=1"),
    ]


def test_groups_have_the_figures_of_the_whole_and_the_edge_uses_only_known_wagers(scores):
    scores.add_all([game_of("Ada", 300, station="bar", wagered=1000), game_of("Bo", 600)])
    summary = scores.summary(by="station")
    takings = summary.takings
    assert (takings.total, takings.wagered, takings.wagered_games, takings.edge) == (
        100,
        1000,
        1,
        0.2,
    )
    groups = [(group.key, group.takings.total, group.takings.edge) for group in summary.groups]
    assert groups == [("bar", 200, 0.2), (None, -100, None)]
    with pytest.raises(InvalidArgumentError, match="station"):
        scores.summary(by="week")


def test_corrections_outlast_a_backup_and_its_restoring():
    scores, backup = Scores.open("s.db"), Scores.open("backup.db")
    scores.add_all([game_of("Ada", 900), game_of("ADA", 800)])
    backup.import_from(scores)
    assert scores.rename("ada", "Eve") == 2
    voided = scores.correct(scores.top()[0].id[:8], void=True)
    assert (voided.player, voided.void, voided.void_corrected.year > 2000) == ("Eve", True, True)
    assert backup.import_from(scores).corrected == 2
    assert [(best.player, best.value) for best in backup.top()] == [("Eve", 800)]
    restored = scores.correct(voided.id, player="", void=False)
    assert (restored.player, restored.void) == (None, False)
    with pytest.raises(NotAvailableError):
        scores.correct("0" * 32, void=True)
    with pytest.raises(UnsupportedError):
        Scores.open("s.txt").rename("Ada", "Eve")


def test_an_import_takes_columns_a_source_and_a_dry_run(scores):
    Path("club.txt").write_text("1,Ada,12:30,700\n")
    with pytest.raises(BadFormatError, match="columns="):
        scores.import_from("club.txt")
    how = {"columns": "-,name,-,score", "source": "club"}
    preview = scores.import_from("club.txt", dry_run=True, **how)
    assert (preview.first_records, list(scores)) == ((Record.high_score(700, player="Ada"),), [])
    assert scores.import_from("club.txt", **how).added == 1
    assert scores.import_from(Path("club.txt").rename("moved.txt"), **how).added == 0
    with pytest.raises(InvalidArgumentError, match="one path"):
        scores.import_from("moved.txt", "other.txt", **how)


def test_a_replay_refuses_a_record_that_its_moves_do_not_give():
    with HighOrLow(scores=Scores(), keep_history=True) as game:
        game.begin()
    (record,) = game.repository
    assert Game.replay(record).replay_move() == "begin"
    with pytest.raises(BadFormatError, match="374"):
        Game.replay(dataclasses.replace(record, final_balance=374))


@pytest.mark.parametrize(
    ("steps", "warns"),
    [
        ([], True),
        ([Game.save], False),
        ([Game.save, lambda game: game.bet(10)], True),
        ([Game.close], False),
        ([Game.release], False),
        ([lambda game: game.keep_in_file("table.save")], False),
        ([lambda game: setattr(game, "repository", None)], False),
        (
            [lambda game: setattr(game, "repository", Scores.open("no/s.txt")), HighOrLow.reset],
            True,
        ),
    ],
)
def test_dropping_a_game_warns_only_if_a_score_would_be_lost(steps, warns):
    gc.collect()
    game = HighOrLow(scores=Scores())
    game.begin()
    with warnings.catch_warnings(record=True, action="always") as heard:
        for step in steps:
            step(game)
        del game
    assert (ResourceWarning in [warning.category for warning in heard]) is warns
