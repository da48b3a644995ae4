"""What a simulation found."""

import itertools
from dataclasses import dataclass
from typing import Any, Literal, Self

from . import _native as native
from ._arguments import encode, wrong_type
from ._errors import BadFormatError, NotAvailableError


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """An estimate and its standard error. `float()`, and a format such as ".2%", take the value."""

    value: float
    standard_error: float

    def __str__(self) -> str:
        return f"{self.value:.6g} ± {self.standard_error:.2g}"

    def __float__(self) -> float:
        return float(self.value)

    def __format__(self, specification: str) -> str:
        return format(self.value, specification) if specification else str(self)


@dataclass(frozen=True, kw_only=True)
class Band:
    """How many games had their high score from `lowest` to `highest`."""

    lowest: int
    highest: int
    games: int
    standard_error: float
    """Of their share of all games."""


class Result:
    """What one or more runs found. Results are immutable; `+` and `sum` merge them."""

    __slots__ = ("_handle",)
    _handle: native.Handle

    def __init__(self) -> None:
        raise TypeError("a result comes from a game's simulate(), or from Result.load()")

    @property
    def games(self) -> int:
        """How many games were played."""
        return self._count(native.CG_COUNT_GAMES)

    @property
    def seeds(self) -> tuple[int, ...]:
        """The seed of each run, in rising order."""
        count = native.cg_result_get_seed_count(self._handle)
        return tuple(native.cg_result_get_seed(self._handle, index) for index in range(count))

    @property
    def win_rate(self) -> Estimate:
        """The share won: of games, or in High or Low of rounds."""
        return self._estimate(native.CG_ESTIMATE_WIN_RATE)

    def merged(self, *others: Self) -> Self:
        """A new result that holds this one and `others`, in any order.

        Raises InvalidArgumentError if their rules or ways of playing differ, or they share a seed.
        """
        merged = object.__new__(type(self))
        merged._handle = native.Handle()
        native.cg_result_clone(merged._handle, self._handle)
        for other in others:
            if not isinstance(other, Result):
                raise wrong_type("a Result", other)
            native.cg_result_merge(merged._handle, other._handle)
        return merged

    def save(self) -> str:
        """The result as text that C can load too."""
        return native.cg_result_save(self._handle)

    @classmethod
    def load(cls, text: str) -> Self:
        """Reads what `save` wrote. Anything else raises BadFormatError."""
        handle = native.Handle()
        native.cg_result_load(handle, encode(text))
        result = result_from(handle)
        if not isinstance(result, cls):
            raise BadFormatError(f"That is a {type(result).__name__}, not a {cls.__name__}.")
        return result

    def _count(self, count: int) -> int:
        return native.cg_result_get_count(self._handle, count)

    def _estimate(self, estimate: int) -> Estimate:
        value, standard_error = native.cg_result_get_estimate(self._handle, estimate)
        return Estimate(value=value, standard_error=standard_error)

    def __add__(self, other: Self) -> Self:
        return self.merged(other) if isinstance(other, Result) else NotImplemented

    def __radd__(self, other: Literal[0]) -> Self:
        return self if other == 0 else NotImplemented

    def __eq__(self, other: object) -> bool:
        return self.save() == other.save() if isinstance(other, Result) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.save())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).load, (self.save(),)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.games:,} games, win rate {self.win_rate}>"


class StickOrTwistResult(Result):
    """What a simulation of Stick or Twist found."""

    __slots__ = ()

    @property
    def player_wins(self) -> int:
        """How many games the player won."""
        return self._count(native.CG_COUNT_PLAYER_WINS)


class HighOrLowResult(Result):
    """What a simulation of High or Low found."""

    __slots__ = ()

    @property
    def rounds(self) -> int:
        """How many rounds were played."""
        return self._count(native.CG_COUNT_ROUNDS)

    @property
    def rounds_won(self) -> int:
        """How many rounds were won."""
        return self._count(native.CG_COUNT_ROUNDS_WON)

    @property
    def broke(self) -> int:
        """How many games ended with less than the minimum bet."""
        return self._count(native.CG_COUNT_BROKE)

    @property
    def bank_limit(self) -> int:
        """How many games ended at the bank limit."""
        return self._count(native.CG_COUNT_BANK_LIMIT)

    @property
    def broke_rate(self) -> Estimate:
        """The share of games that go broke."""
        return self._estimate(native.CG_ESTIMATE_BROKE_RATE)

    @property
    def bank_limit_rate(self) -> Estimate:
        """The share of games that reach the bank limit."""
        return self._estimate(native.CG_ESTIMATE_BANK_LIMIT_RATE)

    @property
    def mean_high_score(self) -> Estimate:
        """The mean high score."""
        return self._estimate(native.CG_ESTIMATE_MEAN_HIGH_SCORE)

    @property
    def mean_final_balance(self) -> Estimate:
        """The mean balance at the end."""
        return self._estimate(native.CG_ESTIMATE_MEAN_FINAL_BALANCE)

    @property
    def high_scores(self) -> tuple[Band, ...]:
        """The spread of high scores, in up to 20 bands that break at round numbers."""
        bands = []
        for index in itertools.count():
            try:
                lowest, highest, games, error = native.cg_result_get_band(self._handle, index)
            except NotAvailableError:
                break
            bands.append(Band(lowest=lowest, highest=highest, games=games, standard_error=error))
        return tuple(bands)


def result_from(handle: native.Handle) -> Result:
    try:
        native.cg_result_get_estimate(handle, native.CG_ESTIMATE_BROKE_RATE)
        kind: type[Result] = HighOrLowResult
    except NotAvailableError:
        kind = StickOrTwistResult
    result = object.__new__(kind)
    result._handle = handle
    return result
