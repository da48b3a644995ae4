import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import cardgames
import pytest


@pytest.fixture
def blocks(checkout):
    guide = (checkout / "docs/python.md").read_text()
    return lambda language: re.findall(rf"^```{language}\n(.*?)^```", guide, re.M | re.DOTALL)


def example_output(checkout, name, *arguments):
    command = [sys.executable, checkout / "examples/python" / name, *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def test_the_guides_sessions_run_as_shown(blocks):
    session = doctest.DocTestParser().get_doctest("\n".join(blocks("pycon")), {}, "guide", None, 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert (failed, attempted > 25) == (0, True)


def test_the_guides_examples_type_check(blocks, checkout):
    examples = doctest.DocTestParser().get_examples("\n".join(blocks("pycon")))
    sources = ["".join(example.source for example in examples), *blocks("python")]
    for number, source in enumerate(sources):
        Path(f"example_{number}.py").write_text(source)
    environment = os.environ | {"MYPYPATH": str(checkout / "bindings/python")}
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "."]
    checked = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_the_guides_process_pool_merges_its_runs(blocks, run_script):
    (script,) = blocks("python")
    games, rate, _, standard_error = run_script(script).split()
    assert games == "8000000"
    assert abs(float(rate) - 0.6964369941) < 4 * float(standard_error)


def test_the_packages_own_example_runs_as_shown():
    assert doctest.testmod(cardgames) == (0, 5)


def test_one_example_plays_every_command(checkout):
    lines = example_output(checkout, "every_command.py").splitlines()
    assert {line.split(" ")[0] for line in lines} >= {*cardgames.Command, "undo"} - {"forfeit"}
    assert lines[-2:] == ["Best score: Ada, $800.", "Hands won: 1."]


def test_the_other_example_learns_nearly_the_best_policy_and_only_by_playing(checkout):
    def learned(hands):
        output = example_output(checkout, "learn_policy.py", "--hands", str(hands))
        assert "The best play wins 69.64%" in output
        return float(re.search(r"hands wins ([\d.]+)%", output)[1])

    assert learned(0) == 62.99
    assert 69.3 < learned(100_000) <= 69.64
