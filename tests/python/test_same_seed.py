import contextlib
import json
import subprocess
from pathlib import Path

import pytest
from cardgames import Deck, HighOrLow, NotAvailableError, StickOrTwist

pytestmark = pytest.mark.parametrize("seed", [0, 1, 2**64 - 1])

# The same play as in seeded_deals.c.
GAMES = {
    "high-or-low": (HighOrLow, ["begin"] + ["bet 10", "higher"] * 20),
    "stick-or-twist": (StickOrTwist, ["start", "twist", "stick", "play_again"] * 20 + ["scores"]),
}


def output_of(*command, lines=()):
    command = [str(part) for part in command]
    text = "".join(line + "\n" for line in lines)
    return subprocess.run(command, input=text, text=True, stdout=subprocess.PIPE, check=True).stdout


def python_events(name, seed):
    kind, lines = GAMES[name]
    game, events = kind(seed=seed), []
    game.listen(events.append)
    for line in lines:
        with contextlib.suppress(NotAvailableError):
            game.run(*line.split())
    return events


@pytest.fixture(scope="module")
def c_caller(checkout, program, tmp_path_factory):
    built, library = tmp_path_factory.mktemp("c") / "seeded_deals", program.parent / "lib"
    source = Path(__file__).with_name("seeded_deals.c")
    linking = [f"-L{library}", f"-Wl,-rpath,{library}", "-lcardgames"]
    output_of("cc", source, f"-I{checkout}/include", "-o", built, *linking)
    return built


def test_c_deals_the_same_cards(c_caller, seed):
    for name, line in zip(GAMES, output_of(c_caller, seed).splitlines(), strict=True):
        dealt = [event for event in python_events(name, seed) if event.kind == "card_dealt"]
        assert line.split() == [str(event.card) for event in dealt] != []


@pytest.mark.parametrize("name", GAMES)
def test_the_program_sends_the_same_events(program, name, seed):
    replies = output_of(program, name, "--json", "--seed", seed, lines=GAMES[name][1])
    events = [event for reply in replies.splitlines() for event in json.loads(reply)["events"]]
    assert events == [event.as_dict() for event in python_events(name, seed)] != []


def test_the_program_deals_the_same_deck(program, seed):
    deck = Deck(seed=seed)
    cards = json.loads(output_of(program, "deal", "--json", "--seed", seed))["cards"]
    assert cards == [str(deck.draw()) for _ in range(52)]


def test_the_program_simulates_the_same_games(program, seed):
    options = ["--json", "--games", 50_000, "--seed", seed]
    reply = json.loads(output_of(program, "simulate", "stick-or-twist", *options))
    assert reply["player_wins"] == StickOrTwist().simulate(50_000, seed=seed).player_wins
