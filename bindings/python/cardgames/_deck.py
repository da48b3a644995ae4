"""The deck."""

from collections.abc import Iterable
from typing import Self

from . import _native as native
from ._arguments import call_within, encode
from ._card import CARDS, Card
from ._dealer import Dealer
from ._words import SOURCES, Source


class Deck(Dealer):
    """A shuffled deck of four suits, or of one. Give it a `seed` or `cards` to fix its draws.

    Each card is chosen as it is drawn, so a deck holds no order that could leak.
    """

    __slots__ = ()
    _set_seed = native.cg_deck_set_seed
    _set_unseeded = native.cg_deck_set_unseeded
    _set_cards = native.cg_deck_set_cards
    _clone = native.cg_deck_clone

    def __init__(
        self,
        *,
        suits: int | None = None,
        seed: int | None = None,
        cards: Iterable[Card | str] | None = None,
    ) -> None:
        native.cg_deck_new(self)
        if suits is not None:
            self.suits = suits
        self._choose_source(seed, cards)

    def shuffle(self) -> None:
        """Puts every card back. A seeded stream or a stacked list runs on."""
        native.cg_deck_shuffle(self)

    def draw(self) -> Card:
        """Takes a card out, or raises NoMoreCardsError."""
        (index,) = native.cg_deck_draw(self)
        return CARDS[index]

    @property
    def remaining(self) -> int:
        """How many cards have not been drawn; `len(deck)` is the same."""
        return native.cg_deck_get_remaining(self)

    @property
    def suits(self) -> int:
        """1 (spades) or 4. It can be set while no card is out."""
        return native.cg_deck_get_suits(self)

    @suits.setter
    def suits(self, suits: int) -> None:
        call_within("suits must be 1 or 4.", native.cg_deck_set_suits, self, suits)

    @property
    def source(self) -> Source:
        """Where the cards come from."""
        return SOURCES.word[native.cg_deck_get_source(self)]

    def save(self) -> str:
        """The deck as text that C can load too. It gives away a seeded or stacked future."""
        return native.cg_deck_save(self)

    @classmethod
    def load(cls, text: str) -> Self:
        """Reads what `save` wrote. Anything else raises BadFormatError."""
        deck = Dealer.__new__(cls)
        native.cg_deck_load(deck, encode(text))
        return deck

    def _why_not(self) -> str:
        return "That is not available while cards are out. Shuffle first."

    def __len__(self) -> int:
        return self.remaining

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.source}: {self.remaining} cards left>"
