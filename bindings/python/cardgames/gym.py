"""Gymnasium environments. Importing this registers them under cardgames/."""

import operator
from collections.abc import Mapping
from typing import Any, SupportsIndex, TypeVar, cast

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.add_note("cardgames.gym needs the extra 'gym': in a checkout, pip install '.[gym]'")
    raise
import numpy
from gymnasium import spaces
from numpy.typing import ArrayLike

from . import BET_STEP, Game, HighOrLow, Rank, Side, StickOrTwist, Ties
from . import _gym_shared as shared
from . import _native as native
from ._errors import InvalidArgumentError
from ._gym_frames import Frame, Rows, table_frame
from ._gym_shared import Floats, Integers, Reward
from ._gym_vector import HighOrLowVectorEnv, StickOrTwistVectorEnv
from ._options import Value, set_options

__all__ = [
    "HighOrLowEnv",
    "HighOrLowEnvV1",
    "HighOrLowVectorEnv",
    "StickOrTwistEnvV1",
    "StickOrTwistVectorEnv",
]

_Observation = TypeVar("_Observation")
_Action = TypeVar("_Action")
_PLAYER = Side.PLAYER


class _GameEnv(gymnasium.Env[_Observation, _Action]):
    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 1}  # noqa: RUF012 (as in Env)
    game: Game

    def __init__(self, game: Game, options: Mapping[str, Value], render_mode: str | None) -> None:
        if render_mode not in (None, "ansi", "rgb_array"):
            raise InvalidArgumentError("render_mode must be 'ansi', 'rgb_array' or None.")
        set_options(game, options)
        self.game, self.render_mode = game, render_mode
        self.action_space = cast(Any, spaces.Discrete(2))
        self._running = False

    def _clear_and_seed(self, seed: int | None, options: dict[str, Any] | None) -> None:
        """Seeds each episode from np_random, so that generator's state alone decides the deal."""
        if options and set(options) != {"cards"}:
            raise InvalidArgumentError(f"reset() has one option, 'cards', not {list(options)}.")
        game = self.game
        if self._running:
            self._running = False
            self._abandon()
        else:
            game.clear_table()
        if seed is not None:
            super().reset(seed=seed)
        game.seed(self.np_random.bit_generator.random_raw())
        if options and options.get("cards") is not None:
            game.stack(options["cards"])

    def _abandon(self) -> None:
        """Clearing a running game would record it, so the repository is taken away meanwhile."""
        repository, self.game.repository = self.game.repository, None
        try:
            self.game.clear_table()
        finally:
            self.game.repository = repository

    def _refuse(self, action: object, allowed: str = "0 or 1") -> Exception:
        if not self._running:
            return gymnasium.error.ResetNeeded(shared.NEEDS_RESET)
        return InvalidArgumentError(f"An action must be {allowed}, not {action!r}.")

    def _rows(self) -> Rows:
        raise NotImplementedError

    def render(self) -> str | Frame | None:
        """The table: one line of text in the mode "ansi", or a picture in "rgb_array"."""
        if self.render_mode == "rgb_array":
            return table_frame(self._rows())
        return None if self.render_mode is None else repr(self.game)


class StickOrTwistEnvV1(_GameEnv[Integers, SupportsIndex]):
    """One hand an episode. Action 0 sticks and 1 twists; the reward is +1 or -1 at the end.

    The observation is the player's total and the computer's. A hand that the deal decides ends at
    its first step, whatever the action. `options` are the game's rules, and `game` is the table.
    """

    game: StickOrTwist

    def __init__(self, *, render_mode: str | None = None, **options: Value) -> None:
        super().__init__(StickOrTwist(), options, render_mode)
        self.observation_space = shared.totals_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Integers, dict[str, Any]]:
        """Deals a new hand, from `options["cards"]` if that is given."""
        self._clear_and_seed(seed, options)
        self.game.start()
        self._running = True
        return self._observe(), {}

    def step(self, action: SupportsIndex) -> tuple[Integers, float, bool, bool, dict[str, Any]]:
        """Sticks (0) or twists (1)."""
        if not self._running or action not in (0, 1):
            raise self._refuse(action)
        game = self.game
        if game.winner is None:
            if action:
                game.twist()
            else:
                game.stick()
        if (winner := game.winner) is None:
            return self._observe(), 0.0, False, False, {}
        self._running = False
        return self._observe(), 1.0 if winner is _PLAYER else -1.0, True, False, {}

    def _observe(self) -> Integers:
        return numpy.array((self.game.player_total, self.game.computer_total), numpy.int64)

    def _rows(self) -> Rows:
        game = self.game
        yield f"Computer {game.computer_total}", game.computer_cards
        yield f"You {game.player_total}", game.player_cards


class _HighOrLowEnv(_GameEnv[_Observation, _Action]):
    game: HighOrLow

    def _guess(self, higher: object) -> int:
        """Returns the change in the balance."""
        if higher:
            self.game.higher()
        else:
            self.game.lower()
        return self.game.change

    def _rows(self) -> Rows:
        game = self.game
        yield f"Balance ${game.balance:,}", (game.left, game.right)
        if game.open_bet:
            yield f"Bet ${game.open_bet:,}", ()


class HighOrLowEnv(_HighOrLowEnv[int, SupportsIndex]):
    """One round an episode, at a flat bet. Action 0 guesses lower and 1 higher.

    The observation is the left card's rank, counted from 0 for a two. The reward is +1 or -1,
    whatever the payout, and 0 for a tie that pushes. `game` is the table.
    """

    def __init__(
        self,
        *,
        suits: int | None = None,
        ties: Ties | str | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(HighOrLow(suits=suits, ties=ties), {}, render_mode)
        self.observation_space = cast(Any, spaces.Discrete(len(Rank)))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[int, dict[str, Any]]:
        """Draws a new left card, from `options["cards"]` if that is given, and places the bet."""
        self._clear_and_seed(seed, options)
        self.game.begin()
        self.game.bet(BET_STEP)
        self._running = True
        return self._left_rank(), {}

    def step(self, action: SupportsIndex) -> tuple[int, float, bool, bool, dict[str, Any]]:
        """Guesses lower (0) or higher (1)."""
        if not self._running or action not in (0, 1):
            raise self._refuse(action)
        change = self._guess(action)
        self._running = False
        return self._left_rank(), float((change > 0) - (change < 0)), True, False, {}

    def _left_rank(self) -> int:
        assert self.game.left is not None
        return self.game.left.rank - Rank.TWO


class HighOrLowEnvV1(_HighOrLowEnv[Floats, ArrayLike]):
    """A whole game an episode, of at most `rounds` rounds. `options` are the game's rules.

    The observation is the rank to guess against (0 for a two), the balance and the rounds left. An
    action is the guess (0 lower, 1 higher) and the stake: 0 to 100 per cent of the balance, brought
    to a valid bet. The `reward` is the change in the balance, or with "log" in its logarithm.
    """

    def __init__(
        self,
        *,
        rounds: int = shared.USUAL_ROUNDS,
        reward: Reward = "dollars",
        render_mode: str | None = None,
        **options: Value,
    ) -> None:
        super().__init__(HighOrLow(), options, render_mode)
        self._is_logarithmic = shared.is_logarithmic(reward)
        self._rounds = self._rounds_left = shared.checked_rounds(rounds)
        self.observation_space = shared.purse_space(self._rounds)
        self.action_space = shared.bets_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        """Begins a new game, which draws from `options["cards"]` if that is given."""
        self._clear_and_seed(seed, options)
        self.game.begin()
        self._running, self._rounds_left = True, self._rounds
        return self._observe(), {}

    def step(self, action: ArrayLike) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        """Plays a round, from a guess and a stake."""
        game = self.game
        try:
            guess, percent = map(operator.index, numpy.asarray(action).tolist())
        except (TypeError, ValueError):
            guess = percent = -1
        if not (self._running and 0 <= guess <= 1 and 0 <= percent <= 100):
            raise self._refuse(action, "two integers: a guess of 0 or 1, and a stake of 0 to 100")
        if not game.open_bet:  # the last bet is still open if the stacked cards ran out
            game.bet(native.cg_highlow_percent_bet(game, percent))
        change = self._guess(guess)
        self._rounds_left -= 1
        self._running = game.is_running and self._rounds_left > 0
        reward = shared.log_growth(game.balance, change) if self._is_logarithmic else change
        return self._observe(), float(reward), not self._running, False, {}

    def _observe(self) -> Floats:
        card = self.game.right or self.game.left  # the next bet moves the right card to the left
        assert card is not None
        return numpy.array([card.rank - Rank.TWO, self.game.balance, self._rounds_left], float)


gymnasium.register("cardgames/HighOrLow-v0", entry_point="cardgames.gym:HighOrLowEnv")
gymnasium.register(
    "cardgames/StickOrTwist-v1",
    entry_point="cardgames.gym:StickOrTwistEnvV1",
    vector_entry_point="cardgames.gym:StickOrTwistVectorEnv",
)
gymnasium.register(
    "cardgames/HighOrLow-v1",
    entry_point="cardgames.gym:HighOrLowEnvV1",
    vector_entry_point="cardgames.gym:HighOrLowVectorEnv",
)
