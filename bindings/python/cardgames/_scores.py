"""Score repositories."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self, Unpack

from . import _native as native
from ._arguments import (
    FilePath,
    call_within,
    encode,
    encode_or_none,
    encode_path,
    member,
    wrong_type,
)
from ._errors import InvalidArgumentError
from ._listeners import Emitter
from ._lists import listed
from ._query import Filters, Grouping, Query
from ._record import Record, record_from, row_from
from ._repository import Adapter, Repository
from ._summary import Standing, Summary, Wins, headings_of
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
    """How many of those added went to a custom repository that cannot tell if it has them."""
    dropped: tuple[str, ...]
    """The fields that some record had and this repository cannot keep."""
    headings: tuple[tuple[str, int, str], ...]
    """The path, line number and text of each heading that was skipped."""
    ignored_columns: tuple[tuple[str, int, str], ...] = ()
    corrected: int = 0
    """How many of those already there took a later correction."""
    histories: int = 0
    """How many of them gained a history."""
    corrections_not_taken: int = 0
    """A text file or a custom repository cannot change a record."""
    first_records: tuple[Record, ...] = ()
    """The first ten that were added."""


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
        """Creates or migrates the file or the tables, and checks that they can be written."""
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
        self,
        *sources: "FilePath | Scores | Query",
        columns: str | None = None,
        date_order: Literal["dmy", "mdy"] | None = None,
        source: str | None = None,
        dry_run: bool = False,
    ) -> ImportReport:
        """Adds what is new in every source or, if one is bad, nothing. It emits no events.

        A source is a repository, or the path of one, of a table or of a list of names and scores.
        One Query may stand alone instead. `columns` is such as "name,-,score", where - skips one.
        `source` names one file in place of its path, so that it is known again after a move.
        A `dry_run` gives the same report, and stores nothing.
        """
        if date_order not in _DATE_ORDERS:
            raise InvalidArgumentError('date_order must be "dmy" or "mdy".')
        if source is not None and (len(sources) != 1 or isinstance(sources[0], Scores | Query)):
            raise InvalidArgumentError("source names one file, so give one path.")
        if len(sources) == 1 and isinstance(sources[0], Query):
            query = sources[0]
        else:
            order = _DATE_ORDERS[date_order]
            query = Query(*(_source(each, columns, order, source) for each in sources))
        report = native.Handle()
        run = native.cg_scores_preview_import if dry_run else native.cg_scores_import
        run(self, query._handle(), report)
        return _report_from(report)

    def correct(self, id: str, *, player: str | None = None, void: bool | None = None) -> Record:
        """Changes the record whose id starts with these 8 or more digits, and returns it.

        A `player` of "" removes its name. A `void` record stays, and counts in no figure. Like
        `rename`, it needs a database or memory.
        """
        voiding = native.CG_VOIDING_VOID if void else native.CG_VOIDING_RESTORE
        voiding = native.CG_VOIDING_NONE if void is None else voiding
        (row,) = native.cg_scores_correct(self, encode(id), encode_or_none(player), voiding)
        return record_from(row)

    def rename(self, old: str, new: str) -> int:
        """Gives a new name to the records under every spelling of the old, and counts them."""
        return native.cg_scores_rename(self, encode(old), encode(new))[0]

    def records(self) -> list[Record]:
        """Every record, oldest first. A Query gives only some."""
        return Query(self).records()

    def visit(self, visitor: Callable[[Record], object]) -> None:
        """Shows `visitor` each record in constant memory, until it returns False."""
        Query(self).visit(visitor)

    def summary(self, *, by: Grouping | None = None, **filters: Unpack[Filters]) -> Summary:
        """As `Query(self, **filters).summary(by=by)`."""
        return Query(self, **filters).summary(by=by)

    def top(self, count: int = 10, **filters: Unpack[Filters]) -> list[Record]:
        """As `Query(self, **filters).top(count)`."""
        return Query(self, **filters).top(count)

    def top_wins(self, count: int = 10, **filters: Unpack[Filters]) -> list[Standing]:
        """As `Query(self, **filters).top_wins(count)`."""
        return Query(self, **filters).top_wins(count)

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


def _source(
    source: FilePath | Scores | Query, columns: str | None, date_order: int, name: str | None
) -> Scores:
    if isinstance(source, Query):
        raise InvalidArgumentError("A Query must be the only source.")
    if isinstance(source, Scores):
        return source
    opened = Emitter.__new__(Scores)
    native.cg_scores_open_list(opened, encode_path(source), encode_or_none(columns), date_order)
    if name is not None:
        call_within("source cannot be empty.", native.cg_scores_set_source, opened, encode(name))
    return opened


def _report_from(report: native.Handle) -> ImportReport:
    added, already_there, without_id = native.cg_import_get_counts(report)
    corrected, histories, not_taken = native.cg_import_get_merge_counts(report)
    (summary,) = native.cg_import_get_summary(report)
    dropped = listed(lambda index: native.cg_import_dropped_at(report, index))
    return ImportReport(
        added=added,
        already_there=already_there,
        without_id=without_id,
        dropped=tuple(map(native.cg_field_name, dropped)),
        headings=headings_of(summary, columns=False),
        ignored_columns=headings_of(summary, columns=True),
        corrected=corrected,
        histories=histories,
        corrections_not_taken=not_taken,
        first_records=tuple(map(record_from, native.cg_import_get_first_records(report))),
    )
