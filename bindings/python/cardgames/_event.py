"""Events: copies of what the library reports, which may be kept."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from ._card import Card
from ._record import Record, Row, record_from
from ._summary import Wins
from ._words import Command, EventKind, Outcome, Phase, Place, Reason, Side, Verdict


@dataclass(frozen=True, kw_only=True, repr=False)
class Event:
    """Something that happened. A field that its kind lacks is None."""

    kind: EventKind
    place: Place | None = None
    """Where the card was dealt to."""
    card: Card | None = None
    """The card dealt, moved or drawn."""
    total: int | None = None
    """That hand's total with this card."""
    verdict: Verdict | None = None
    guess: Command | None = None
    amount: int | None = None
    """The bet."""
    outcome: Outcome | None = None
    change: int | None = None
    """How far the balance really moved."""
    balance: int | None = None
    """The balance afterwards."""
    reason: Reason | None = None
    winner: Side | None = None
    wins: Wins | None = None
    phase: Phase | None = None
    """The new phase."""
    message: str | None = None
    """Why a score or a game is unsaved."""
    record: Record | None = None
    """The record that was stored."""
    repeat: bool | None = None
    """Whether another copy of this game was recorded first, so that its result stands."""
    key: str | None = None
    """The secret of a fair game that has ended."""
    history: str | None = None
    """That game's moves and proof, for `Game.verify`."""
    commitment: str | None = None
    """For the next fair game."""

    def as_dict(self) -> dict[str, Any]:
        """The event as the JSON protocol has it, in plain values for `json.dumps`."""
        fields: dict[str, Any] = {}
        for name, value in vars(self).items():
            if isinstance(value, Wins):
                fields |= vars(value)
            elif isinstance(value, Record):
                if self.kind == "record_added":  # a game never shows its high score
                    fields[name] = value.as_dict()
            elif value is not None:
                plain = value if isinstance(value, int) else str(value)
                fields["to" if name == "place" else name] = plain
        return fields

    def __repr__(self) -> str:
        fields = (
            f"{name}={(str(value) if isinstance(value, str) else value)!r}"
            for name, value in vars(self).items()
            if value is not None
        )
        return f"Event({', '.join(fields)})"


def _reader(words: type[StrEnum]) -> Callable[[str], object]:
    return {word.value: word for word in words}.__getitem__  # calling an enum class is slow


_READERS = {
    "kind": _reader(EventKind),
    "to": _reader(Place),
    "card": {str(card): card for card in Card.all()}.__getitem__,
    "verdict": _reader(Verdict),
    "guess": _reader(Command),
    "outcome": _reader(Outcome),
    "reason": _reader(Reason),
    "winner": _reader(Side),
    "phase": _reader(Phase),
}
_decode = json.JSONDecoder().raw_decode


def event_from(text: str, row: Row | None) -> Event:
    """Reads the library's JSON, and the record that goes with it."""
    # Setting only the fields that are there is several times as fast as a frozen __init__.
    event = object.__new__(Event)
    fields = vars(event)
    for key, value in _decode(text)[0].items():
        fields["place" if key == "to" else key] = _READERS[key](value) if key in _READERS else value
    if "computer" in fields:
        fields["wins"] = Wins(player=fields.pop("player"), computer=fields.pop("computer"))
    if row:
        fields["record"] = record_from(row)
    return event
