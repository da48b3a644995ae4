import inspect
import pickle
import re
import runpy
from datetime import UTC, datetime
from pathlib import Path

import cardgames
import pytest
from cardgames import Card, Deck, Event, HighOrLow, Record, StickOrTwist, Verdict, Wins

SAMPLES = Path(__file__).parents[1] / "samples/python"
promises = runpy.run_path(str(Path(__file__).with_name("api_surface.py")))["promises"]


# Promises of the last release that are gone, as the changelog says, or that are kept in wider form.
ALLOWED = [
    r"gym\.StickOrTwistEnv\b",
    r"\w+\.replay takes history",  # or a record
    r"Scores\.(summary|top)( takes (player|station|since|until|practice)|\(\))",  # as **filters
    r"gym\.\w+VectorEnv\.(reset|step)\(",  # inherited, with the same types
]


def broken_promises():
    kept = promises()
    kept |= {f"{line.partition(':')[0]} exists" for line in kept}
    stored = re.sub(r"InitVar\[(.*?)\]", r"\1", (SAMPLES / "api.txt").read_text()).splitlines()
    return sorted(line for line in set(stored) - kept if not re.match("|".join(ALLOWED), line))


def test_every_stored_name_and_signature_is_still_there():
    assert broken_promises() == []


def renamed(self, stake: int | str) -> None: ...
def narrowed(self, amount: int) -> None: ...
def keyword_only(self, *, amount: int | str) -> None: ...
def demanding(self, amount: int | str, table: int) -> None: ...
def extended(self, amount: int | str, *, quietly: bool = False) -> None: ...


@pytest.mark.parametrize("changed", [renamed, narrowed, keyword_only, demanding])
def test_the_baseline_fails_on_a_changed_signature(monkeypatch, changed):
    monkeypatch.setattr(HighOrLow, "bet", changed)
    assert {line[:13] for line in broken_promises()} == {"HighOrLow.bet"}


def test_the_baseline_fails_on_a_removed_name_or_setter(monkeypatch):
    monkeypatch.delattr(Deck, "draw")
    monkeypatch.setattr(Deck, "suits", property(Deck.suits.fget))
    monkeypatch.setattr(cardgames, "__all__", set(cardgames.__all__) - {"BET_STEP"})
    assert broken_promises() == ["BET_STEP = 10", "Deck.draw() -> Card", "Deck.suits can be set"]


def test_the_baseline_allows_a_new_method_or_optional_parameter(monkeypatch):
    monkeypatch.setattr(HighOrLow, "bet", extended)
    monkeypatch.setattr(HighOrLow, "double", extended, raising=False)
    assert broken_promises() == []


def test_every_public_class_method_and_property_has_a_docstring():
    classes = [each for each in vars(cardgames).values() if isinstance(each, type)]
    undocumented = [kind for kind in classes if not kind.__doc__] + [
        f"{kind.__name__}.{name}"
        for kind in classes
        for name, member in vars(kind).items()
        if isinstance(member, property | classmethod | staticmethod) or inspect.isfunction(member)
        if not name.startswith("_") and not member.__doc__
    ]
    assert undocumented == []


@pytest.fixture
def stored():
    """Written by version 1.0.0, and never to be written again."""
    return pickle.loads((SAMPLES / "version-1.0.0.pickle").read_bytes())


def test_stored_games_and_decks_open_and_deal_on_as_their_seeds_say(stored):
    game = HighOrLow(seed=1, suits=4, payout=3, ties="push", starting_balance=1000)
    game.begin()
    game.bet(100)
    table = StickOrTwist(seed=2, computer_opening_cards=1)
    table.start()
    deck = Deck(seed=3)
    deck.draw()
    for name, fresh, act in [("game", game, "higher"), ("table", table, "twist")]:
        getattr(fresh, act)()
        getattr(stored[name], act)()
        assert (stored[name].rules, repr(stored[name])) == (fresh.rules, repr(fresh))
    assert (stored["deck"].draw(), stored["deck"].remaining) == (deck.draw(), 50)
    assert [record.value for record in stored["unsaved"].unsaved] == [500]


def test_stored_results_open_and_merge_with_new_ones(stored):
    assert (stored["table_result"] + StickOrTwist().simulate(10, seed=9)).games == 1010
    assert (stored["game_result"] + HighOrLow().simulate(10, seed=9)).seeds == (5, 9)


def test_stored_values_open(stored):
    assert stored["values"] == [
        Card("10S"),
        Verdict.NOT_MULTIPLE,
        Event(kind="card_dealt", place="player", card=Card("AH"), total=11),
        Record.win("player", datetime(2030, 6, 1, tzinfo=UTC)),
        Wins(player=2, computer=1),
        {(16, 10): "twist"},
    ]


def test_what_version_1_1_0_pickled_opens_whole():
    stored = pickle.loads((SAMPLES / "version-1.1.0.pickle").read_bytes())
    game = HighOrLow(seed=1, suits=4, max_bet=200, house_edge=2, keep_history=True)
    game.begin()
    game.bet(100)
    for each in game, stored["game"]:
        each.higher()
    assert (stored["game"].history, stored["game"].player) == (game.history, "Ada")
    assert stored["table"].computer_draws == "to-17"
    assert [(record.value, record.player) for record in stored["unsaved"].unsaved] == [(500, "Bo")]
    assert (stored["result"] + HighOrLow(house_edge=2).simulate(10, seed=9)).games == 1010
    assert stored["validator"].judge(60, 500) == "over_limit"

    fields = {"kind": "high_score", "value": 700, "time": "2030-06-01T00:00:00Z", "player": "Zoë"}
    fields |= {"station": "bar", "id": "0123456789abcdef" * 2, "rules": "suits=4", "practice": True}
    fields |= {"starting_balance": 500, "final_balance": 0, "history": "any text\n"}
    for record in stored["record"], stored["read"][0], stored["added"].record:
        assert record.as_dict() == fields
    assert stored["settled"].as_dict()["change"] == 200
    assert (stored["summary"].takings.total, stored["standing"].wins) == (500, 1)
    assert (stored["report"].added, stored["hint"].best) == (2, "higher")
    for value in stored.values():
        assert repr(value)  # which reads every field, those added since too
