"""The bet validator."""

import operator
from typing import Any

from . import _native as native
from ._arguments import call_within, encode, positive_or_zero, whole, whole_or_none, wrong_type
from ._errors import InvalidArgumentError, InvalidBetError
from ._listeners import Emitter
from ._words import VERDICTS, Verdict

_INT64_MAX = 2**63 - 1
_LIMITS = f"min_bet and max_bet must be positive multiples of {native.CG_BET_STEP}, in order."


def offer_from(bet: int | str) -> int | bytes:
    """A bet as C takes it. A huge number is cut to one that gets the same verdict."""
    if type(bet) is int and -_INT64_MAX <= bet <= _INT64_MAX:
        return bet
    if isinstance(bet, str):
        return encode(bet)
    if isinstance(bet, bool) or not hasattr(bet, "__index__"):
        raise wrong_type("a bet as an int or a str", bet)
    return max(-_INT64_MAX, min(operator.index(bet), _INT64_MAX))


class BetValidator(Emitter):
    """Judges a number, or text as typed, against a balance, as High or Low does."""

    __slots__ = ("_limits",)

    def __init__(self, *, min_bet: int | None = None, max_bet: int | None = None) -> None:
        native.cg_bet_validator_new(self)
        self._set_limits(native.CG_BET_STEP if min_bet is None else min_bet, max_bet)

    @property
    def min_bet(self) -> int:
        """The least bet; 10 by default."""
        return self._limits[0]

    @property
    def max_bet(self) -> int | None:
        """The table's limit; None by default."""
        return self._limits[1]

    def _set_limits(self, least: int, most: int | None) -> None:
        call_within(
            _LIMITS, native.cg_bet_validator_set_limits, self, least, positive_or_zero(most)
        )
        self._limits = whole(least), whole_or_none(most)

    def judge(self, bet: int | str, balance: int) -> Verdict:
        """The verdict, which is `Verdict.VALID` if the bet can be placed."""
        return self._judge(offer_from(bet), balance)[0]

    def check(self, bet: int | str, balance: int) -> int:
        """The amount of a valid bet. Any other raises InvalidBetError."""
        verdict, amount = self._judge(offer_from(bet), balance)
        if verdict is not Verdict.VALID:
            message = native.cg_bet_validator_say(self, VERDICTS.number[verdict])
            raise InvalidBetError(verdict, message)
        return amount

    def _judge(self, offer: int | bytes, balance: int) -> tuple[Verdict, int]:
        try:
            if isinstance(offer, bytes):
                verdict, amount = native.cg_bet_validator_check_text(self, offer, balance)
            else:
                (verdict,), amount = native.cg_bet_validator_check(self, offer, balance), offer
        except InvalidArgumentError as error:
            if error.__traceback__ and error.__traceback__.tb_next:
                raise  # a listener raised it, not the library
            allowed = f"A balance must be from 0 to {native.CG_BANK_LIMIT:,}."
            raise InvalidArgumentError(allowed) from None
        return VERDICTS.word[verdict], amount

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (), (getattr(self, "__dict__", None) or None, {"_limits": self._limits})

    def __setstate__(self, state: tuple[dict[str, Any] | None, dict[str, Any]]) -> None:
        getattr(self, "__dict__", {}).update(state[0] or {})
        self._set_limits(*state[1]["_limits"])

    def __repr__(self) -> str:
        usual = self._limits == (native.CG_BET_STEP, None)
        limits = "" if usual else f"min_bet={self.min_bet}, max_bet={self.max_bet}"
        return f"{type(self).__name__}({limits})"
