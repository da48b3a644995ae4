"""Cards, ranks and suits."""

from enum import IntEnum, StrEnum
from typing import Any, NoReturn, final

from . import _native as native
from ._arguments import encode, member, wrong_type
from ._errors import InvalidArgumentError
from ._words import Numbering


class Rank(IntEnum):
    """A rank. A greater number is a higher card."""

    TWO = native.CG_RANK_TWO
    THREE = native.CG_RANK_THREE
    FOUR = native.CG_RANK_FOUR
    FIVE = native.CG_RANK_FIVE
    SIX = native.CG_RANK_SIX
    SEVEN = native.CG_RANK_SEVEN
    EIGHT = native.CG_RANK_EIGHT
    NINE = native.CG_RANK_NINE
    TEN = native.CG_RANK_TEN
    JACK = native.CG_RANK_JACK
    QUEEN = native.CG_RANK_QUEEN
    KING = native.CG_RANK_KING
    ACE = native.CG_RANK_ACE

    @property
    def symbol(self) -> str:
        """What a card's corner shows: "2" to "10", "J", "Q", "K" or "A"."""
        return native.cg_rank_name(self)


class Suit(StrEnum):
    """A suit. No suit outranks another."""

    CLUBS = native.cg_suit_name(native.CG_SUIT_CLUBS)
    DIAMONDS = native.cg_suit_name(native.CG_SUIT_DIAMONDS)
    HEARTS = native.cg_suit_name(native.CG_SUIT_HEARTS)
    SPADES = native.cg_suit_name(native.CG_SUIT_SPADES)

    @property
    def symbol(self) -> str:
        """The suit's sign, such as "♠"."""
        return native.cg_suit_sign(_SUITS.number[self])


_SUITS = Numbering(Suit, "CG_SUIT_")
_RANKS = {rank.value: rank for rank in Rank}


def rank_number(rank: Rank | int | str) -> int:
    """Reads a rank's symbol. The library judges anything else."""
    if not isinstance(rank, str):
        return rank
    for each in Rank:
        if each.symbol == rank.upper():
            return each
    raise InvalidArgumentError(f"{rank!r} is not a rank, such as '7', '10' or 'K'.")


@final
class Card:
    """One of the 52 cards, read from a name such as "7H", "10s", "TD" or "A♠".

    Cards are immutable, and each equals its own name. They have no order: compare their ranks.
    """

    __slots__ = ("_index",)
    _index: int

    def __new__(cls, name: "str | Card") -> "Card":
        if isinstance(name, Card):
            return name
        if not isinstance(name, str):
            raise wrong_type("a Card or its name", name)
        try:
            (index,) = native.cg_card_parse(encode(name))
        except InvalidArgumentError:
            raise InvalidArgumentError(f"{name!r} is not a card, such as '7H' or '10S'.") from None
        return CARDS[index]

    @staticmethod
    def of(rank: Rank | int | str, suit: Suit | str) -> "Card":
        """The card of this rank and suit."""
        index = native.cg_card_make(rank_number(rank), _SUITS.number[member(Suit, suit)])
        if index == native.CG_CARD_NONE:
            raise InvalidArgumentError(f"A rank must be from {min(Rank)} to {max(Rank)}.")
        return CARDS[index]

    @staticmethod
    def random() -> "Card":
        """One of the 52, picked by the system's secure generator."""
        (index,) = native.cg_card_random()
        return CARDS[index]

    @staticmethod
    def all() -> "tuple[Card, ...]":
        """All 52, in the order of their indices."""
        return tuple(CARDS.values())

    @property
    def index(self) -> int:
        """The card's number in C, from 0 (2C) to 51 (AS)."""
        return self._index

    @property
    def rank(self) -> Rank:
        """The rank."""
        return _RANKS[native.cg_card_rank(self._index)]

    @property
    def suit(self) -> Suit:
        """The suit."""
        return _SUITS.word[native.cg_card_suit(self._index)]

    @property
    def label(self) -> str:
        """The name in words, such as "ten of spades"."""
        return native.cg_card_label(self._index)

    @property
    def svg(self) -> str:
        """The card's drawing. `cardgames.pictures` has the back too, and pixels."""
        return native.cg_card_svg(self._index)

    @property
    def points(self) -> int:
        """What the card adds to a total in Stick or Twist."""
        return native.cg_sticktwist_card_value(self._index)

    def __str__(self) -> str:
        return native.cg_card_name(self._index)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def __eq__(self, other: object) -> bool:
        return str(self) == other if isinstance(other, str) else self is other

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, (str(self),)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Card cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Card cannot be changed")


def _only_card(index: int) -> Card:
    card = object.__new__(Card)
    object.__setattr__(card, "_index", index)
    return card


CARDS = {index: _only_card(index) for index in range(native.CG_CARD_COUNT)}
