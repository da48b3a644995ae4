"""The figures that are made from records."""

from contextlib import suppress
from dataclasses import dataclass

from . import _native as native
from ._errors import CardGamesError
from ._lists import listed_rows
from ._words import RECORD_KINDS, RecordKind


@dataclass(frozen=True, kw_only=True)
class Wins:
    """How many games of Stick or Twist each side has won."""

    player: int
    computer: int


@dataclass(frozen=True, kw_only=True)
class Standing:
    """One player's row in the Stick or Twist leaderboard for one set of rules."""

    player: str
    wins: int
    losses: int
    place: int | None = None
    """From 1. Equals share one."""
    rules: str = ""


@dataclass(frozen=True, kw_only=True)
class Takings:
    """What the house made from the games of High or Low that have balances."""

    games: int
    total: int
    """Their starting less their final balances, so a gain for the house is positive."""
    wagered: int = 0
    """The sum of the bets in the `wagered_games` that record it."""
    wagered_games: int = 0
    edge: float | None = None
    """What the house kept of each dollar wagered in those games, if there are any."""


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
    takings: Takings | None = None
    """None for a total beyond 64 bits."""
    practice_left_out: int = 0
    of_practice: tuple[RecordKind, ...] = ()
    """The kinds whose figures are of practice, since there is no real game of that kind."""
    groups: "tuple[Summary, ...]" = ()
    """With `by=`, the same figures for each day, station or player."""
    key: str | None = None
    """A group's day, station or player, if its records have one."""


def summary_from(summary: native.Handle, key: str | None = None) -> Summary:
    count = native.cg_summary_get_high_score_count(summary)
    highest, average, lowest = native.cg_summary_get_high_scores(summary) if count else [None] * 3
    groups = listed_rows(lambda index: native.cg_summary_group_at(summary, index))
    return Summary(
        count=count,
        highest=highest,
        average=average,
        lowest=lowest,
        wins=Wins(
            player=native.cg_summary_get_wins(summary, native.CG_SIDE_PLAYER),
            computer=native.cg_summary_get_wins(summary, native.CG_SIDE_COMPUTER),
        ),
        headings=tuple((line, text) for _, line, text in headings_of(summary, columns=False)),
        takings=_takings(summary),
        practice_left_out=native.cg_summary_get_practice_left_out(summary),
        of_practice=tuple(
            kind
            for number, kind in RECORD_KINDS.word.items()
            if native.cg_summary_is_of_practice(summary, number)
        ),
        groups=tuple(summary_from(*group) for group in groups),
        key=key,
    )


def headings_of(summary: native.Handle, *, columns: bool) -> tuple[tuple[str, int, str], ...]:
    """The path, line and text of each line that was skipped, or each column that was ignored."""
    rows = listed_rows(lambda index: native.cg_summary_get_heading(summary, index))
    return tuple(
        (native.cg_summary_get_heading_path(summary, index), line, text)
        for index, (text, line) in enumerate(rows)
        if native.cg_summary_heading_is_column(summary, index) == columns
    )


def _takings(summary: native.Handle) -> Takings | None:
    with suppress(CardGamesError):
        games, total = native.cg_summary_get_takings(summary)
        wagered_games, wagered = native.cg_summary_get_wagered(summary)
        edge = native.cg_summary_get_edge(summary)[0] if wagered_games else None
        return Takings(
            games=games, total=total, wagered=wagered, wagered_games=wagered_games, edge=edge
        )
    return None
