"""What the single environments and the vector ones agree on."""

from __future__ import annotations  # the spaces take no type before Gymnasium 1.4

from typing import Literal, TypeAlias

import numpy
from gymnasium import spaces
from numpy.typing import NDArray

from . import _native as native
from ._arguments import whole
from ._card import Rank
from ._errors import InvalidArgumentError
from ._policy import TOTALS

Integers: TypeAlias = NDArray[numpy.int64]
Floats: TypeAlias = NDArray[numpy.float64]
Reward: TypeAlias = Literal["dollars", "log"]

NEEDS_RESET = "The episode is over, or has not begun: call reset()."
USUAL_ROUNDS = 100


def totals_space() -> spaces.MultiDiscrete[numpy.int64]:
    return spaces.MultiDiscrete([TOTALS, TOTALS])


def bets_space() -> spaces.MultiDiscrete[numpy.int64]:
    return spaces.MultiDiscrete([2, 101])


def purse_space(rounds: int) -> spaces.Box[numpy.float64]:
    """Floats, which hold every balance exactly: learners store what they normalise in this type."""
    highest = numpy.array([len(Rank) - 1, native.CG_BANK_LIMIT, rounds], numpy.float64)
    return spaces.Box(numpy.zeros(3), highest, dtype=numpy.float64)


def checked_rounds(rounds: int) -> int:
    if not 1 <= whole(rounds) <= native.CG_SIMULATION_MAX_ROUNDS:
        raise InvalidArgumentError(f"rounds must be from 1 to {native.CG_SIMULATION_MAX_ROUNDS:,}.")
    return whole(rounds)


def is_logarithmic(reward: Reward) -> bool:
    if reward not in ("dollars", "log"):
        raise InvalidArgumentError(f"reward must be 'dollars' or 'log', not {reward!r}.")
    return reward == "log"


def log_growth(balance: Floats | float, change: Floats | float) -> Floats:
    """An empty purse counts as one dollar, since no learner can use a reward of minus infinity."""
    return numpy.asarray(numpy.log(numpy.maximum(balance, 1) / (balance - change)))
