"""Whole games against a plain search of every move, written from docs/rules.md."""

import functools
import math
from fractions import Fraction

import pytest
from cardgames import HighOrLow

RANKS = range(13)
GUESSES = [("higher", "lower")] * 7 + [("lower", "higher")] * 6  # by rank, the likelier first


def winnings(game, bet, left, guess):
    if game.house_edge is None:
        return bet * game.payout
    cards = 13 * game.suits - 1
    wins = game.suits * (12 - left if guess == "higher" else left)
    losses = cards - wins - (game.suits - 1) * (game.ties == "push")
    return max(0, math.floor(bet * (losses - Fraction(game.house_edge) / 100 * cards) / wins))


def searcher(game, moves_at, reward, target=math.inf):
    """The mean reward after one move, if the best of `moves_at` is played from then on."""
    suits, min_bet = game.suits, game.min_bet

    @functools.cache
    def change(bet, guess, left, right):
        if left == right:
            return 0 if game.ties == "push" else -bet
        return winnings(game, bet, left, guess) if (right > left) == (guess == "higher") else -bet

    @functools.cache
    def worth(balance, left, rounds):
        if rounds == 0 or not min_bet <= balance < target:
            return reward(balance)
        return max(after(move, balance, left, rounds) for move in moves_at(balance, left))

    def after(move, balance, left, rounds):
        ends = [worth(balance + change(*move, left, right), right, rounds - 1) for right in RANKS]
        return (suits * sum(ends) - ends[left]) / (13 * suits - 1)

    return after


@pytest.mark.parametrize(
    ("rules", "stake", "target"),
    [
        ({"starting_balance": 70, "payout": 1}, 50, 141),
        ({"starting_balance": 50, "suits": 4, "min_bet": 20, "max_bet": 40}, 100, 200),
        ({"starting_balance": 40, "suits": 4, "ties": "push", "house_edge": 2.5}, 20, 77),
        ({"starting_balance": 60, "house_edge": 7, "min_bet": 30}, 10, 100),
    ],
)
def test_every_figure_and_first_move_is_what_a_plain_search_finds(rules, stake, target):
    game, rounds = HighOrLow(**rules), 3
    start, min_bet, max_bet = game.starting_balance, game.min_bet, game.max_bet or math.inf

    def every_move(balance, left):
        bets = range(min_bet, min(balance, max_bet) + 1, 10)
        return [(bet, guess) for bet in bets for guess in GUESSES[left]]

    def flat_move(balance, left):
        return [(min(max(stake, min_bet), max_bet, balance // 10 * 10), GUESSES[left][0])]

    def flat(*goal):
        after = searcher(game, flat_move, *goal)
        return sum(after(*flat_move(start, left), start, left, rounds) for left in RANKS) / 13

    found = game.whole_game(rounds, stake=stake, target=target)
    assert found.broke == pytest.approx(flat(lambda balance: balance < min_bet))
    assert found.mean_final_balance == pytest.approx(flat(lambda balance: balance))
    assert found.reach == pytest.approx(flat(lambda balance: balance >= target, target))

    after = searcher(game, every_move, lambda balance: balance >= target, target)
    for left, first in zip(RANKS, found.first_moves.values(), strict=True):
        chances = {move: after(move, start, left, rounds) for move in every_move(start, left)}
        best = max(chances.values())
        expected = next(move for move, chance in chances.items() if chance >= best - 1e-12)
        assert (first.bet, first.guess, first.best_reach) == (*expected, pytest.approx(best))
