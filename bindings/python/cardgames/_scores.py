"""Score repositories."""

import math
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from . import _native as native
from ._arguments import FilePath, call_within, encode_path, member, wrong_type
from ._errors import InvalidArgumentError
from ._listeners import Emitter
from ._lists import listed
from ._query import Moment, Query
from ._record import Record, Summary, Wins, row_from
from ._repository import Adapter, Repository
from ._words import SCORES_KINDS, SIDES, ScoresKind, Side

_OPENERS = {
    None: native.cg_scores_open,
    ScoresKind.TEXT: native.cg_scores_open_text,
    ScoresKind.SQLITE: native.cg_scores_open_sqlite,
    ScoresKind.POSTGRESQL: native.cg_scores_open_postgresql,
}
_DATE_ORDERS = {
    None: native.CG_DATE_ORDER_NONE,
    "dmy": native.CG_DATE_ORDER_DMY,
    "mdy": native.CG_DATE_ORDER_MDY,
}


@dataclass(frozen=True, kw_only=True)
class ImportReport:
    """What `Scores.import_from` did."""

    added: int
    already_there: int
    without_id: int
    """How many of those added have no id here, so that a second import would add them again."""
    dropped: tuple[str, ...]
    """The fields that some record had and this repository cannot keep."""
    headings: tuple[tuple[str, int, str], ...]
    """The path, line number and text of each heading that was skipped."""


class Scores(Emitter):
    """Where high scores and wins are kept. `Scores()` is in memory; see also `open` and `custom`.

    Threads may share a repository, and processes may share its file.
    """

    __slots__ = ("_adapter",)
    _adapter: Adapter

    def __init__(self) -> None:
        native.cg_scores_new_memory(self)

    @classmethod
    def open(
        cls,
        path: FilePath,
        *,
        kind: ScoresKind | str | None = None,
        timeout: float | None = None,
    ) -> Self:
        """Opens a text file, an SQLite database or "postgresql://user@host/db", creating nothing.

        Unless `kind` says, an existing file's kind is told from its content, and a new one is
        SQLite if its name ends in .sqlite, .sqlite3 or .db.
        """
        opener = _OPENERS.get(None if kind is None else member(ScoresKind, kind))
        if opener is None:
            raise InvalidArgumentError("kind must be text, sqlite or postgresql.")
        scores = Emitter.__new__(cls)
        opener(scores, encode_path(path))
        if timeout is not None:
            scores.timeout = timeout
        return scores

    @classmethod
    def custom(cls, repository: Repository) -> Self:
        """Keeps the records in your own object. Whatever that raises reaches the caller."""
        scores = Emitter.__new__(cls)
        scores._adapter = Adapter(repository)
        native.cg_scores_new_custom(scores, repository)
        return scores

    @property
    def kind(self) -> ScoresKind:
        """How the records are kept."""
        return SCORES_KINDS.word[native.cg_scores_get_kind(self)]

    @property
    def path(self) -> Path | None:
        """The file's absolute path, if there is a file."""
        path = native.cg_scores_get_path(self)
        return None if path is None or self.kind is ScoresKind.POSTGRESQL else Path(path)

    @property
    def address(self) -> str | None:
        """The server's address without its password, if there is a server."""
        return native.cg_scores_get_path(self) if self.kind is ScoresKind.POSTGRESQL else None

    @property
    def timeout(self) -> float:
        """For how many seconds a call may wait for a file's lock, or for a server."""
        return native.cg_scores_get_timeout(self) / 1000

    @timeout.setter
    def timeout(self, seconds: float) -> None:
        if isinstance(seconds, bool) or not isinstance(seconds, int | float):
            raise wrong_type("a number of seconds", seconds)
        allowed = "A timeout must be from 0 to 4,294,967 seconds."
        if not 0 <= seconds * 1000 < math.inf:
            raise InvalidArgumentError(allowed)
        call_within(allowed, native.cg_scores_set_timeout, self, round(seconds * 1000))

    def prepare(self) -> None:
        """Creates the file or the tables and checks that they can be written, before play."""
        native.cg_scores_prepare(self)

    def add(self, record: Record) -> None:
        """Stores one record of either kind."""
        self.add_all([record])

    def add_high_score(self, score: int) -> None:
        """Stores a High or Low high score."""
        native.cg_scores_add_high_score(self, score)

    def add_win(self, winner: Side | str) -> None:
        """Stores a Stick or Twist win."""
        native.cg_scores_add_win(self, SIDES.number[member(Side, winner)])

    def add_all(self, records: Iterable[Record]) -> None:
        """Stores many records in one durable step.

        A failure stores none, except in a custom repository that has no `add_all`.
        """
        batch = native.Handle()
        native.cg_records_new(batch)
        for record in records:
            native.cg_records_add(batch, row_from(record))
        wanted = native.cg_records_get_count(batch)
        try:
            native.cg_scores_add_all(self, batch)
        except BaseException as error:
            if stored := wanted - native.cg_records_get_count(batch):
                error.add_note(f"The first {stored} of the {wanted} records were stored.")
            raise

    def import_from(
        self, *sources: "FilePath | Scores | Query", date_order: Literal["dmy", "mdy"] | None = None
    ) -> ImportReport:
        """Adds the records of every source or, if one is bad, of none. It emits no events.

        A source is a repository, or the path of one, of a CSV or of a list of names and scores.
        One Query may stand alone instead. Dates that are not ISO 8601 need a `date_order`.
        """
        if date_order not in _DATE_ORDERS:
            raise InvalidArgumentError('date_order must be "dmy" or "mdy".')
        if len(sources) == 1 and isinstance(sources[0], Query):
            query = sources[0]
        else:
            query = Query(*(_source(each, _DATE_ORDERS[date_order]) for each in sources))
        report = native.Handle()
        native.cg_scores_import(self, query._handle(), report)
        added, already_there, without_id = native.cg_import_get_counts(report)
        dropped = listed(lambda index: native.cg_import_dropped_at(report, index))
        return ImportReport(
            added=added,
            already_there=already_there,
            without_id=without_id,
            dropped=tuple(map(native.cg_field_name, dropped)),
            headings=tuple(
                (os.fsdecode(path), line, text)
                for path, line, text in native.cg_import_get_summary(report)
            ),
        )

    def records(self) -> list[Record]:
        """Every record, oldest first. A Query gives only some."""
        return Query(self).records()

    def visit(self, visitor: Callable[[Record], object]) -> None:
        """Shows `visitor` each record in constant memory, until it returns False."""
        Query(self).visit(visitor)

    def summary(
        self,
        *,
        player: str | None = None,
        station: str | None = None,
        since: Moment | None = None,
        until: Moment | None = None,
        practice: bool = False,
    ) -> Summary:
        """The high scores' figures, the wins and the takings, filtered as by a Query."""
        return Query(
            self, player=player, station=station, since=since, until=until, practice=practice
        ).summary()

    def top(
        self,
        count: int = 10,
        *,
        player: str | None = None,
        station: str | None = None,
        since: Moment | None = None,
        until: Moment | None = None,
        practice: bool = False,
    ) -> list[Record]:
        """The best high scores, filtered as by a Query. A named player appears once."""
        return Query(
            self, player=player, station=station, since=since, until=until, practice=practice
        ).top(count)

    def wins(self) -> Wins:
        """Both win counts."""
        return self.summary().wins

    @property
    def closed(self) -> bool:
        """Whether `close` has been called."""
        return self._closed

    def close(self) -> None:
        """Gives the repository up and drops its listeners. Games that have it go on using it."""
        self._close()
        self._listeners.clear()
        self._keys.clear()

    def __iter__(self) -> Iterator[Record]:
        return iter(self.records())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        if self.closed:
            return f"<{type(self).__name__} closed>"
        place = native.cg_scores_get_path(self)
        where = "" if place is None else f" {place!r}"
        return f"<{type(self).__name__} {self.kind}{where}>"

    def _current_call(self) -> int:
        # Games and other threads add records too, so a new listener hears the very next one.
        return -1


def _source(source: FilePath | Scores | Query, date_order: int) -> Scores:
    if isinstance(source, Query):
        raise InvalidArgumentError("A Query must be the only source.")
    if isinstance(source, Scores):
        return source
    opened = Emitter.__new__(Scores)
    native.cg_scores_open_for_import(opened, encode_path(source), date_order)
    return opened
