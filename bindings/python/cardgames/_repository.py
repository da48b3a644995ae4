"""A repository of the caller's own, and what stands between it and the library."""

from collections.abc import Iterable, Iterator
from typing import Any, Protocol

from ._arguments import wrong_type
from ._callbacks import check_callback, finished
from ._record import Record, Row, record_from, row_from


class Repository(Protocol):
    """What `Scores.custom` needs. Its methods are called one at a time, and none may be async.

    It may also have `add_all(records)`, which stores all of a list or none of it; `prepare()`; and
    `has_id(id)`, with which it is never offered a record that it already has.
    """

    def add(self, record: Record, /) -> object:
        """Stores one record. If it raises it must not have stored it: a game will try again."""

    def records(self) -> Iterable[Record]:
        """Every record, oldest first."""


class Adapter:
    """The native module calls its public methods."""

    def __init__(self, repository: Repository) -> None:
        if not all(callable(getattr(repository, name, None)) for name in ("add", "records")):
            raise wrong_type("an object with add() and records()", repository)
        for name in ("add", "records", "add_all", "prepare", "has_id"):
            if callable(method := getattr(repository, name, None)):
                check_callback(method, f"A repository's {name}()", may_yield=name == "records")
        self._repository = repository
        # Ctrl-C can strike just after a record is stored, so these ids are looked for first.
        self._in_doubt: set[str] = set()

    def add(self, row: Row) -> None:
        self._store("add", [record_from(row)])

    def add_all(self, rows: list[Row]) -> None:
        self._store("add_all", [record_from(row) for row in rows])

    def rows(self) -> Iterator[Row]:
        return map(row_from, self._ask("records"))

    def prepare(self) -> None:
        if hasattr(self._repository, "prepare"):
            self._ask("prepare")

    def has_id(self, id: str) -> bool:
        return bool(self._ask("has_id", id))

    def _store(self, method: str, records: list[Record]) -> None:
        ids = {record.id for record in records if record.id is not None}
        try:
            if doubtful := ids & self._in_doubt:
                stored = doubtful.intersection(record.id for record in self._ask("records"))
                records = [record for record in records if record.id not in stored]
            if records:
                self._ask(method, records if method == "add_all" else records[0])
            self._in_doubt -= ids
        except Exception:
            raise
        except BaseException:
            self._in_doubt |= ids
            raise

    def _ask(self, method: str, *arguments: object) -> Any:
        answer = getattr(self._repository, method)(*arguments)
        return finished(answer, f"A repository's {method}()")
