"""Gymnasium's vector environments, on the library's batches."""

from typing import Any, TypeVar

import gymnasium
import numpy
from gymnasium import spaces
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _gym_shared as shared
from . import _native as native
from ._arguments import whole
from ._errors import InvalidArgumentError
from ._game import Game
from ._gym_shared import Floats, Integers, Reward
from ._high_or_low import HighOrLow
from ._options import Value, set_options
from ._stick_or_twist import StickOrTwist

_Observations = TypeVar("_Observations")
_Flags = NDArray[numpy.bool_]
_INT64, _BOOL = numpy.dtype(numpy.int64), numpy.dtype(numpy.bool_)
_USE_SYNC = "Use make_vec(..., vectorization_mode='sync') for that."


class _BatchEnv(gymnasium.vector.VectorEnv[_Observations, ArrayLike, NDArray[Any]]):
    def __init__(
        self,
        game: Game,
        options: dict[str, Value],
        num_envs: int,
        rounds: int,
        render_mode: str | None,
        observations: spaces.Space[Any],
        actions: spaces.Space[Any],
    ) -> None:
        if render_mode is not None:
            raise InvalidArgumentError(f"A batch keeps no table to render. {_USE_SYNC}")
        if options.pop("max_episode_steps", None) is not None:
            raise InvalidArgumentError(f"A batch never truncates an episode. {_USE_SYNC}")
        set_options(game, options)
        self.num_envs = whole(num_envs)
        if not 1 <= self.num_envs <= native.CG_BATCH_MAX_GAMES:
            raise InvalidArgumentError(f"num_envs must be from 1 to {native.CG_BATCH_MAX_GAMES:,}.")
        self._batch = native.Handle()
        native.cg_batch_new(self._batch, game, self.num_envs, rounds)
        self._is_reset = False
        self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}
        self.single_observation_space, self.single_action_space = observations, actions
        self.observation_space = batch_space(observations, self.num_envs)
        self.action_space = batch_space(actions, self.num_envs)
        self._observation_shape = (self.num_envs, *(observations.shape or ()))
        self._action_shape = (self.num_envs, *(actions.shape or ()))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observations, dict[str, Any]]:
        """Begins every game afresh."""
        if options or isinstance(seed, list | tuple):
            raise InvalidArgumentError(
                f"A batch's reset() takes one seed, and no options. {_USE_SYNC}"
            )
        super().reset(seed=seed)
        observations = numpy.empty(self._observation_shape, _INT64)
        native.cg_batch_reset(self._batch, self.np_random.bit_generator.random_raw(), observations)
        self._is_reset = True
        return self._typed(observations), {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[_Observations, Floats, _Flags, _Flags, dict[str, Any]]:
        """Plays each game's action. Its arrays are new each time, since callers keep them."""
        actions = numpy.asarray(actions)
        if not self._is_reset:
            raise gymnasium.error.ResetNeeded(shared.NEEDS_RESET)
        if actions.dtype is not _INT64 or not actions.flags.carray:
            if actions.dtype.kind not in "iub":
                raise TypeError(f"expected actions of an integer type, not {actions.dtype}")
            actions = actions.astype(_INT64, "C")
        if actions.shape != self._action_shape:
            raise InvalidArgumentError(
                f"The actions must have the shape {self._action_shape}, not {actions.shape}."
            )
        count = self.num_envs
        observations = numpy.empty(self._observation_shape, _INT64)
        rewards, ended = numpy.empty(count), numpy.empty(count, _BOOL)
        native.cg_batch_step(self._batch, actions, observations, rewards, ended)
        return self._typed(observations), rewards, ended, numpy.zeros(count, _BOOL), {}

    def _typed(self, observations: Integers) -> Any:
        return observations.astype(self.single_observation_space.dtype, copy=False)

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(f"A batch cannot be copied or pickled. {_USE_SYNC}")


class StickOrTwistVectorEnv(_BatchEnv[Integers]):
    """`num_envs` hands of StickOrTwist-v1, stepped in C. `options` are the game's rules.

    The step after a hand ends ignores its action and deals the next.
    """

    def __init__(
        self, num_envs: int = 1, *, render_mode: str | None = None, **options: Value
    ) -> None:
        totals, moves = shared.totals_space(), spaces.Discrete(2)
        super().__init__(StickOrTwist(), options, num_envs, 0, render_mode, totals, moves)


class HighOrLowVectorEnv(_BatchEnv[Floats]):
    """`num_envs` games of HighOrLow-v1, stepped in C. `options` are the game's rules.

    The step after a game ends ignores its action and begins the next.
    """

    def __init__(
        self,
        num_envs: int = 1,
        *,
        rounds: int = shared.USUAL_ROUNDS,
        reward: Reward = "dollars",
        render_mode: str | None = None,
        **options: Value,
    ) -> None:
        self._is_logarithmic = shared.is_logarithmic(reward)
        rounds = shared.checked_rounds(rounds)
        purse, bets = shared.purse_space(rounds), shared.bets_space()
        super().__init__(HighOrLow(), options, num_envs, rounds, render_mode, purse, bets)

    def step(self, actions: ArrayLike) -> tuple[Floats, Floats, _Flags, _Flags, dict[str, Any]]:
        """Plays a round of each game, from its row of a guess and a stake."""
        observations, rewards, terminated, truncated, info = super().step(actions)
        if self._is_logarithmic:
            rewards = shared.log_growth(observations[:, 1], rewards)
        return observations, rewards, terminated, truncated, info
