"""plot_whole_game.py PROGRAM PICTURE: plots exactly how High or Low ends, by its length."""

import json
import subprocess
import sys

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

OPTIONS = ["--suits=4", "--house-edge=3", "--stake=50", "--target=1000", "--json"]
ROUNDS = [1, 2, 3, 5, 10, 20, 30, 50, 70, 100, 150, 200, 300, 500]
LINES = [
    ("broke", r"\$50 a round: goes broke", "#b4531a", "s"),
    ("best_reach", r"Best bets: gets to \$1,000", "#14633f", "o"),
    ("reach", r"\$50 a round: gets to \$1,000", "#2a4d8f", "^"),
]


def whole_game(program: str, rounds: int) -> dict[str, float]:
    command = [program, "odds", "high-or-low", f"--rounds={rounds}", *OPTIONS]
    return dict(json.loads(subprocess.check_output(command))["whole_game"])


def main(program: str, picture: str) -> None:
    games = [whole_game(program, rounds) for rounds in ROUNDS]
    figure = Figure(figsize=(7.2, 3.8), layout="constrained")
    axes = figure.subplots()
    for key, label, colour, marker in LINES:
        chances = [game[key] for game in games]
        axes.plot(ROUNDS, chances, color=colour, marker=marker, ms=4, label=label, clip_on=False)
    ticks = [1, 2, 5, 10, 20, 50, 100, 200, 500]
    axes.set_xscale("log")
    axes.set_xticks(ticks, map(str, ticks))
    axes.set_ylim(0, 1)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set_xlabel(r"Round limit, from \$500, with four suits and an edge of 3")
    axes.set_ylabel("Chance")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="upper left")
    figure.savefig(picture, dpi=100, metadata={"Software": None})


if __name__ == "__main__":
    main(*sys.argv[1:])
