"""The rules for keys and clicks, on a made-up clock, in the terminal table and the forms alike.

A script is keys with the milliseconds between them. H and L are commands, = is Enter, ^ is Up, a
digit types, z is no command, A and B are clicks on two spots, and ? opens a question.
"""

import itertools
import random
import subprocess

import pytest

KINDS = {"H": "c", "L": "c", "=": "c", "^": "c", "0": "t", "5": "t", "z": "s", "?": "q"}
KINDS |= {"A": "m", "B": "m"}
APART = 100_000  # between one script and the next, so that each starts at rest


def timed(scripts):
    for number, script in enumerate(scripts, 1):
        now = number * APART
        for item in script.split():
            if item.isdigit() and len(item) > 1:
                now += int(item)
            else:
                yield now, KINDS[item], item
    yield now + APART, "q", "?"


@pytest.fixture(scope="module")
def in_the_table(checkout, tmp_path_factory):
    driver = tmp_path_factory.mktemp("pace") / "driver"
    sources = [checkout / "tests/frontends/pace_driver.c", checkout / "cli/table/pace.c"]
    subprocess.run(["cc", "-I", checkout / "cli", *sources, "-o", driver], check=True)

    def run(presses):
        lines = "".join(f"{now} {kind} {key}\n" for now, kind, key in presses)
        printed = subprocess.check_output([driver], input=lines, text=True)
        return [(int(now), key) for now, key in map(str.split, printed.splitlines())]

    return run


@pytest.fixture
def in_the_forms(checkout, monkeypatch):
    monkeypatch.syspath_prepend(checkout / "examples/desktop")
    from pace import Pace, Role, Wait

    roles = {"c": Role.COMMAND, "t": Role.TYPING, "s": Role.STRAY}

    def run(presses):
        rules = Pace()
        for now, kind, key in presses:
            while (tick := min(rules.ends.values(), default=now + 1)) <= now:
                if rules.tick(tick):
                    yield tick, rules.command.replace("Return", "=")
            name = {"=": "Return", "^": "Up"}.get(key, key)
            if kind == "q":
                rules.start(Wait.QUESTION, now)
            elif kind == "m":
                if rules.click((100 * ord(key), 0), now):
                    yield now, key
            elif rules.key(name, roles[kind], now):
                yield now, key

    return lambda presses: [(now, key.replace("Up", "^")) for now, key in run(presses)]


@pytest.fixture(params=["in_the_table", "in_the_forms"])
def acts(request):
    """For each script, what acts and when."""

    def run(scripts):
        results = [[] for _ in scripts]
        for now, key in request.getfixturevalue(request.param)(timed(scripts)):
            results[now // APART - 1].append((now % APART, key))
        return results

    return run


def scripts_of(keys, gaps, lengths):
    return [
        " ".join(f"{key} {gap:02}" for key, gap in zip(chosen, between, strict=True))
        for length in lengths
        for chosen in itertools.product(keys, repeat=length)
        for between in ((*some, 0) for some in itertools.product(gaps, repeat=length - 1))
    ]


def keys_in(script):
    return "".join(script.split()[::2])


def test_each_rule_holds_up_to_its_limit_and_no_further(acts):
    rules = {
        "H": [(150, "H")],
        "H 149 H": [(299, "H")],
        "H 150 H": [(150, "H"), (300, "H")],
        "H 100 =": [(250, "H")],
        "H 149 L": [],
        "H 150 L": [(150, "H"), (300, "L")],
        "H 149 H 149 H": [],
        "5 00 0 00 0 00 =": [(0, "5"), (0, "0"), (0, "0"), (150, "=")],
        "5 149 H": [(0, "5")],
        "5 150 H": [(0, "5"), (300, "H")],
        "5 300 z 300 0 300 =": [(0, "5")],
        "z 499 H": [],
        "z 500 H": [(650, "H")],
        "z 400 H 400 H": [],
        "? 499 H": [],
        "? 400 H 200 H": [(750, "H")],
        "? 450 L 100 H": [],
        "? 400 z 200 H": [],
        "A 299 A": [(0, "A")],
        "A 100 A 100 A 100 A": [(0, "A"), (300, "A")],
        "A 10 B": [(0, "A"), (10, "B")],
        "A 10 5": [(0, "A"), (10, "5")],
        "? 499 A 01 A": [(500, "A")],
        "z 499 A 01 A": [(500, "A")],
    }
    assert dict(zip(rules, acts(list(rules)), strict=True)) == rules


def test_a_quick_player_loses_no_key_or_click(acts):
    scripts = scripts_of("HL=^5", [200, 310, 800], range(1, 5))
    scripts += scripts_of("ABH5", [350, 800], range(1, 5))
    for script, acted in zip(scripts, acts(scripts), strict=True):
        assert "".join(key for _, key in acted) == keys_in(script), script


def test_a_clumsy_player_makes_no_move_but_that_of_a_doubled_key(acts):
    scripts = scripts_of("HL=^z", [0, 60, 119], range(2, 5))
    for script, acted in zip(scripts, acts(scripts), strict=True):
        first, *rest = keys_in(script)
        doubled = first != "z" and rest in ([first], ["="])
        assert [key for _, key in acted] == ([first] if doubled else []), script


def test_the_table_and_the_forms_agree_on_any_presses(in_the_table, in_the_forms):
    chance = random.Random(1)
    gaps = [0, 40, 149, 150, 299, 300, 499, 500]
    scripts = [
        " ".join(f"{chance.choice(list(KINDS))} {chance.choice(gaps):02}" for _ in range(12))
        for _ in range(2000)
    ]
    assert in_the_table(timed(scripts)) == in_the_forms(timed(scripts)) != []
