"""Score records, and the figures made from them."""

import operator
from dataclasses import KW_ONLY, dataclass, field, fields
from datetime import UTC, datetime, timedelta
from typing import Any, Self

from ._arguments import encode, member, whole_or_none, word_or_none, wrong_type
from ._errors import InvalidArgumentError
from ._words import RECORD_KINDS, SIDES, RecordKind, Side

Row = tuple[int, int, dict[str, Any]]
"""A record as C has it: its kind, its value, and any other fields by name."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_SECOND = timedelta(seconds=1)
_TIMES = ("time", "player_corrected", "void_corrected")


@dataclass(frozen=True, repr=False)
class Record:
    """A High or Low high score, or a Stick or Twist win. A time may be given as ISO 8601 text.

    Records are equal if their kinds, values, times, players and stations are: a game or a
    repository fills in the other fields unasked.
    """

    kind: RecordKind
    value: int | Side
    """The score in dollars, or the winner."""
    time: datetime | None = None
    """When it was made; a repository keeps whole seconds."""
    _: KW_ONLY
    player: str | None = None
    """1 to 64 bytes of UTF-8, with no control character and no space at either end."""
    station: str | None = None
    """The terminal's name, within the same limits."""
    id: str | None = field(default=None, compare=False)
    """32 hex digits. A repository stores each once, and gives one to a record that has none."""
    rules: str | None = field(default=None, compare=False)
    """The options that differed from the defaults, such as "suits=4 max-bet=200"."""
    starting_balance: int | None = field(default=None, compare=False)
    final_balance: int | None = field(default=None, compare=False)
    practice: bool = field(default=False, compare=False)
    history: str | None = field(default=None, compare=False)
    """The game's moves, for `Game.replay`. A text file does not keep them."""
    wagered: int | None = field(default=None, compare=False)
    """The sum of the game's settled bets."""
    void: bool = field(default=False, compare=False)
    """Whether it counts in no figure."""
    player_corrected: datetime | None = field(default=None, compare=False)
    void_corrected: datetime | None = field(default=None, compare=False)
    place: int | None = field(default=None, compare=False)
    """In a ranking, its place among the scores of its rules. Equals share one."""

    def __post_init__(self) -> None:
        kind = member(RecordKind, self.kind)
        value: int | Side
        if isinstance(self.value, str) and kind is RecordKind.WIN:
            value = member(Side, self.value)
        elif isinstance(self.value, str | bool) or kind is RecordKind.WIN:
            raise wrong_type("a Side" if kind is RecordKind.WIN else "an int", self.value)
        else:
            value = operator.index(self.value)
        for text in (self.player, self.station, self.id, self.rules, self.history):
            word_or_none(text)
        vars(self).update(
            {name: _moment(getattr(self, name)) for name in _TIMES},
            kind=kind,
            value=value,
            starting_balance=whole_or_none(self.starting_balance),
            final_balance=whole_or_none(self.final_balance),
            wagered=whole_or_none(self.wagered),
            practice=bool(self.practice),
            void=bool(self.void),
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
        return cls(RecordKind.HIGH_SCORE, score, time, player=player, station=station)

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
        return cls(RecordKind.WIN, member(Side, winner), time, player=player, station=station)

    def as_dict(self) -> dict[str, Any]:
        """The fields that it has, in plain values for `json.dumps` or `Record(**fields)`."""
        shown = {"kind": self.kind, "value": self.value} | _optional_fields(self)
        return {name: _plain(value) for name, value in shown.items()}

    def __repr__(self) -> str:
        shown = {"kind": self.kind, "value": self.value, "time": self.time} | _optional_fields(self)
        text = ", ".join(f"{name}={value!r}" for name, value in shown.items())
        return f"{type(self).__qualname__}({text})"


_DEFAULTS = {each.name: each.default for each in fields(Record)[2:]}


def _optional_fields(record: Record) -> dict[str, Any]:
    held = vars(record)
    return {
        name: held[name] for name, none in _DEFAULTS.items() if held.get(name, none) is not none
    }


def _plain(value: object) -> object:
    if isinstance(value, datetime):
        return value.astimezone(UTC).isoformat().replace("+00:00", "Z")
    return str(value) if isinstance(value, str) else value


def _moment(time: datetime | str | None) -> datetime | None:
    if isinstance(time, str):
        try:
            time = datetime.fromisoformat(time)
        except ValueError:
            raise InvalidArgumentError(f"{time!r} is not a time in ISO 8601.") from None
    if not isinstance(time, datetime | None):
        raise wrong_type("a datetime", time)
    if time is not None and time.utcoffset() is None:
        raise InvalidArgumentError("A record's time needs a time zone.")
    return time


def in_words(record: Record) -> str:
    """A record for a message, from which it can be added by hand."""
    score = f"winner: {record.value}" if record.kind == "win" else f"high score {record.value}"
    return score if record.player is None else f"{score} ({record.player})"


def record_from(row: Row) -> Record:
    number, value, others = row
    kind = RECORD_KINDS.word[number]
    for name in _TIMES:
        if name in others:
            others[name] = _EPOCH + others[name] * _SECOND
    # The library's records need no checking, and there may be millions.
    record = object.__new__(Record)
    vars(record).update(
        others, kind=kind, value=SIDES.word[value] if kind is RecordKind.WIN else value
    )
    return record


def row_from(record: Record) -> Row:
    if not isinstance(record, Record):
        raise wrong_type("a Record", record)
    if record.starting_balance is not None and record.final_balance is None:
        raise InvalidArgumentError("A starting balance needs a final balance.")
    others = _optional_fields(record)
    for name, each in others.items():
        if isinstance(each, str):
            others[name] = encode(each)
        elif isinstance(each, datetime):
            others[name] = (each - _EPOCH) // _SECOND
    value = SIDES.number[record.value] if isinstance(record.value, Side) else record.value
    return RECORD_KINDS.number[record.kind], value, others
