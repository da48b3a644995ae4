"""Learns High or Low's stakes by playing it, then says how near it came to Kelly's.

It tries guesses and stakes at random on the vector environment, and keeps for each left rank the
one whose reward, the growth of the balance's logarithm, was greatest on average. It needs the extra
`gym`.
"""

import argparse

import cardgames.gym  # noqa: F401 (registers the environments)
import gymnasium
import numpy
from cardgames import Command, HighOrLow, Rank
from numpy.typing import NDArray

SUITS, PAYOUT = 4, 1
ENVIRONMENTS = 4096
GUESSES = (Command.LOWER, Command.HIGHER)
ACTIONS = numpy.array([(guess, percent) for guess in (0, 1) for percent in range(0, 100, 5)])


def learn(steps: int, seed: int) -> NDArray[numpy.int64]:
    """A guess and a stake for each rank."""
    envs = gymnasium.make_vec(
        "cardgames/HighOrLow-v1",
        ENVIRONMENTS,
        reward="log",
        rounds=10,
        suits=SUITS,
        payout=PAYOUT,
        starting_balance=10**12,  # far from the minimum bet and from the bank limit
    )
    explorer = numpy.random.default_rng(seed)
    growth = numpy.zeros((len(Rank), len(ACTIONS)))
    tries = numpy.zeros_like(growth)

    observations, _ = envs.reset(seed=seed)
    playing = numpy.ones(ENVIRONMENTS, bool)
    for _ in range(steps):
        chosen = explorer.integers(len(ACTIONS), size=ENVIRONMENTS)
        cells = (observations[playing, 0].astype(int), chosen[playing])
        observations, rewards, terminated, _, _ = envs.step(ACTIONS[chosen])
        numpy.add.at(growth, cells, rewards[playing])
        numpy.add.at(tries, cells, 1)
        playing = ~terminated  # the step after the end only begins the next game
    return numpy.asarray(ACTIONS[(growth / tries.clip(1)).argmax(axis=1)])


def exact_growth(chance: float, share: float) -> float:
    return float(chance * numpy.log1p(PAYOUT * share) + (1 - chance) * numpy.log1p(-share))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=3000, help=f"each of {ENVIRONMENTS} games")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    game = HighOrLow(suits=SUITS, payout=PAYOUT)
    learned, best, gaps = 0.0, 0.0, []
    print("left  guess   stake  Kelly's")
    for rank, (guess, percent) in zip(Rank, learn(arguments.steps, arguments.seed), strict=True):
        chances = game.rank_odds(rank).win_probability
        chance = max(chances.values())
        kelly = max(0, chance - (1 - chance) / PAYOUT)
        learned += exact_growth(chances[GUESSES[guess]], percent / 100) / len(Rank)
        best += exact_growth(chance, kelly) / len(Rank)
        gaps.append(abs(percent - 100 * kelly))
        print(f"{rank.symbol:>4}  {GUESSES[guess]:7}{percent:5}%{kelly:9.1%}")
    print(f"\nThe stakes are {numpy.mean(gaps):.1f} points from Kelly's on average.")
    print(f"They give {learned / best:.1%} of Kelly's growth, which is {best:.4f} a round.")


if __name__ == "__main__":
    main()
