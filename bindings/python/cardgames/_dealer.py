"""What the deck and the games share: a card source, copies and saves."""

import copy
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Self

from . import _native as native
from ._arguments import SEED_RANGE, call_within, wrong_type
from ._card import Card
from ._errors import InvalidArgumentError
from ._listeners import Emitter


class Dealer(Emitter):
    """A handle that draws cards."""

    __slots__ = ()

    # Deck and Game each name their own native functions.
    _set_seed: ClassVar[Any]
    _set_unseeded: ClassVar[Any]
    _set_cards: ClassVar[Any]
    _clone: ClassVar[Any]

    if TYPE_CHECKING:

        def save(self) -> str: ...
        @classmethod
        def load(cls, text: str) -> Self: ...

    def _choose_source(self, seed: int | None, cards: Iterable[Card | str] | None) -> None:
        if seed is not None and cards is not None:
            raise InvalidArgumentError("Give a seed or cards, not both.")
        if seed is not None:
            self.seed(seed)
        if cards is not None:
            self.stack(cards)

    def seed(self, seed: int | None) -> None:
        """Draws from the stream of `seed` from now on, or with None from the secure generator.

        A seed gives the same cards in every language and release. It is not for money.
        """
        if seed is None:
            self._set_unseeded(self)
        else:
            call_within(SEED_RANGE, self._set_seed, self, seed)

    def stack(self, cards: Iterable[Card | str]) -> None:
        """Draws these cards, in this order, from now on."""
        if isinstance(cards, str):
            raise wrong_type("a list of cards", cards)
        self._set_cards(self, bytes(Card(card).index for card in cards))

    def clone(self, *, fresh: bool = False) -> Self:
        """A copy with no listeners, repository or unsaved scores.

        A seeded or stacked clone is dealt the same future. A `fresh` one is unseeded instead, so
        that a search cannot see that future.
        """
        twin = self._bare_clone(fresh)
        if hasattr(self, "__dict__"):
            vars(twin).update(vars(self))
        return twin

    def _bare_clone(self, fresh: bool) -> Self:
        twin = Emitter.__new__(type(self))
        mode = native.CG_CLONE_FRESH_SOURCE if fresh else native.CG_CLONE_SAME_SOURCE
        self._clone(twin, self, mode)
        return twin

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        memo[id(self)] = twin = self._bare_clone(fresh=False)
        if hasattr(self, "__dict__"):
            vars(twin).update(copy.deepcopy(vars(self), memo))
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).load, (self.save(),), getattr(self, "__dict__", None) or None
