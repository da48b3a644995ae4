"""Questions about the records of one or more repositories. The library answers them."""

from collections.abc import Callable, Iterator
from datetime import date, datetime
from typing import TYPE_CHECKING, TypeAlias

from . import _native as native
from ._arguments import encode, whole, wrong_type
from ._callbacks import check_callback, started
from ._errors import CardGamesError, InvalidArgumentError
from ._lists import listed_rows
from ._record import Record, Standing, Summary, Takings, Wins, record_from, row_from

if TYPE_CHECKING:
    from _typeshed import SupportsWrite

    from ._scores import Scores

Moment: TypeAlias = date | datetime | str


class Query:
    """Some repositories, and a filter on their records. Each question reads them afresh.

    `since` and `until` are inclusive: a whole day, a datetime, or either as ISO 8601, in local
    time unless it has a zone. `id` is a record's first 8 or more digits. Practice counts in `top`,
    `top_wins` and the takings only with `practice=True`, and in everything else always.
    """

    __slots__ = ("_dates", "_matches", "_practice", "_repositories")

    def __init__(
        self,
        *repositories: "Scores",
        player: str | None = None,
        station: str | None = None,
        id: str | None = None,
        since: Moment | None = None,
        until: Moment | None = None,
        practice: bool = False,
    ) -> None:
        texts = {
            native.CG_FIELD_PLAYER: player,
            native.CG_FIELD_STATION: station,
            native.CG_FIELD_ID: id,
        }
        self._repositories = repositories
        self._matches = {field: encode(text) for field, text in texts.items() if text is not None}
        self._dates = _iso(since), _iso(until)
        self._practice = bool(practice)
        self._handle()  # so that a bad filter fails where it is written

    def _handle(self) -> native.Handle:
        """A new one for each question, so that threads may share a Query."""
        query = native.Handle()
        native.new_query(query)
        for scores in self._repositories:
            native.cg_query_add_scores(query, scores)
        for field, text in self._matches.items():
            native.cg_query_match(query, field, text)
        native.cg_query_set_dates(query, *self._dates)
        native.cg_query_include_practice(query, self._practice)
        return query

    def visit(self, visitor: Callable[[Record], object]) -> None:
        """Shows `visitor` each record in constant memory, until it returns False."""
        check_callback(visitor, "A visitor")
        native.cg_query_visit(
            self._handle(), lambda row: started(visitor(record_from(row)), "A visitor")
        )

    def records(self) -> list[Record]:
        """The records of each repository in turn, oldest first."""
        records: list[Record] = []
        self.visit(records.append)
        return records

    def __iter__(self) -> Iterator[Record]:
        return iter(self.records())

    def summary(self) -> Summary:
        """The highest, average and lowest high score, the wins and the takings, in one reading."""
        summary = native.Handle()
        native.cg_query_summarize(self._handle(), summary)
        count = native.cg_summary_get_high_score_count(summary)
        highest, average, lowest = (
            native.cg_summary_get_high_scores(summary) if count else (None, None, None)
        )
        wins = Wins(
            player=native.cg_summary_get_wins(summary, native.CG_SIDE_PLAYER),
            computer=native.cg_summary_get_wins(summary, native.CG_SIDE_COMPUTER),
        )
        headings = listed_rows(lambda index: native.cg_summary_get_heading(summary, index))
        return Summary(
            count=count,
            highest=highest,
            average=average,
            lowest=lowest,
            wins=wins,
            headings=tuple((line, text) for text, line in headings),
            takings=_takings(summary),
        )

    def top(self, count: int = 10) -> list[Record]:
        """The best high scores, without their histories. A named player appears once."""
        return list(map(record_from, native.cg_leaderboard_get_high_scores(self._rank(count))))

    def top_wins(self, count: int = 10) -> list[Standing]:
        """The named players of Stick or Twist, by wins and then by fewer losses."""
        board = self._rank(count)
        rows = listed_rows(lambda index: native.cg_leaderboard_player_at(board, index))
        return [Standing(player=player, wins=wins, losses=losses) for player, wins, losses in rows]

    def _rank(self, count: int) -> native.Handle:
        if not 0 <= whole(count) < 2**32:
            raise InvalidArgumentError("count must be from 0 to 4,294,967,295.")
        board = native.Handle()
        native.cg_query_rank(self._handle(), count, board)
        return board

    def write_csv(self, file: "SupportsWrite[str]", *, full: bool = False) -> None:
        """Writes CSV that `Scores.import_from` reads, to a file opened with `newline=""`.

        It has the kind, score, winner and time and, if `full`, every other field but the history.
        """
        if not hasattr(file, "write"):
            raise wrong_type("a file that is open for writing", file)
        full = bool(full)
        file.write(native.cg_csv_header(full))
        self.visit(lambda record: file.write(native.cg_record_write_csv(row_from(record), full)))


def _iso(moment: Moment | None) -> bytes | None:
    if isinstance(moment, datetime):
        moment = moment.isoformat(timespec="seconds")
    elif isinstance(moment, date):
        moment = moment.isoformat()
    elif not isinstance(moment, str | None):
        raise wrong_type("a date, a datetime or a str", moment)
    return None if moment is None else encode(moment)


def _takings(summary: native.Handle) -> Takings | None:
    try:
        games, total = native.cg_summary_get_takings(summary)
    except CardGamesError:
        return None
    return Takings(games=games, total=total)
