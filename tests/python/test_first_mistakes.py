"""What a newcomer tries first either works or names its cause."""

import json
from datetime import datetime

import pytest
from cardgames import (
    BetValidator,
    Card,
    Game,
    HighOrLow,
    InvalidArgumentError,
    NotAvailableError,
    Record,
    Scores,
    StickOrTwist,
)


def test_a_card_equals_its_name():
    assert Card("js") == "JS" != Card("JH")
    assert "JS" in {Card("JS")}
    assert Card("JS") != Card("JS").index


def test_a_rank_may_be_given_by_its_symbol():
    assert Card.of("k", "S") == "KS"
    assert HighOrLow().rank_odds("K") == HighOrLow().rank_odds(13)
    with pytest.raises(InvalidArgumentError, match="'X' is not a rank"):
        HighOrLow().rank_odds("X")


def test_a_verdict_says_whether_it_is_valid():
    assert [BetValidator().judge(bet, 100).is_valid for bet in ["x", "10"]] == [False, True]


def test_errors_name_their_cause():
    game, table = HighOrLow(), StickOrTwist(cards=["7H", "4C", "8D", "6S"])
    game.begin()
    table.start()
    with pytest.raises(InvalidArgumentError, match=r"one of: begin, .*, reset, exit\.$"):
        game.run("higer")
    for handle, rule, value in [
        (game, "payout", 3),
        (game, "ties", "push"),
        (game, "suits", 4),
        (game, "starting_balance", 10),
        (table, "computer_opening_cards", 1),
    ]:
        with pytest.raises(NotAvailableError, match="only between games"):
            setattr(handle, rule, value)
    with pytest.raises(NotAvailableError, match="'playing'"):
        table.scores()
    with pytest.raises(TypeError, match=r"Game\.new"):
        Game()


def test_one_repository_can_stand_behind_another():
    inner = Scores()
    Scores.custom(inner).add(Record.high_score(70))
    assert inner.summary().highest == 70


@pytest.mark.parametrize(("kind", "score"), [(HighOrLow, "700"), (StickOrTwist, "player")])
def test_unsaved_scores_move_to_another_game_of_the_same_kind(kind, score):
    old, new = kind.load(kind().save().replace("end", f"unsaved {score} 1\nend")), kind()
    waiting = old.unsaved
    new.take_unsaved(old)
    assert (old.unsaved, new.unsaved, len(waiting)) == ((), waiting, 1)
    for wrong in [None, Scores(), StickOrTwist() if kind is HighOrLow else HighOrLow()]:
        with pytest.raises(TypeError):
            new.take_unsaved(wrong)


def test_a_card_is_formatted_as_its_name():
    assert f"{Card('7S'):>4}|{Card('10H'):<4}|{Card('AD')}" == "  7S|10H |AD"


def test_a_repository_can_be_iterated():
    scores = Scores()
    scores.add_all([Record.high_score(70), Record.win("player")])
    assert [record.value for record in scores] == [70, "player"]


def test_a_repositorys_event_has_a_json_form_too():
    scores, lines = Scores(), []
    scores.listen(lambda event: lines.append(json.dumps(event.as_dict())))
    scores.add(Record.win("player", datetime.fromisoformat("2030-06-01T14:00+02:00")))
    record = {"kind": "win", "value": "player", "time": "2030-06-01T12:00:00Z"}
    record["id"] = scores.records()[0].id
    assert list(map(json.loads, lines)) == [{"kind": "record_added", "record": record}]
