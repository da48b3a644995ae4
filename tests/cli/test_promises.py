"""What worked with release 1.0.0 gives the same answers, but for added keys."""

import json
import os
import random
import subprocess
from pathlib import Path

import pytest

RELEASED = os.environ.get(
    "CARDGAMES_RELEASED_PROGRAM", Path(__file__).parents[2] / "build-dev/released/build/cardgames"
)
LINES = "begin,50,bet 500,bet 15,higher,lower,next,reset,start,stick,twist,play again,scores,hint,x"


@pytest.mark.parametrize(
    "line",
    [
        "high-or-low --seed 1",
        "high-or-low --seed=02 --suits 04 --payout 003 --ties push --balance 01000",
        "high-or-low --seed 9 --seed 3 --suits 1 --suits 4",
        "stick-or-twist --seed 4",
        "stick-or-twist --seed 5 --computer-cards=01",
        "odds --suits 4 --ties push high-or-low",
        "odds stick-or-twist --policy stick-at-15",
        "simulate high-or-low --seed 6 --games 999 --stake 020% --rounds 30",
        "simulate high-or-low --seed 6 --games 999 --stake 9000000000000000",
        "simulate stick-or-twist --seed 7 --games 999 --policy stick-at-16 --threads 2",
        "deal 5 --seed 8 --suits 1",
        "check-bet +10 --balance 15",
    ],
)
def test_the_same_flags_and_lines_get_the_same_json(cli, without_added_keys, line):
    typed = "\n".join(random.Random(1).choices(LINES.split(","), k=300))
    done = subprocess.run(
        [RELEASED, *line.split(), "--json"], input=typed, capture_output=True, text=True, check=True
    )
    old = [json.loads(reply) for reply in done.stdout.splitlines()]
    for reply in old:
        reply.pop("message", None)  # its words may change
    assert old
    assert without_added_keys(cli.replies(*line.split(), typed=typed), old) == old
