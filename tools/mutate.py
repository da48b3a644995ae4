"""Flips each comparison in the rules by turns, in a copy, and checks that a test then fails."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SUITES = ["bet", "highlow", "sticktwist", "house_rules"]

# Each is negated and, where it has one, has its boundary moved.
FLIPS = {
    "==": ["!="],
    "!=": ["=="],
    "<": [">=", "<="],
    "<=": [">", "<"],
    ">": ["<=", ">="],
    ">=": ["<", ">"],
}

# Where both sides are equal, either branch gives the same number.
SAME_BEHAVIOUR = ["a <= b ? a : b", "a >= b ? a : b", "(balance <= bet) ? cgi_round_down_to_bet"]


def mutants(text: str) -> Iterator[tuple[int, str]]:
    """Yields the number of the changed line, and the whole changed text."""
    for found in re.finditer(r"/\*.*?\*/|(?<=\s)([<>]=?|[=!]=)(?=\s)", text, re.S):
        for flipped in FLIPS.get(found[1], []):
            line = text.count("\n", 0, found.start()) + 1
            yield line, text[: found.start()] + flipped + text[found.end() :]


def tests_pass(build: Path) -> bool:
    targets = [f"test_{suite}" for suite in SUITES]
    command = ["cmake", "--build", str(build), "--parallel", "2", "--target", *targets]
    subprocess.run(command, check=True, capture_output=True)
    quick = {"CK_TIMEOUT_MULTIPLIER": "0.05"}  # a flipped rule may never end a game
    return all(
        subprocess.run(build / "tests/unit" / target, env=quick, capture_output=True).returncode
        == 0
        for target in targets
    )


def main() -> int:
    tried = survivors = 0
    with tempfile.TemporaryDirectory() as folder:
        copy, build = Path(folder, "source"), Path(folder, "build")
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "build-*"))
        options = ["-DCARDGAMES_TESTS=ON", "-DCARDGAMES_CLI=OFF", "-DCMAKE_BUILD_TYPE=None"]
        subprocess.run(
            ["cmake", "-S", copy, "-B", build, *options], check=True, capture_output=True
        )
        if not tests_pass(build):
            sys.exit("The tests fail before anything is flipped.")
        for path in sorted(copy.glob("lib/*/*rules.h")):
            original = path.read_text()
            for line, mutant in mutants(original):
                changed = mutant.splitlines()[line - 1].strip()
                if any(code in changed for code in SAME_BEHAVIOUR):
                    continue
                path.write_text(mutant)
                tried += 1
                if tests_pass(build):
                    survivors += 1
                    print(f"No test fails for {path.name}:{line}: {changed}", flush=True)
            path.write_text(original)
    print(f"{tried} flips, of which the tests caught {tried - survivors}.")
    return 1 if survivors or not tried else 0


if __name__ == "__main__":
    sys.exit(main())
