"""The answers of the exact odds."""

from dataclasses import dataclass

from . import _native as native
from ._card import Rank
from ._words import COMMANDS, Command


@dataclass(frozen=True, kw_only=True)
class Hint:
    """The odds of the position on the table, from its face-up cards alone."""

    best: Command
    """The move that is likelier to win. For money, the other may lose less."""
    win_probability: dict[Command, float]
    """The chance of winning after each move."""
    expected_change: dict[Command, float] | None = None
    """What each guess would add to the balance on average, while a bet is open."""


@dataclass(frozen=True, kw_only=True)
class RankOdds(Hint):
    """High or Low's hint for one rank of left card."""

    expected_return: float
    """For each dollar bet on the likelier guess."""
    sharp_return: float | None = None
    """The same for the guess that returns more."""


@dataclass(frozen=True, kw_only=True)
class Odds:
    """The odds of a game of Stick or Twist, or of a round of High or Low."""

    win_probability: float


@dataclass(frozen=True, kw_only=True)
class HighOrLowOdds(Odds):
    """The odds of a round of High or Low with the likelier guess."""

    expected_return: float
    """For each dollar of a flat bet, away from the bank limit."""
    sharp_return: float | None = None
    """The same for a player who takes the guess that returns more: a house's true edge."""


@dataclass(frozen=True, kw_only=True)
class FirstMove:
    """The best way to start towards a target, against one rank of left card."""

    bet: int
    guess: Command
    best_reach: float


@dataclass(frozen=True, kw_only=True)
class WholeGame:
    """How a game of High or Low ends, exactly. The last three fields need a target."""

    broke: float
    """The chance of going broke, at a flat stake on the likelier guess."""
    mean_final_balance: float
    reach: float | None
    """The chance that such a player's balance ever gets to the target."""
    best_reach: float | None
    """The same for a player who picks each bet and guess for that alone."""
    first_moves: dict[Rank, FirstMove]


def whole_game_from(answer: native.Handle, has_target: bool) -> WholeGame:
    broke, mean = native.cg_whole_game_get_ending(answer)
    reach, best_reach = native.cg_whole_game_get_reach(answer) if has_target else (None, None)
    moves = {}
    for rank in Rank if has_target else ():
        bet, guess, chance = native.cg_whole_game_get_first_move(answer, rank)
        moves[rank] = FirstMove(bet=bet, guess=COMMANDS.word[guess], best_reach=chance)
    return WholeGame(
        broke=broke, mean_final_balance=mean, reach=reach, best_reach=best_reach, first_moves=moves
    )
