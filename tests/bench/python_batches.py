"""Steps a second of 1,024 environments on one thread, beside Gymnasium's and EnvPool's own.

Needs the extra `bench`. The time includes choosing the actions, by one comparison. A step that only
resets an environment takes time, but is not counted. The players take turns in short rounds, and
each keeps its best round in processor time, so that other work on the machine costs them all alike.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import cardgames.gym  # noqa: F401 (registers the environments)
import envpool
import gymnasium
import numpy
from numpy.typing import NDArray

ENVIRONMENTS = 1024
ROUNDS = 40
ROUND_STEPS = 200
BETS = numpy.array([(int(rank < 6), 10) for rank in range(13)])


@dataclass
class Player:
    name: str
    envs: Any
    choose: Callable[[NDArray[Any]], NDArray[Any]]
    target: float | None = None
    best_rate: float = 0

    def play_round(self) -> None:
        step, choose, endings = self.envs.step, self.choose, []
        observations, _ = self.envs.reset()
        start = time.process_time()
        for _ in range(ROUND_STEPS):
            observations, _, terminated, truncated, _ = step(choose(observations))
            endings.append((terminated, truncated))
        seconds = time.process_time() - start
        resets = int(numpy.any(endings[:-1], axis=1).sum())
        self.best_rate = max(self.best_rate, (ROUND_STEPS * ENVIRONMENTS - resets) / seconds)


def stick_at_17(observations: NDArray[Any]) -> NDArray[Any]:
    return (observations[:, 0] < 17).astype(numpy.int64)


def main() -> None:
    baseline = Player(
        "Gymnasium CartPole-v1",
        gymnasium.make_vec("CartPole-v1", ENVIRONMENTS, "vector_entry_point"),
        lambda observations: (observations[:, 2] > 0).astype(numpy.int64),
    )
    players = [
        baseline,
        Player(
            "EnvPool Blackjack-v1",
            envpool.make_gymnasium("Blackjack-v1", num_envs=ENVIRONMENTS, num_threads=1),
            stick_at_17,
        ),
        Player(
            "cardgames/StickOrTwist-v1",
            gymnasium.make_vec("cardgames/StickOrTwist-v1", ENVIRONMENTS),
            stick_at_17,
            target=8,
        ),
        Player(
            "cardgames/HighOrLow-v1",
            gymnasium.make_vec("cardgames/HighOrLow-v1", ENVIRONMENTS),
            lambda observations: BETS.take(observations[:, 0].astype(int), axis=0),
        ),
    ]
    for _ in range(ROUNDS):
        for player in players:
            player.play_round()

    print(f"{f'{ENVIRONMENTS:,} environments':28}{'steps/s':>13}{'ratio':>8}  target")
    for player in players:
        ratio = player.best_rate / baseline.best_rate
        row = f"{player.name:28}{player.best_rate:13,.0f}{ratio:7.2f}x"
        if player.target is not None:
            row += f"  {player.target:g}x {'met' if ratio >= player.target else 'missed'}"
        print(row)


if __name__ == "__main__":
    main()
