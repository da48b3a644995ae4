"""Runs the simulator."""

from collections.abc import Callable
from typing import TypeAlias

from . import _native as native
from ._arguments import SEED_RANGE, call_within
from ._callbacks import check_callback, started
from ._result import Result, result_from

Progress: TypeAlias = Callable[[int, int], object]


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
    native.cg_simulation_set_progress(settings, None if progress is None else _checked(progress))
    return settings


def _checked(progress: Progress) -> Progress:
    check_callback(progress, "progress")
    return lambda played, wanted: started(progress(played, wanted), "progress")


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
