"""A seed keeps its deal for ever, and docs/seeds.md is enough to work it out."""

import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
LINES = (ROOT / "tests/samples/formats/seeded-deals.txt").read_text().splitlines()
DEALS = [(*line.split()[:3], line.split()[3:]) for line in LINES if not line.startswith("#")]
PLAY = {
    "high-or-low": "begin\n" + "bet 10\nhigher\n" * 9 + "reset\nbegin\nbet 10\nlower\n",
    "stick-or-twist": "start\ntwist\nstick\nplay again\n" * 4,
}


def dealt_events(cli, what, option, seed):
    replies = cli.replies(what, option, "--seed", seed, typed=PLAY[what])
    return [event for reply in replies for event in reply["events"]]


def test_each_pinned_seed_is_stored_for_the_deck_and_both_games():
    stored = {(what, int(seed)) for what, _, seed, _ in DEALS}
    assert stored == {(what, seed) for what in ["deal", *PLAY] for seed in [0, 1, 2**64 - 1]}


@pytest.mark.parametrize(("what", "option", "seed", "cards"), DEALS)
def test_the_program_and_the_manuals_steps_both_give_a_stored_deal(cli, what, option, seed, cards):
    steps = runpy.run_path(str(ROOT / "examples/python/deal_from_seed.py"))
    stream, deck = steps["words"](int(seed)), steps["DECK"][39 if option == "--suits=1" else 0 :]
    if what == "deal":
        assert cli.json("deal", option, "--seed", seed)["cards"] == cards
        assert [steps["draw"](stream, deck) for _ in cards] == cards
        return

    played, worked_out = [], []
    for event in dealt_events(cli, what, option, seed):
        if event["kind"] == "game_started":
            allowed = list(deck)
        elif event["kind"] == "card_dealt":
            if event["to"] == "right":
                allowed = [card for card in deck if card != worked_out[-1]]
            played.append(event["card"])
            worked_out.append(steps["draw"](stream, allowed))
    assert played == worked_out == cards
