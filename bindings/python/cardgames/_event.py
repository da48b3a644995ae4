"""Events: copies of what the library reports, which may be kept."""

import functools
import json
from collections.abc import Iterable
from dataclasses import dataclass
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
                if self.kind == "record_added":  # a game's own events must not show its high score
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


# Each key's words, in tables: calling an enum class is slow.
_KINDS: dict[str, Iterable[object]] = {
    "kind": EventKind,
    "to": Place,
    "verdict": Verdict,
    "guess": Command,
    "outcome": Outcome,
    "reason": Reason,
    "winner": Side,
    "phase": Phase,
    "card": Card.all(),
}
_WORDS = {key: {str(word): word for word in words} for key, words in _KINDS.items()}
_decode = json.JSONDecoder().raw_decode
_LONGEST_REUSED = 200


def event_from(text: str, row: Row | None) -> Event:
    """Reads the library's JSON, and the record that goes with it."""
    return _read(text, row) if row or len(text) > _LONGEST_REUSED else _reused(text, None)


def _read(text: str, row: Row | None) -> Event:
    # Setting only the fields that are there is several times as fast as a frozen __init__.
    event = object.__new__(Event)
    fields = vars(event)
    for key, value in _decode(text)[0].items():
        fields["place" if key == "to" else key] = _WORDS[key][value] if key in _WORDS else value
    if "computer" in fields:
        fields["wins"] = Wins(player=fields.pop("player"), computer=fields.pop("computer"))
    if row:
        fields["record"] = record_from(row)
    return event


_reused = functools.lru_cache(maxsize=2048)(_read)  # events are frozen, and most recur
