"""The ABI can only grow. `./dev baseline` records the last release's in tests/samples/abi."""

import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).resolve().parents[2]
BASELINE = ROOT / "tests/samples/abi"


def as_an_old_caller_sees_it(dump, baseline):
    """Callers pass the size of cg_scores_backend with it, so it may grow at its end."""
    backend = ".//class-decl[@name='cg_scores_backend']"
    size = ElementTree.parse(baseline).find(backend).get("size-in-bits")
    tree = ElementTree.parse(dump)
    for table in tree.findall(backend):
        table.set("size-in-bits", size)
        for member in table.findall("data-member"):
            if int(member.get("layout-offset-in-bits")) >= int(size):
                table.remove(member)
    tree.write(seen := dump.with_name("seen.abi"))
    return seen


@pytest.fixture(scope="module")
def breaks(run, tmp_path_factory):
    """Builds a copy of the library with some edits, and returns what they break."""
    copy = tmp_path_factory.mktemp("abi")
    for folder in ["cmake", "include", "lib"]:
        shutil.copytree(ROOT / folder, copy / folder)
    for file in ["CMakeLists.txt", "cardgames.pc.in"]:
        shutil.copy(ROOT / file, copy)

    def difference(baseline):
        dumps = [folder / "libcardgames.abi" for folder in (baseline, copy / "build")]
        command = [
            "abidiff",
            "--no-added-syms",
            dumps[0],
            as_an_old_caller_sees_it(dumps[1], dumps[0]),
        ]
        done = subprocess.run(command, capture_output=True, text=True)
        old, new = (set((dump.parent / "constants.txt").read_text().splitlines()) for dump in dumps)
        report = f"{done.returncode}: {done.stdout}{done.stderr}" if done.returncode else ""
        return report + "".join(old - new)

    def compare(*edits):
        for file, old, new in edits:
            text = (copy / file).read_text()
            assert old in text
            (copy / file).write_text(text.replace(old, new, 1))
        try:
            run(ROOT / "tools/dump_abi.sh", copy, copy / "build")
        finally:
            for file, _, _ in edits:
                shutil.copy(ROOT / file, copy / file)
        return difference(BASELINE)

    return compare


def test_the_library_keeps_its_baseline(breaks):
    assert breaks() == ""


def test_a_changed_parameter_enumerator_or_constant_is_a_break(breaks):
    seed = "cg_deck_set_seed(cg_deck *deck, uint{}_t seed)".format
    report = breaks(
        ("include/cardgames/deck.h", seed(64), seed(32)),
        ("lib/core/deck.c", seed(64), seed(32)),
        ("include/cardgames/highlow.h", "CG_TIES_PUSH = 2", "CG_TIES_PUSH = 3"),
        ("include/cardgames/highlow.h", "MAX_PAYOUT 100", "MAX_PAYOUT 99"),
        ("include/cardgames/custom_scores.h", "    void (*destroy)", "    void *gap, (*destroy)"),
    )
    for name in ["cg_deck_set_seed", "CG_TIES_PUSH", "CG_HIGHLOW_MAX_PAYOUT", "cg_scores_backend"]:
        assert name in report


def test_additions_and_private_changes_are_not(breaks):
    added = "CG_API int cg_later(void);\nint cg_later(void) { return 1; }\nstruct cg_deck {"
    assert (
        breaks(
            ("lib/core/deck.c", "struct cg_deck {", added + " int more;"),
            ("lib/game/handle.h", "    cg_phase phase;", "    char more[40]; cg_phase phase;"),
            ("lib/core/listeners.h", "    bool busy;", "    char more[40]; bool busy;"),
            (
                "include/cardgames/highlow.h",
                "CG_TIES_PUSH = 2",
                "CG_TIES_PUSH = 2, CG_TIES_WIN = 3",
            ),
        )
        == ""
    )


def test_the_baseline_holds_no_handles_inside():
    dump = (BASELINE / "libcardgames.abi").read_text()
    with_members = [
        line.split("'")[1]
        for line in dump.splitlines()
        if "<class-decl" in line and "/>" not in line
    ]
    assert set(with_members) == {"cg_scores_backend"}
