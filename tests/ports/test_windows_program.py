"""cardgames.exe under Wine."""

import fcntl
import getpass
import json
import os
import pty
import select
import shutil
import signal
import subprocess
import termios
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
WINDOWS = ["wine", ROOT / "build-dev/windows/cardgames/bin/cardgames.exe"]
LINUX = [ROOT / "build/cardgames"]
HANG = 120  # seconds; only a guard against a hang
GAME = ["high-or-low", "--cards", "7S,KS,2S,3S,4S"]
WIN_700 = ["begin", "bet 100", "higher"]
NAME = "Zoë 得点"


@pytest.fixture(autouse=True)
def usual_home():
    """The program's folder in Wine's own local application data, which starts out missing."""
    folder = ROOT / "build-dev/wine/drive_c/users" / getpass.getuser() / "AppData/Local/cardgames"
    shutil.rmtree(folder, ignore_errors=True)
    return folder


@pytest.fixture
def home(tmp_path):
    """Local application data. Wine sets the variable itself, so a batch file sets it again."""
    folder = tmp_path / "Local" / NAME
    (tmp_path / "at_home.bat").write_text("@set LOCALAPPDATA=%TEST_HOME%\n@%*\n")
    return folder


@pytest.fixture
def at_home(run, home, tmp_path):
    def call(*arguments, **options):
        env = os.environ | {"TEST_HOME": "Z:" + str(home).replace("/", "\\")}
        command = ["wine", "cmd", "/c", "at_home.bat", "cardgames.exe", *arguments]
        return run(*command, cwd=tmp_path, env=env, **options)

    return call


def as_read_on_linux(run, path):
    return json.loads(run(*LINUX, "scores", "--scores", path, "--list", "--json"))


@pytest.mark.parametrize(
    ("arguments", "typed"),
    [
        ("deal 52 --seed 18446744073709551615", ""),
        ("odds stick-or-twist --json", ""),
        ("odds high-or-low", ""),
        ("high-or-low --seed 7 --plain", "begin\r\n15\r\n100\r\nhint\r\nlower\r\nquit\r\n"),
        ("stick-or-twist --seed 7 --json", "start\nhint\ntwist\nstick\nnonsense"),
    ],
)
def test_it_prints_the_same_bytes_as_on_linux(tmp_path, arguments, typed):
    def output(program):
        command = [*program, *arguments.split()]
        env = os.environ | {"XDG_CONFIG_HOME": str(tmp_path), "XDG_STATE_HOME": str(tmp_path)}
        return subprocess.check_output(command, input=typed.encode(), env=env, timeout=HANG)

    assert output(WINDOWS) == output(LINUX) != b""


@pytest.mark.parametrize("mode", ["--plain", "--json"])
def test_commands_saved_with_a_byte_order_mark_play_the_same(run, mode):
    typed = "\r\n".join(WIN_700)
    clean = run(*WINDOWS, *GAME, mode, input=typed)
    assert "700" in clean
    assert run(*WINDOWS, *GAME, mode, input="\ufeff" + typed) == clean


@pytest.mark.parametrize("ending", ["txt", "db"])
def test_paths_and_names_are_utf8_and_linux_reads_what_it_stores(run, tmp_path, ending):
    path = f"{NAME}.{ending}"
    typed = "\n".join(WIN_700)
    run(*WINDOWS, *GAME, "--scores", path, "--player", NAME, input=typed, cwd=tmp_path)
    assert as_read_on_linux(run, tmp_path / path)["high_scores"]["all"] == [700]
    assert NAME.encode() in (tmp_path / path).read_bytes()
    assert "700" in run(*WINDOWS, "scores", "--scores", path, cwd=tmp_path)


def test_scores_go_to_local_application_data(at_home, home):
    at_home("high-or-low", input="begin\n")
    assert (home / "cardgames/high-scores.txt").read_text().startswith("500")
    assert json.loads(at_home("scores", "--list", "--json"))["high_scores"]["all"] == [500]


def test_the_settings_file_is_read_as_notepad_saves_it(at_home, home):
    (home / "cardgames").mkdir(parents=True)
    settings = f"\ufeff[general]\r\nstation = {NAME}\r\n[high-or-low]\r\nbalance = 900\r\n"
    (home / "cardgames/settings.ini").write_bytes(settings.encode())
    at_home("high-or-low", input="begin\n")
    assert at_home("scores", "--csv", "--full").count(f",{NAME},balance=900,900,900,") == 1


@pytest.mark.parametrize("path", ["", ".", "absolute"])
def test_libpq_is_loaded_only_from_an_absolute_folder_on_the_path(run, tmp_path, path):
    source = '#include <stdio.h>\nint DllMain(void) { return !fclose(fopen("loaded", "w")); }'
    compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-xc", "-", "-o", "libpq.dll"]
    run(*compiler, input=source, cwd=tmp_path)
    folder = "Z:" + str(tmp_path).replace("/", "\\") if path == "absolute" else path
    env = os.environ | {"WINEPATH": f"{os.environ['WINEPATH']};{folder}"}
    run(
        *WINDOWS, "scores", "--scores", "postgresql://127.0.0.1/db", cwd=tmp_path, env=env, status=1
    )
    assert (tmp_path / "loaded").exists() == (path == "absolute")


def test_a_fair_game_dealt_on_windows_passes_the_check_on_linux(run, tmp_path):
    typed = "phrase lucky\nbegin\nbet 10\nhigher\nexit\n"
    lines = run(*WINDOWS, "high-or-low", "--fair", "--json", input=typed).splitlines()
    commitment = json.loads(lines[0])["state"]["fair"]["commitment"]
    (tmp_path / "history").write_text(json.loads(lines[-1])["events"][0]["history"])
    run(*LINUX, "replay", tmp_path / "history", "--commitment", commitment, "--phrase", "lucky")


@pytest.fixture
def start(tmp_path):
    started = []

    def begin(*arguments, program=WINDOWS, **streams):
        command = [*program, *arguments]
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE) | streams
        started.append(
            subprocess.Popen(command, cwd=tmp_path, bufsize=0, start_new_session=True, **streams)
        )
        return started[-1]

    yield begin
    for process in started:
        with process:
            process.kill()


def win_700(process):
    process.stdout.readline()
    for line in WIN_700:
        process.stdin.write(f"{line}\n".encode())
        assert json.loads(process.stdout.readline())["ok"]
    return process


def test_a_saved_game_is_one_players_at_a_time_and_outlives_a_kill(run, start, tmp_path):
    saved = ["--json", "--save", f"{NAME}.save"]
    process = win_700(start(*GAME, *saved))
    run(*WINDOWS, "high-or-low", *saved, input="", cwd=tmp_path, status=1)
    process.kill()
    process.wait(HANG)
    greeting = run(*WINDOWS, "high-or-low", *saved, input="", cwd=tmp_path)
    assert json.loads(greeting)["state"]["balance"] == 700
    assert [path.name for path in tmp_path.iterdir()] == [f"{NAME}.save"]


def test_a_score_that_cannot_be_stored_waits_until_it_is_settled(run, start, tmp_path):
    process = win_700(start(*GAME, "--scores", "s.txt", "--json"))
    (tmp_path / "s.txt").unlink()
    (tmp_path / "s.txt").mkdir()
    process.stdin.close()
    assert process.wait(HANG) == 0
    run(*WINDOWS, "settle", status=1)
    (tmp_path / "s.txt").rmdir()
    run(*WINDOWS, "settle")
    assert as_read_on_linux(run, tmp_path / "s.txt")["high_scores"]["all"] == [700]


@pytest.mark.parametrize("way", ["Ctrl-C", "closed pipe"])
def test_leaving_records_the_game_once(run, start, tmp_path, way):
    process = win_700(start(*GAME, "--scores", "s.txt", "--json"))
    if way == "closed pipe":
        process.stdout.close()
        process.stdin.write(b"help\n")
    else:
        process.send_signal(signal.SIGINT)  # which Wine passes on as Ctrl-C
    assert process.wait(HANG) == 0
    assert as_read_on_linux(run, tmp_path / "s.txt")["high_scores"]["all"] == [700]


class Console:
    """A terminal, which Wine shows to the program as a Windows console."""

    def __init__(self):
        self.ours, self.theirs = pty.openpty()
        self.streams = dict.fromkeys(["stdin", "stdout", "stderr"], self.theirs)
        self.streams["preexec_fn"] = lambda: fcntl.ioctl(1, termios.TIOCSCTTY, 0)
        self.shown = b""
        modes = termios.tcgetattr(self.theirs)
        modes[6][termios.VSUSP] = 0  # or Linux would keep Ctrl-Z for itself
        termios.tcsetattr(self.theirs, termios.TCSANOW, modes)

    def wait_for(self, text):
        while text.encode() not in self.shown:
            assert select.select([self.ours], [], [], HANG)[0], self.shown
            self.shown += os.read(self.ours, 4096)
        self.shown = self.shown.partition(text.encode())[2]

    def type_at_prompt(self, keys):
        self.wait_for("Commands:")
        self.wait_for(">")
        deadline = time.monotonic() + HANG
        while termios.tcgetattr(self.ours)[3] & termios.ICANON:  # until Wine takes the keys
            assert time.monotonic() < deadline
            time.sleep(0.01)
        os.write(self.ours, keys.encode())


@pytest.fixture
def console():
    made = Console()
    yield made
    os.close(made.ours)
    os.close(made.theirs)


@pytest.mark.parametrize("keys", ["\x03", "\x1a\r"], ids=["Ctrl-C", "Ctrl-Z"])
def test_a_console_game_can_be_left_by_the_usual_keys(run, start, console, tmp_path, keys):
    process = start(*GAME, "--scores", "s.txt", **console.streams)
    for line in WIN_700:
        console.type_at_prompt(f"{line}\r")
    console.type_at_prompt(keys)
    assert process.wait(HANG) == 0
    assert as_read_on_linux(run, tmp_path / "s.txt")["high_scores"]["all"] == [700]


def test_a_console_shows_utf8(start, console):
    process = start("scores", "--scores", "Zoë-Жанна.txt", **console.streams)
    console.wait_for("Zoë-Жанна.txt")
    assert process.wait(HANG) == 1


def test_a_reader_that_has_stalled_cannot_keep_it_from_leaving(run, start, console, tmp_path):
    reader = tmp_path / "reader.exe"
    run(
        "x86_64-w64-mingw32-gcc", Path(__file__).with_name("stalled_reader_windows.c"), "-o", reader
    )
    command = " ".join(["cardgames.exe", *GAME, "--scores", "s.txt"])
    streams = console.streams | {"stdin": subprocess.PIPE}
    process = start(command, program=["wine", reader], **streams)
    process.stdin.write("\n".join(WIN_700 + ["help"] * 2000).encode())
    assert process.wait(HANG) == 0
    assert as_read_on_linux(run, tmp_path / "s.txt")["high_scores"]["all"] == [700]
