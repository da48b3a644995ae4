"""Score records, and the figures made from them."""

import operator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, Self

from . import _native as native
from ._arguments import member, wrong_type
from ._errors import InvalidArgumentError
from ._words import RECORD_KINDS, SIDES, RecordKind, Side

Row = tuple[int, int, int]
"""A record as C has it: kind, value and time."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_SECOND = timedelta(seconds=1)


@dataclass(frozen=True)
class Record:
    """A High or Low high score, or a Stick or Twist win."""

    kind: RecordKind
    value: int | Side
    """The score in dollars, or the winner."""
    time: datetime | None = None
    """When it was made; a repository keeps whole seconds, and a text file no time at all."""

    def __post_init__(self) -> None:
        kind = member(RecordKind, self.kind)
        value: int | Side
        if isinstance(self.value, str) and kind is RecordKind.WIN:
            value = member(Side, self.value)
        elif isinstance(self.value, str | bool) or kind is RecordKind.WIN:
            raise wrong_type("a Side" if kind is RecordKind.WIN else "an int", self.value)
        else:
            value = operator.index(self.value)
        if self.time is not None:
            if not isinstance(self.time, datetime):
                raise wrong_type("a datetime", self.time)
            if self.time.utcoffset() is None:
                raise InvalidArgumentError("A record's time needs a time zone.")
        vars(self).update(kind=kind, value=value)

    @classmethod
    def high_score(cls, score: int, time: datetime | None = None) -> Self:
        """A high score. Without a time, it gets the time at which it is stored."""
        return cls(RecordKind.HIGH_SCORE, score, time)

    @classmethod
    def win(cls, winner: Side | str, time: datetime | None = None) -> Self:
        """A win. Without a time, it gets the time at which it is stored."""
        return cls(RecordKind.WIN, member(Side, winner), time)

    def as_dict(self) -> dict[str, Any]:
        """The fields that it has, in plain values for `json.dumps`. A time is ISO 8601, in UTC."""
        fields = {
            name: str(value) if isinstance(value, str) else value
            for name, value in vars(self).items()
            if value is not None
        }
        if self.time is not None:
            fields["time"] = f"{self.time.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
        return fields


@dataclass(frozen=True, kw_only=True)
class Wins:
    """How many games of Stick or Twist each side has won."""

    player: int
    computer: int


@dataclass(frozen=True, kw_only=True)
class Summary:
    """A repository's figures at one moment. With no high scores, three of them are None."""

    count: int
    """How many high scores there are."""
    highest: int | None
    average: float | None
    lowest: int | None
    wins: Wins
    headings: tuple[tuple[int, str], ...]
    """The line number and text of each heading that was skipped in a text file."""


def in_words(record: Record) -> str:
    """A record for a message, from which it can be added by hand."""
    return f"winner: {record.value}" if record.kind == "win" else f"high score {record.value}"


def record_from(row: Row) -> Record:
    number, value, seconds = row
    kind = RECORD_KINDS.word[number]
    # The library's records need no checking, and there may be millions.
    record = object.__new__(Record)
    vars(record).update(
        kind=kind,
        value=SIDES.word[value] if kind is RecordKind.WIN else value,
        time=None if seconds == native.CG_TIME_UNKNOWN else _EPOCH + seconds * _SECOND,
    )
    return record


def row_from(record: Record) -> Row:
    if not isinstance(record, Record):
        raise wrong_type("a Record", record)
    value = SIDES.number[record.value] if isinstance(record.value, Side) else record.value
    seconds = native.CG_TIME_UNKNOWN if record.time is None else (record.time - _EPOCH) // _SECOND
    return RECORD_KINDS.number[record.kind], value, seconds
