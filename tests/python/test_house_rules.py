import pickle

import pytest
from cardgames import (
    BetValidator,
    HighOrLow,
    InvalidArgumentError,
    InvalidBetError,
    StickOrTwist,
)


@pytest.mark.parametrize(
    ("left", "higher", "lower"), [("2S", 4, 0), ("5S", 38, 316), ("8S", 108, 108), ("KS", 1149, 13)]
)
def test_each_guess_shows_what_it_pays(left, higher, lower):
    game = HighOrLow(suits=4, house_edge=2, cards=[left])
    game.begin()
    game.bet(100)
    assert game.pays == {"higher": higher, "lower": lower}


@pytest.mark.parametrize(
    ("stake", "expected"), [(10, -0.0624434389), (100, -0.0237104072), (10000, -0.0200193062)]
)
def test_the_true_edge_depends_on_the_stake(stake, expected):
    game = HighOrLow(suits=4, house_edge=2)
    assert game.odds(stake=stake).expected_return == pytest.approx(expected, abs=1e-9)
    by_rank = [game.rank_odds(rank, stake=stake).expected_return for rank in range(2, 15)]
    assert sum(by_rank) / 13 == pytest.approx(expected, abs=1e-9)


def test_a_stake_is_50_unless_given_and_is_brought_within_the_limits():
    game = HighOrLow(house_edge=2, max_bet=100)
    assert game.odds() == game.odds(stake=50) != game.odds(stake=100) == game.odds(stake=5000)
    for stake in (0, 15, -10):
        with pytest.raises(InvalidArgumentError, match="stake must be"):
            game.odds(stake=stake)


@pytest.mark.parametrize(
    ("draws", "chance"),
    [(None, 0.6964369941), ("to-17", 0.5140350190), ("until_level", 0.4559622505)],
)
def test_a_stronger_computer_changes_the_odds(draws, chance):
    odds = StickOrTwist(computer_draws=draws).odds()
    assert odds.win_probability == pytest.approx(chance, abs=1e-9)


def test_the_new_rules_are_properties():
    game, table = HighOrLow(), StickOrTwist()
    assert (game.min_bet, game.max_bet, game.house_edge) == (10, None, None)
    game.min_bet, game.max_bet, game.house_edge, table.computer_draws = 20, 200, "2.5%", "to-17"
    assert (game.min_bet, game.max_bet, game.house_edge) == (20, 200, 2.5)
    assert table.computer_draws == "to-17"
    game.max_bet = game.house_edge = None
    assert game.rules == "min-bet=20"


def test_a_house_edge_and_a_payout_exclude_each_other():
    with pytest.raises(InvalidArgumentError, match="house_edge or payout, not both"):
        HighOrLow(house_edge=0, payout=2)
    game = HighOrLow(house_edge=2.25)
    game.payout = 3
    assert (game.house_edge, game.payout) == (None, 3)


@pytest.mark.parametrize(
    ("bet", "verdict", "limit"), [(210, "over_limit", "$200"), ("20", "under_minimum", "$50")]
)
def test_the_game_and_the_validator_refuse_a_bet_alike_and_give_the_limit(bet, verdict, limit):
    game = HighOrLow(min_bet=50, max_bet=200)
    validator = pickle.loads(pickle.dumps(BetValidator(min_bet=50, max_bet=200)))
    game.begin()
    for place in (game.bet, lambda bet: validator.check(bet, 500)):
        with pytest.raises(InvalidBetError) as caught:
            place(bet)
        error = pickle.loads(pickle.dumps(caught.value))
        assert (error.verdict, limit in str(error)) == (verdict, True)


@pytest.mark.parametrize(
    "limits", [{"min_bet": 15}, {"max_bet": 0}, {"min_bet": 50, "max_bet": 20}]
)
def test_a_validator_refuses_limits_that_no_table_can_have(limits):
    with pytest.raises(InvalidArgumentError, match="min_bet and max_bet"):
        BetValidator(**limits)
