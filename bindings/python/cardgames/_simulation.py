"""Runs the simulator."""

import itertools
from array import array
from collections.abc import Callable, Iterable, Mapping
from typing import Any, SupportsIndex, TypeAlias

from . import _native as native
from ._arguments import SEED_RANGE, call_within, whole, wrong_type
from ._callbacks import check_callback, started
from ._card import Rank, rank_number
from ._errors import InvalidArgumentError
from ._result import Result, result_from

Progress: TypeAlias = Callable[[int, int], object]
RankPercents: TypeAlias = Mapping[Any, SupportsIndex] | Iterable[SupportsIndex]
Columns: TypeAlias = "dict[str, array[int]]"

STAKE_RANGE = (
    f"stake must be a positive multiple of {native.CG_BET_STEP}, up to {native.CG_BANK_LIMIT:,}."
)
_MOST_ROWS = 100_000_000


class SimulationInterrupt(KeyboardInterrupt):
    """Ctrl-C stopped a simulation. Like any KeyboardInterrupt, `except Exception` lets it by."""

    def __init__(self, result: Result) -> None:
        super().__init__(result)
        self._result = result

    @property
    def result(self) -> Result:
        """The games played until then."""
        return self._result


def new_settings(
    games: int | None, seed: int | None, threads: int | None, progress: Progress | None
) -> native.Handle:
    settings = native.Handle()
    native.cg_simulation_new(settings)
    if games is not None:
        allowed = f"games must be from 1 to {native.CG_SIMULATION_MAX_GAMES:,}."
        call_within(allowed, native.cg_simulation_set_games, settings, games)
    if seed is not None:
        call_within(SEED_RANGE, native.cg_simulation_set_seed, settings, seed)
    if threads is not None:
        allowed = f"threads must be at most {native.CG_SIMULATION_MAX_THREADS:,}, or 0 for all."
        call_within(allowed, native.cg_simulation_set_threads, settings, threads)
    native.cg_simulation_set_progress(settings, checked(progress))
    return settings


def checked(progress: Progress | None) -> Progress | None:
    if progress is None:
        return None
    check_callback(progress, "progress")
    return lambda played, wanted: started(progress(played, wanted), "progress")


def set_staking(
    settings: native.Handle,
    stake: int | None,
    stake_percent: int | None,
    percent_by_rank: RankPercents | None,
    rounds: int | None,
) -> None:
    ways = {"stake": stake, "stake_percent": stake_percent, "percent_by_rank": percent_by_rank}
    given = [name for name, value in ways.items() if value is not None]
    if len(given) > 1:
        raise InvalidArgumentError(f"Give a {given[0]} or a {given[1]}, not both.")
    if stake is not None:
        call_within(STAKE_RANGE, native.cg_simulation_set_stake, settings, stake)
    if stake_percent is not None:
        allowed = "stake_percent must be from 1 to 100."
        call_within(allowed, native.cg_simulation_set_stake_percent, settings, stake_percent)
    if percent_by_rank is not None:
        allowed = f"percent_by_rank takes ranks from {min(Rank)} to {max(Rank)}, and 0 to 100."
        for rank, percent in _by_rank(percent_by_rank).items():
            call_within(allowed, native.cg_simulation_set_rank_percent, settings, rank, percent)
    if rounds is not None:
        allowed = f"rounds must be from 1 to {native.CG_SIMULATION_MAX_ROUNDS:,}."
        call_within(allowed, native.cg_simulation_set_rounds, settings, rounds)


def _by_rank(percents: RankPercents) -> dict[int, object]:
    """A pandas Series goes by its labels, as a mapping does."""
    if hasattr(percents, "items"):
        named = {whole(rank_number(rank)): percent for rank, percent in percents.items()}
        if len(named) < len(list(percents.items())):
            raise InvalidArgumentError("percent_by_rank names one rank twice.")
        return {**dict.fromkeys(map(int, Rank), 0), **named}
    if isinstance(percents, str | set | frozenset) or not isinstance(percents, Iterable):
        raise wrong_type("a mapping or a list of percentages", percents)
    listed = list(itertools.islice(percents, len(Rank) + 1))
    if len(listed) != len(Rank):
        raise InvalidArgumentError(f"percent_by_rank must list {len(Rank)} ranks, from two to ace.")
    return dict(zip(Rank, listed, strict=True))


def run_sample(game: native.Handle, settings: native.Handle) -> Columns:
    games = native.cg_simulation_get_games(settings)
    if games > _MOST_ROWS:
        raise InvalidArgumentError(f"A sample holds up to {_MOST_ROWS:,} games. Try simulate().")
    columns: Columns = {}
    while name := native.cg_game_column_at(game, len(columns)):
        columns[name] = array("q", [0]) * games
    native.cg_game_sample(game, settings, tuple(columns.values()), native.Handle())
    return columns


def run_simulation(game: native.Handle, settings: native.Handle) -> Result:
    handle = native.Handle()
    try:
        native.cg_game_simulate(game, settings, handle)
    except KeyboardInterrupt as interrupt:
        if not handle._filled:
            raise
        stopped = SimulationInterrupt(result_from(handle))
        raise stopped.with_traceback(interrupt.__traceback__) from None
    return result_from(handle)
