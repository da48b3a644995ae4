"""One SQLite file under the program, the sqlite3 shell and other users of the same process."""

import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
FILE = ["--scores", "casino.sqlite"]


def sqlite3(folder, *arguments, typed=""):
    return subprocess.run(
        ["sqlite3", *arguments], input=typed, cwd=folder, text=True, check=True, capture_output=True
    ).stdout


def records(program, path="casino.sqlite"):
    return program.run("scores", "--csv", "--full", "--scores", path).stdout


@pytest.mark.parametrize("sample", ["scores-v1", "scores-v1-named", "scores-v2"])
def test_a_dump_restores_whole_and_takes_a_game(sample, program, tmp_path):
    shutil.copy(HERE.parent / f"samples/formats/{sample}.sqlite", tmp_path / "old.sqlite")
    sqlite3(tmp_path, "casino.sqlite", typed=sqlite3(tmp_path, "old.sqlite", ".dump"))
    before = records(program, "old.sqlite")
    assert records(program) == before
    program.run("stick-or-twist", *FILE, "--json", typed="start\nstick\nexit\n")
    after = records(program)
    assert after.startswith(before) and after != before


@pytest.mark.parametrize("way", ["read", "write", "copy"])
def test_no_record_is_lost_to_a_thread_that_uses_apsw_or_copies_the_file(way, program, tmp_path):
    program.run("prepare", *FILE)
    library = program.path.parent / "lib/libcardgames.so"
    command = [sys.executable, HERE / "threaded_writer.py", library, "casino.sqlite", way, "100"]
    writers = [subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) for _ in range(3)]
    stored = [writer.communicate()[0] for writer in writers]
    assert [writer.returncode for writer in writers] == [0, 0, 0]
    assert program.json("scores", *FILE)["high_scores"]["count"] == sum(map(int, stored))
    assert sqlite3(tmp_path, "casino.sqlite", "PRAGMA integrity_check") == "ok\n"


def recover(program, folder):
    """Follows the manual. Returns the records that are left, and how many rows it deleted."""
    (folder / "new.sqlite").unlink(missing_ok=True)
    subprocess.run(
        ["sqlite3", "damaged.sqlite", ".clone new.sqlite"], cwd=folder, capture_output=True
    )
    for deleted in range(5):
        with program.start("scores", "--csv", "--full", "--scores", "new.sqlite") as process:
            output, complaint = process.communicate()
        if process.returncode == 0:
            return set(output.splitlines()), deleted
        row = re.search(r"the row with id (-?\d+)", complaint)
        assert row, complaint
        sqlite3(folder, "new.sqlite", f"DELETE FROM records WHERE id = {row[1]}")
    raise AssertionError("one damaged place has spoilt many rows")


def test_the_recovery_that_the_error_gives_saves_most_records_and_invents_none(program, tmp_path):
    (tmp_path / "scores.txt").write_text("".join(f"{700 + n},Ada\n" for n in range(300)))
    program.run("import", "scores.txt", *FILE)
    true = set(records(program).splitlines())
    whole = (tmp_path / "casino.sqlite").read_bytes()
    query = (
        "SELECT pageno FROM dbstat WHERE name = 'records' AND pagetype = 'leaf' LIMIT 1 OFFSET 1"
    )
    page = (int(sqlite3(tmp_path, "casino.sqlite", query)) - 1) * 4096

    zeroed = [whole[:at] + bytes(512) + whole[at + 512 :] for at in range(page, page + 4096, 512)]
    (tmp_path / "damaged.sqlite").write_bytes(zeroed[0])
    complaint = program.run("scores", "--scores", "damaged.sqlite", status=1).stderr
    assert 'sqlite3 DAMAGED ".clone NEW"' in complaint

    places = random.Random(1).sample(range(page + 512, page + 4096), 20)
    flipped = [whole[:at] + bytes([whole[at] ^ 1 << at % 7]) + whole[at + 1 :] for at in places]
    reported = 0
    for damaged in zeroed + flipped:
        (tmp_path / "damaged.sqlite").write_bytes(damaged)
        left, deleted = recover(program, tmp_path)
        assert left <= true and len(left) > 200
        reported += deleted
    assert reported > 10
