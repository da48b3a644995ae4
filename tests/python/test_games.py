import json
import re
import subprocess

import pytest
from cardgames import (
    BANK_LIMIT,
    Card,
    Command,
    Event,
    HighOrLow,
    InvalidArgumentError,
    InvalidBetError,
    NoMoreCardsError,
    NotAvailableError,
    Phase,
    Reason,
    Scores,
    Side,
    StickOrTwist,
    Ties,
    Verdict,
    Wins,
)


def test_losing_everything_reports_a_balance_of_zero_and_not_a_missing_one():
    game, events = HighOrLow(cards=["7S", "KS"], starting_balance=10), []
    game.begin()
    game.bet("10")
    assert (game.open_bet, game.left, game.right) == (10, Card("7S"), None)
    game.listen(events.append)
    game.lower()
    assert events == [
        Event(kind="card_dealt", place="right", card=Card("KS")),
        Event(kind="bet_settled", guess="lower", amount=10, outcome="lost", change=-10, balance=0),
        Event(kind="game_over", reason="broke"),
        Event(kind="phase_changed", phase="over"),
    ]


def test_a_push_reports_a_change_of_zero():
    game, events = HighOrLow(cards=["2C", "2S"], suits=4, ties="push"), []
    game.listen(events.append)
    game.begin()
    game.bet(50)
    game.higher()
    assert events[1].card is Card("2C")
    assert (events[-2].outcome, events[-2].change, game.ties) == ("push", 0, Ties.PUSH)


def test_money_is_exact_at_the_bank_limit():
    game = HighOrLow(cards=["2S", "AS"], starting_balance=BANK_LIMIT - 10, payout=100)
    game.begin()
    game.bet(BANK_LIMIT - 10)
    game.higher()
    assert (game.balance, game.phase) == (9_000_000_000_000_000, Phase.OVER)


def test_a_refused_bet_raises_its_verdict_after_its_event():
    game, events = HighOrLow(), []
    game.begin()
    game.listen(events.append)
    with pytest.raises(InvalidBetError) as caught:
        game.bet(10**5000)
    assert caught.value.verdict is Verdict.OVER_BALANCE
    assert events == [Event(kind="bet_rejected", verdict="over_balance")]


def test_an_illegal_command_says_which_are_legal():
    with pytest.raises(NotAvailableError, match=r"'idle'.*begin, exit"):
        HighOrLow().higher()


def test_run_takes_a_command_its_name_or_its_label():
    game = HighOrLow(cards=["7S", "KS"])
    game.run(Command.BEGIN)
    game.run("Place Bet", "100")
    game.run("higher")
    assert game.balance == 700
    with pytest.raises(InvalidArgumentError, match="'stick' is not one of: begin, bet"):
        game.run("stick")


@pytest.mark.parametrize(
    ("game", "option", "value"),
    [
        (HighOrLow, "suits", 2),
        (HighOrLow, "payout", 101),
        (HighOrLow, "payout", 2**32 + 2),
        (HighOrLow, "starting_balance", 15),
        (HighOrLow, "seed", -1),
        (StickOrTwist, "seed", 2**64),
        (StickOrTwist, "computer_opening_cards", 3),
    ],
)
def test_an_option_out_of_range_is_named(game, option, value):
    with pytest.raises(InvalidArgumentError, match=f"{option} must be"):
        game(**{option: value})


def test_a_seed_and_stacked_cards_cannot_both_be_given():
    with pytest.raises(InvalidArgumentError, match="not both"):
        HighOrLow(seed=0, cards=[])


def test_rules_change_between_games_but_not_during_one():
    game = HighOrLow()
    game.payout = 5
    assert "5" in game.describe().replace("$500", "")
    game.begin()
    with pytest.raises(NotAvailableError):
        game.payout = 1
    assert game.payout == 5


def test_a_misspelt_option_is_an_error():
    with pytest.raises(AttributeError):
        HighOrLow().payuot = 1


def test_stick_or_twist_shows_both_hands_and_the_result():
    game = StickOrTwist(cards=["KH", "4C", "5D", "QS", "2C"], computer_opening_cards=1)
    game.start()
    assert (game.winner, game.reason, game.commands) == (None, None, ("stick", "twist"))
    game.twist()
    assert game.player_cards == (Card("KH"), Card("5D"), Card("QS"))
    assert game.computer_cards == (Card("4C"), Card("2C"))
    assert (game.player_total, game.computer_total) == (25, 6)
    assert game.winner is Side.COMPUTER
    assert game.reason is Reason.BUST


def test_the_scores_command_prefers_the_repository_to_the_games_own_counts():
    game = StickOrTwist(cards=["AH", "4C", "KD", "6S"])
    game.start()
    game.play_again()
    assert game.scores() == game.wins == Wins(player=1, computer=0)
    game.repository = Scores()
    game.repository.add_win("computer")
    assert game.scores() == Wins(player=0, computer=1)
    game.repository = None
    assert game.scores() == game.wins


def test_a_deal_that_runs_out_of_cards_changes_nothing():
    game = StickOrTwist(cards=["AH", "4C"])
    before = game.save()
    with pytest.raises(NoMoreCardsError):
        game.start()
    assert game.save() == before


def test_a_game_has_a_readable_repr():
    game = HighOrLow(cards=["7S"], starting_balance=1500)
    game.begin()
    game.bet(20)
    assert repr(game) == "<HighOrLow guessing: 7S ??, balance $1,500, bet $20>"
    assert repr(StickOrTwist()) == "<StickOrTwist opening>"


def test_a_notebook_shows_the_cards_and_a_face_down_one_stays_hidden():
    game, table = HighOrLow(cards=["7S", "KS"]), StickOrTwist(cards=["7H", "4C", "8D", "6S"])
    game.begin()
    table.start()
    shown = game._repr_html_()
    assert re.findall('aria-label="(.*?)"', shown) == ["seven of spades", "face-down card"]
    assert game.left.svg.removeprefix("<svg") in shown
    assert "Balance: $500" in shown
    assert table._repr_html_().count("<svg") == 4


def test_the_state_and_the_hint_are_the_programs(program):
    game = HighOrLow(suits=4, house_edge=2, cards=["3S"])
    game.begin()
    game.bet(10)
    command = [program, "high-or-low", "--suits=4", "--house-edge=2", "--cards=3S", "--json"]
    replies = subprocess.check_output(command, input="begin\nbet 10\n", text=True).splitlines()
    assert game.state == json.loads(replies[2])["state"]
    assert game.hint().best == "higher"
    assert game.hint().expected_change == pytest.approx({"higher": -26 / 51, "lower": -14 / 51})
    assert [figure["is_money"] for figure in game.labels["figures"]] == [True, True]


def test_several_rules_are_set_together_or_not_at_all():
    game = HighOrLow(suits=4)
    game.set_rules("min-bet=1000 balance=5000")
    with pytest.raises(InvalidArgumentError):
        game.set_rules("suits=4 min-bet=1000")
    with pytest.raises(InvalidArgumentError, match="suits must be"):
        game.set_option("suits", "4 payout=9")
    assert game.rules == "balance=5000 min-bet=1000"


def test_text_in_a_notebook_stays_text():
    class Chatty(HighOrLow):
        prompt = "<script>"

    assert "&lt;script&gt;" in Chatty()._repr_html_()
