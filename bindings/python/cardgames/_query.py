"""Questions about the records of one or more repositories. The library answers them."""

from collections.abc import Callable, Iterator
from datetime import date, datetime
from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict

from . import _native as native
from ._arguments import encode, whole, wrong_type
from ._callbacks import check_callback, started
from ._errors import InvalidArgumentError
from ._lists import listed_rows
from ._record import Record, record_from, row_from
from ._summary import Standing, Summary, summary_from

if TYPE_CHECKING:
    from _typeshed import SupportsWrite

    from ._game import Game
    from ._scores import Scores

Moment: TypeAlias = date | datetime | str
Grouping: TypeAlias = Literal["day", "station", "player"]

_GROUPINGS = {
    None: native.CG_GROUPING_NONE,
    "day": native.CG_GROUPING_DAY,
    "station": native.CG_GROUPING_STATION,
    "player": native.CG_GROUPING_PLAYER,
}


class Filters(TypedDict, total=False):
    """The keywords of a Query."""

    player: str | None
    station: str | None
    id: str | None
    rules: str | None
    game: "Game | None"
    since: Moment | None
    until: Moment | None
    practice: bool


class Query:
    """Some repositories, and a filter on their records. Each question reads them afresh.

    `since` and `until` are inclusive: a whole day, a datetime, or either as ISO 8601, in local
    time unless it has a zone. `id` is a record's first 8 or more digits. `rules` is text such as
    `game.rules`; `game` also takes the records that have none, and ranks them together. Practice
    counts in a figure only with `practice=True`, but `records` has them all.
    """

    __slots__ = ("_dates", "_game_rules", "_matches", "_practice", "_repositories")

    def __init__(
        self,
        *repositories: "Scores",
        player: str | None = None,
        station: str | None = None,
        id: str | None = None,
        rules: str | None = None,
        game: "Game | None" = None,
        since: Moment | None = None,
        until: Moment | None = None,
        practice: bool = False,
    ) -> None:
        if rules is not None and game is not None:
            raise InvalidArgumentError("Give rules or a game, not both.")
        texts = {
            native.CG_FIELD_PLAYER: player,
            native.CG_FIELD_STATION: station,
            native.CG_FIELD_ID: id,
            native.CG_FIELD_RULES: rules,
        }
        self._repositories = repositories
        self._matches = {field: encode(text) for field, text in texts.items() if text is not None}
        self._game_rules = None if game is None else encode(native.cg_game_get_rules(game))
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
        if self._game_rules is not None:
            native.cg_query_match_rules_or_none(query, self._game_rules)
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

    def summary(self, *, by: Grouping | None = None) -> Summary:
        """The high scores' figures, the wins and the takings, and with `by` those of each group."""
        if by not in _GROUPINGS:
            raise InvalidArgumentError('by must be "day", "station" or "player".')
        query, summary = self._handle(), native.Handle()
        native.cg_query_group_by(query, _GROUPINGS[by])
        native.cg_query_summarize(query, summary)
        return summary_from(summary)

    def top(self, count: int = 10) -> list[Record]:
        """The best `count` high scores for each set of rules, with a `place` but no history.

        The default rules come first. A named player appears once in each list, and a query for one
        player gives their places among everyone.
        """
        kind = native.CG_RECORD_HIGH_SCORE
        board = self._rank(kind, count)
        rows = native.cg_leaderboard_get_high_scores(board)
        for index, (_, _, fields) in enumerate(rows):
            fields["place"] = native.cg_leaderboard_place_at(board, kind, index)
        return list(map(record_from, rows))

    def top_wins(self, count: int = 10) -> list[Standing]:
        """Like `top`, for the named players of Stick or Twist: by wins, then by fewer losses."""
        kind = native.CG_RECORD_WIN
        board = self._rank(kind, count)
        rows = listed_rows(lambda index: native.cg_leaderboard_player_at(board, index))
        return [
            Standing(
                player=player,
                wins=wins,
                losses=losses,
                place=native.cg_leaderboard_place_at(board, kind, index),
                rules=native.cg_leaderboard_rules_at(board, kind, index),
            )
            for index, (player, wins, losses) in enumerate(rows)
        ]

    def _rank(self, kind: int, count: int) -> native.Handle:
        if not 0 <= whole(count) < 2**32:
            raise InvalidArgumentError("count must be from 0 to 4,294,967,295.")
        query, board = self._handle(), native.Handle()
        native.cg_query_match_kind(query, kind)
        native.cg_query_rank(query, count, board)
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
