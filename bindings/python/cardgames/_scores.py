"""Score repositories."""

import itertools
import math
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Protocol, Self

from . import _native as native
from ._arguments import call_within, member, wrong_type
from ._callbacks import check_callback, finished, started
from ._errors import InvalidArgumentError
from ._listeners import Emitter
from ._record import Record, Row, Summary, Wins, record_from, row_from
from ._words import SCORES_KINDS, SIDES, ScoresKind, Side

_OPENERS = {
    None: native.cg_scores_open,
    ScoresKind.TEXT: native.cg_scores_open_text,
    ScoresKind.SQLITE: native.cg_scores_open_sqlite,
}
_RECORD_RANGE = (
    f"A high score must be from 0 to {native.CG_BANK_LIMIT:,}, and a time from 1970 to 9999."
)


class Repository(Protocol):
    """What `Scores.custom` needs. Its methods are called one at a time.

    It may also have `add_all(records)`, which stores all of a list or none of it, and `prepare()`.
    """

    def add(self, record: Record, /) -> object:
        """Stores one record. If it raises it must not have stored it: a game will try again."""

    def records(self) -> Iterable[Record]:
        """Every record, oldest first."""


class Scores(Emitter):
    """Where high scores and wins are kept. `Scores()` is in memory; see also `open` and `custom`.

    Threads may share a repository, and processes may share its file.
    """

    __slots__ = ("_repository",)
    _repository: Repository

    def __init__(self) -> None:
        native.cg_scores_new_memory(self)

    @classmethod
    def open(
        cls,
        path: str | bytes | os.PathLike[str] | os.PathLike[bytes],
        *,
        kind: ScoresKind | str | None = None,
        timeout: float | None = None,
    ) -> Self:
        """Opens a text file or an SQLite database, creating nothing yet.

        Unless `kind` says, an existing file's kind is told from its content, and a new one is
        SQLite if its name ends in .sqlite, .sqlite3 or .db.
        """
        opener = _OPENERS.get(None if kind is None else member(ScoresKind, kind))
        if opener is None:
            raise InvalidArgumentError("A file's kind must be text or sqlite.")
        try:
            encoded = os.fsencode(path)
        except UnicodeEncodeError as error:
            raise InvalidArgumentError(f"No file can have the name {path!r}.") from error
        scores = Emitter.__new__(cls)
        opener(scores, encoded)
        if timeout is not None:
            scores.timeout = timeout
        return scores

    @classmethod
    def custom(cls, repository: Repository) -> Self:
        """Keeps the records in your own object. Whatever that raises reaches the caller."""
        if not all(callable(getattr(repository, name, None)) for name in ("add", "records")):
            raise wrong_type("an object with add() and records()", repository)
        for name in ("add", "records", "add_all", "prepare"):
            if callable(method := getattr(repository, name, None)):
                check_callback(method, f"A repository's {name}()", may_yield=name == "records")
        scores = Emitter.__new__(cls)
        scores._repository = repository
        native.cg_scores_new_custom(scores, hasattr(repository, "add_all"))
        return scores

    @property
    def kind(self) -> ScoresKind:
        """How the records are kept."""
        return SCORES_KINDS.word[native.cg_scores_get_kind(self)]

    @property
    def path(self) -> Path | None:
        """The file's absolute path, if there is a file."""
        path = native.cg_scores_get_path(self)
        return None if path is None else Path(path)

    @property
    def timeout(self) -> float:
        """For how many seconds someone else may hold the file's lock before BusyError."""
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
        """Creates the file and checks that it can be written, to learn of trouble before play."""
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
            call_within(_RECORD_RANGE, native.cg_records_append, batch, *row_from(record))
        wanted = native.cg_records_get_count(batch)
        try:
            native.cg_scores_add_all(self, batch)
        except BaseException as error:
            if stored := wanted - native.cg_records_get_count(batch):
                error.add_note(f"The first {stored} of the {wanted} records were stored.")
            raise

    def records(self) -> list[Record]:
        """Every record, oldest first."""
        records: list[Record] = []
        self.visit(records.append)
        return records

    def visit(self, visitor: Callable[[Record], object]) -> None:
        """Shows `visitor` each record in constant memory, until it returns False."""
        check_callback(visitor, "A visitor")
        native.cg_scores_visit(self, lambda row: started(visitor(record_from(row)), "A visitor"))

    def summary(self) -> Summary:
        """The highest, average and lowest high score and both win counts, in one reading."""
        summary = native.Handle()
        native.cg_scores_summarize(self, summary)
        count = native.cg_summary_get_high_score_count(summary)
        highest, average, lowest = (
            native.cg_summary_get_high_scores(summary) if count else (None, None, None)
        )
        wins = Wins(
            player=native.cg_summary_get_wins(summary, native.CG_SIDE_PLAYER),
            computer=native.cg_summary_get_wins(summary, native.CG_SIDE_COMPUTER),
        )
        return Summary(
            count=count,
            highest=highest,
            average=average,
            lowest=lowest,
            wins=wins,
            headings=tuple(_headings(summary)),
        )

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
        where = "" if self.path is None else f" {str(self.path)!r}"
        return f"<{type(self).__name__} {self.kind}{where}>"

    def _current_call(self) -> int:
        # Games and other threads add records too, so a new listener hears the very next one.
        return -1

    def _ask(self, method: str, *arguments: object) -> Any:
        answer = getattr(self._repository, method)(*arguments)
        return finished(answer, f"A repository's {method}()")

    # The native module calls these four for a custom repository.

    def _add_row(self, row: Row) -> None:
        self._ask("add", record_from(row))

    def _add_rows(self, rows: list[Row]) -> None:
        self._ask("add_all", [record_from(row) for row in rows])

    def _rows(self) -> Iterator[Row]:
        for record in self._ask("records"):
            kind, value, seconds = row_from(record)
            # Any value too big for C is out of range, as -1 is; the library words the error.
            yield kind, value if value.bit_length() < 64 else -1, seconds

    def _prepare_repository(self) -> None:
        if hasattr(self._repository, "prepare"):
            self._ask("prepare")


def _headings(summary: native.Handle) -> Iterator[tuple[int, str]]:
    for index in itertools.count():
        text, line = native.cg_summary_get_heading(summary, index)
        if text is None:
            return
        yield line, text
