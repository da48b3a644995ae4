"""Play from Python, beside release 1.0.0: python_releases.py FOLDER_WITH_THAT_PACKAGE.

Each release runs in its own process. They take turns in short rounds, and each keeps its best round
in processor time, so that other work on the machine costs them alike.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable

from cardgames import HighOrLow, StickOrTwist

ROUNDS = 40
REPEATS = 5000


def hands(seed: int | None) -> None:
    game = StickOrTwist(seed=seed)
    for _ in range(REPEATS):
        game.start()
        while game.winner is None:
            if game.player_total < 17:
                game.twist()
            else:
                game.stick()
        game.play_again()


def hands_by_run(seed: int | None) -> None:
    game = StickOrTwist(seed=seed)
    for _ in range(REPEATS):
        game.run("start")
        while game.winner is None:
            game.run("twist" if game.player_total < 17 else "stick")
        game.run("play_again")


def rounds(seed: int | None) -> None:
    game = HighOrLow(seed=seed, starting_balance=10 * REPEATS + 10)
    game.begin()
    for _ in range(REPEATS):
        game.bet(10)
        game.higher()


def rounds_by_run(seed: int | None) -> None:
    game = HighOrLow(seed=seed, starting_balance=10 * REPEATS + 10)
    game.run("begin")
    for _ in range(REPEATS):
        game.run("bet", 10)
        game.run("higher")


# A row's name, its play and seed, and the least ratio that it should reach.
ROWS: list[tuple[str, Callable[[int | None], None], int | None, float | None]] = [
    ("Stick or Twist hands, seeded", hands, 1, 0.9),
    ("  unseeded", hands, None, 1.8),
    ("  seeded, by run()", hands_by_run, 1, None),
    ("High or Low rounds, seeded", rounds, 1, 0.9),
    ("  unseeded", rounds, None, None),  # one card a command, so nothing to save
    ("  seeded, by run()", rounds_by_run, 1, None),
]


def serve() -> None:
    for line in sys.stdin:
        _, play, seed, _ = ROWS[int(line)]
        start = time.process_time()
        play(seed)
        print(REPEATS / (time.process_time() - start), flush=True)


def start_worker(environment: dict[str, str]) -> subprocess.Popen[str]:
    command = [sys.executable, __file__, "--serve"]
    pipe = subprocess.PIPE
    return subprocess.Popen(
        command, stdin=pipe, stdout=pipe, text=True, env=os.environ | environment
    )


def rate(worker: subprocess.Popen[str], row: int) -> float:
    assert worker.stdin and worker.stdout
    print(row, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def main(released: str) -> None:
    if not os.path.isdir(os.path.join(released, "cardgames")):
        sys.exit(f"{released} holds no cardgames package")
    with start_worker({"PYTHONPATH": released}) as old, start_worker({}) as new:
        print(f"{'Python, a second':30}{'1.0.0':>11}{'now':>11}{'ratio':>8}  target")
        for row, (name, _, _, target) in enumerate(ROWS):
            pairs = [(rate(old, row), rate(new, row)) for _ in range(ROUNDS)]
            before, now = map(max, zip(*pairs, strict=True))
            line = f"{name:30}{before:11,.0f}{now:11,.0f}{now / before:7.2f}x"
            if target is not None:
                line += f"  {target:g}x {'met' if now / before >= target else 'missed'}"
            print(line)


if __name__ == "__main__":
    if sys.argv[1:] == ["--serve"]:
        serve()
    else:
        main(*sys.argv[1:])
