"""Every option of every game, as the program itself lists them, so a new one needs no new test."""

import re
from pathlib import Path

import pytest

RULE = re.compile(r"--([a-z-]+) VALUE .*?\(default ([^)]+)\)")


@pytest.fixture
def rules(cli):
    """Each game, option and default, with the other values that the program suggests."""
    found = []
    for game in re.findall(r"^For (.+):$", cli.run("odds", "--help").stdout, re.MULTILINE):
        for name, default in RULE.findall(" ".join(cli.run(game, "--help").stdout.split())):
            values = cli.run("--complete", game, f"--{name}").stdout.split()
            assert values[0] == default
            assert values[1:]
            found.append((game, name, default, values[1:]))
    assert len(found) >= 9
    return found


def test_changing_any_option_makes_the_game_practice(cli, rules):
    for game, name, _, others in rules:
        for value in others:
            assert "practice" in cli.run(game, f"--{name}", value).stderr, (name, value)
    assert list(cli.folder.iterdir()) == []


def test_giving_an_option_its_default_does_not(cli, rules):
    for game, name, default, _ in rules:
        assert cli.run(game, f"--{name}", default).stderr == "", name


def test_a_bad_value_of_any_option_is_refused_with_what_the_help_allows(cli, rules):
    for game, name, _, _ in rules:
        for before in [[], ["odds"], ["simulate"]]:
            refusal = cli.run(*before, game, f"--{name}", "?", status=2).stderr
            (allowed,) = re.findall(f'--{name} takes (.+), not "\\?"', refusal)
            assert allowed in " ".join(cli.run(game, "--help").stdout.split())


def test_any_option_in_the_settings_is_usual_until_a_flag_changes_it(cli, rules):
    for game, name, default, (value, *_) in rules:
        (cli.folder / "s.ini").write_text(f"[{game}]\n{name} = {value}\n")
        house = (game, "--settings", "s.ini")
        assert cli.run(*house).stderr == "", name
        assert cli.run(*house, f"--{name}", value).stderr == "", name
        assert "practice" in cli.run(*house, f"--{name}", default).stderr, name
        assert f"{name}={value}" in cli.run("odds", *house).stdout


def test_the_manual_of_the_settings_names_every_option(rules):
    manual = (Path(__file__).parents[2] / "docs/settings.md").read_text()
    assert [name for _, name, _, _ in rules if f"`{name}`" not in manual] == []
