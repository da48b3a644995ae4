"""Score records, and the figures made from them."""

import operator
from dataclasses import KW_ONLY, InitVar, dataclass, field
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeVar

from . import _native as native
from ._arguments import encode, member, whole_or_none, word_or_none, wrong_type
from ._errors import InvalidArgumentError
from ._words import RECORD_KINDS, SIDES, RecordKind, Side

Row = tuple[int, int, int, dict[str, Any]]
"""A record as C has it: kind, value, time, and any other fields by name."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_SECOND = timedelta(seconds=1)

# A field that `astuple` and `asdict` leave out, since repositories written for release 1.0 store
# what those give. The constructor and `replace` still take it.
if TYPE_CHECKING:
    _Value = TypeVar("_Value")
    _Beside = Annotated[_Value, None]
else:
    _Beside = InitVar


@dataclass(frozen=True, repr=False)
class Record:
    """A High or Low high score, or a Stick or Twist win. A text file keeps only its `player` too.

    Records are equal if their kinds, values, times, players and stations are: a game fills in the
    other fields unasked.
    """

    kind: RecordKind
    value: int | Side
    """The score in dollars, or the winner."""
    time: datetime | None = None
    """When it was made; a repository keeps whole seconds, and a text file no time at all."""
    _: KW_ONLY
    player: _Beside[str | None] = None
    """1 to 64 bytes of UTF-8, with no control character and no space at either end."""
    station: _Beside[str | None] = None
    """The terminal's name, within the same limits."""
    id: _Beside[str | None] = None
    """32 hex digits. A repository that keeps ids stores each once."""
    rules: _Beside[str | None] = None
    """The options that differed from the defaults, such as "suits=4 max-bet=200"."""
    starting_balance: _Beside[int | None] = None
    final_balance: _Beside[int | None] = None
    practice: _Beside[bool] = False
    history: _Beside[str | None] = None
    """The game's moves, for `Game.replay`."""

    def __post_init__(self, *others: Any) -> None:
        if others != _DEFAULTS:
            vars(self).update(zip(_OTHER_FIELDS, others, strict=True))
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
        for text in (self.player, self.station, self.id, self.rules, self.history):
            word_or_none(text)
        vars(self).update(
            kind=kind,
            value=value,
            starting_balance=whole_or_none(self.starting_balance),
            final_balance=whole_or_none(self.final_balance),
            practice=bool(self.practice),
        )

    @classmethod
    def high_score(
        cls,
        score: int,
        time: datetime | None = None,
        *,
        player: str | None = None,
        station: str | None = None,
    ) -> Self:
        """A high score. Without a time, it gets the time at which it is stored."""
        return cls(RecordKind.HIGH_SCORE, score, time, **_given(player=player, station=station))

    @classmethod
    def win(
        cls,
        winner: Side | str,
        time: datetime | None = None,
        *,
        player: str | None = None,
        station: str | None = None,
    ) -> Self:
        """A win. Without a time, it gets the time at which it is stored."""
        names = _given(player=player, station=station)
        return cls(RecordKind.WIN, member(Side, winner), time, **names)

    def as_dict(self) -> dict[str, Any]:
        """The fields that it has, in plain values for `json.dumps`. A time is ISO 8601, in UTC."""
        plain = {"kind": str(self.kind), "value": self.value} | _other_fields(self)
        if isinstance(self.value, Side):
            plain["value"] = str(self.value)
        if self.time is not None:
            plain["time"] = f"{self.time.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
        return plain

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Record) or type(other) is not type(self):
            return NotImplemented
        return _compared(self) == _compared(other)

    def __hash__(self) -> int:
        return hash(_compared(self))

    def __repr__(self) -> str:
        shown = {"kind": self.kind, "value": self.value, "time": self.time} | _other_fields(self)
        text = ", ".join(f"{name}={value!r}" for name, value in shown.items())
        return f"{type(self).__qualname__}({text})"


_OTHER_FIELDS = {
    name: each.default for name, each in Record.__dataclass_fields__.items() if each.kw_only
}
_compared = operator.attrgetter("kind", "value", "time", "player", "station")
_other_values = operator.attrgetter(*_OTHER_FIELDS)
_DEFAULTS = tuple(_OTHER_FIELDS.values())


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def _other_fields(record: Record) -> dict[str, Any]:
    """Those that are set. Most records have none, and there may be millions."""
    values = _other_values(record)
    if values == _DEFAULTS:
        return {}
    named = zip(_OTHER_FIELDS, values, strict=True)
    return {name: value for name, value in named if value is not _OTHER_FIELDS[name]}


@dataclass(frozen=True, kw_only=True)
class Wins:
    """How many games of Stick or Twist each side has won."""

    player: int
    computer: int


@dataclass(frozen=True, kw_only=True)
class Standing:
    """One player's row in the Stick or Twist leaderboard."""

    player: str
    wins: int
    losses: int


@dataclass(frozen=True, kw_only=True)
class Takings:
    """What the house made from the games of High or Low that have balances."""

    games: int
    total: int
    """Their starting less their final balances, so a gain for the house is positive."""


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
    takings: Takings | None = field(default=None, compare=False)
    """None for text files, which keep no balances, and for a total beyond 64 bits."""


def in_words(record: Record) -> str:
    """A record for a message, from which it can be added by hand."""
    score = f"winner: {record.value}" if record.kind == "win" else f"high score {record.value}"
    return score if record.player is None else f"{score} ({record.player})"


def record_from(row: Row) -> Record:
    number, value, seconds, others = row
    kind = RECORD_KINDS.word[number]
    # The library's records need no checking, and there may be millions.
    record = object.__new__(Record)
    vars(record).update(
        kind=kind,
        value=SIDES.word[value] if kind is RecordKind.WIN else value,
        time=None if seconds == native.CG_TIME_UNKNOWN else _EPOCH + seconds * _SECOND,
        **others,
    )
    return record


def row_from(record: Record) -> Row:
    if not isinstance(record, Record):
        raise wrong_type("a Record", record)
    value = SIDES.number[record.value] if isinstance(record.value, Side) else record.value
    seconds = native.CG_TIME_UNKNOWN if record.time is None else (record.time - _EPOCH) // _SECOND
    others = _other_fields(record)
    if record.starting_balance is not None and record.final_balance is None:
        raise InvalidArgumentError("A starting balance needs a final balance.")
    for name, each in others.items():
        if isinstance(each, str):
            others[name] = encode(each)
    return RECORD_KINDS.number[record.kind], value, seconds, others
