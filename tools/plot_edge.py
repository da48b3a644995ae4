"""plot_edge.py PROGRAM PICTURE: plots High or Low's exact house edge by stake."""

import json
import subprocess
import sys

from matplotlib.figure import Figure

STAKES = [*range(10, 200, 10), *range(200, 1000, 50), 1000, 2000, 5000, 10000]


def percent(program: str, edge: int, stake: int) -> float:
    options = ["--suits=4", f"--house-edge={edge}", f"--stake={stake}", "--json"]
    odds = json.loads(subprocess.check_output([program, "odds", "high-or-low", *options]))
    return -100 * float(odds["sharp_return"])


def main(program: str, picture: str) -> None:
    figure = Figure(figsize=(7.2, 3.8), layout="constrained")
    axes = figure.subplots()
    for edge, colour, marker in [(5, "#b4531a", "s"), (3, "#14633f", "o"), (2, "#2a4d8f", "^")]:
        edges = [percent(program, edge, stake) for stake in STAKES]
        axes.plot(STAKES, edges, color=colour, marker=marker, ms=4, label=f"house-edge = {edge}")
        axes.axhline(edge, color=colour, ls=":", lw=0.8)
    ticks = [10, 20, 50, 100, 200, 500, 1000, 10000]
    axes.set_xscale("log")
    axes.set_xticks(ticks, [rf"\${tick:,}" for tick in ticks])
    axes.set_ylim(bottom=0)
    axes.set_xlabel("Stake, with four suits")
    axes.set_ylabel("Kept from a sharp player (%)")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(picture, dpi=100, metadata={"Software": None})


if __name__ == "__main__":
    main(*sys.argv[1:])
