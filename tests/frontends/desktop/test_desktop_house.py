"""Names, the settings, and a game that outlives its program."""

import os
import shutil
import subprocess

import pytest
from cardgames import BadFormatError, House, Scores


def test_the_name_in_the_form_goes_on_the_score_and_a_bad_one_is_refused(
    desktop, scores_folder, scores_in
):
    form = desktop("--player", "Ada")
    form.answers(".play.endings.player get", "Ada")
    form.ask(".play.endings.player insert end [string repeat a 70]")
    form.press("begin")
    form.shows("64 bytes")
    form.ask(".play.endings.player delete 3 end; .play.endings.player insert end { $[b] }")
    form.press("begin")
    form.answers(".play.endings.player instate disabled", "1")
    form.keys("alt+x alt+y")
    assert form.ending() == (0, "")
    assert scores_in(scores_folder / "high-scores.txt") == [(500, "Ada $[b]")]


def test_the_settings_set_the_rules_the_repository_and_the_station(desktop, settings_file):
    settings_file.write_text(
        "[general]\nscores = casino.db ; here\nstation = bar\nadmin = no\nhints = no\n"
        "[high-or-low]\nmax-bet = 200\n"
    )
    form = desktop()
    assert "Admin" not in form.text()
    form.keys("alt+a alt+b 3 0 0 Return")
    form.shows("The maximum bet is $200.", "Bet no more than")
    assert form.ask("winfo exists .scores") == "0"
    form.keys("alt+x alt+y")
    assert form.ending() == (0, "")
    (record,) = Scores.open(settings_file.with_name("casino.db"))
    assert (record.station, record.rules, record.practice) == ("bar", "max-bet=200", False)
    assert "begin" in record.history


def test_each_guess_shows_what_it_pays_and_the_setting_records_no_practice(desktop, tmp_path):
    house = tmp_path / "house.ini"
    house.write_text("[general]\nscores = casino.db\n[high-or-low]\nsuits = 4\nhouse-edge = 2\n")
    form = desktop("--settings", house, "--cards", "5S")
    form.keys("alt+b 1 0 0 Return")
    form.shows("Higher wins $38; Lower wins $316.")
    form.keys("alt+x alt+y")
    assert form.ending() == (0, "")
    assert not (tmp_path / "casino.db").exists()


def test_bad_settings_stop_the_forms_with_status_2(desktop, settings_file, tmp_path):
    status, said = desktop("--settings", tmp_path / "none.ini").ending()
    assert (status, "none.ini" in said) == (2, True)
    settings_file.write_text("[general]\n\nhint\x1b = no\n")
    status, said = desktop().ending()
    assert status == 2
    assert said.startswith(f'desktop: {settings_file}:3: there is no key "hint')
    assert "\x1b" not in said


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (b"\xef\xbb\xbf[High_or_Low] ; ours\r\n  SUITS: 4\r\n\r\n  Ties = Push ; kind\r\n", None),
        (b"# rules\r[ high or low ]\rhouse_edge = 2.5%\r[general]\radmin = OFF", None),
        (b"[high-or-low]\nmin-bet = 600\n[general]\n[high-or-low]\nbalance = 1000\n", None),
        (b"; caf\xe9\n[stick-or-twist]\ncomputer-cards = 1\n", None),
        ("[high-or-low]\u00a0\n\u00a0\nsuits\u00a0=\u00a04\u00a0; ours\n".encode(), None),
        ("\u00a0; ours\n\u00a0[high-or-low]\n\u2003ties = push\u00a0\n".encode(), None),
        (b"[high-or-low] ; caf\xe9\nsuits = 4 ; caf\xe9\n", None),
        (b"suits = 4\n", 1),
        (b"[general]\n[DEFAULT]\n", 2),
        (b"[general] admin = no\n", 1),
        (b"[general\n", 1),
        (b"[general]\nadmin\n", 2),
        (b"[general]\n= no\n", 2),
        (b"[general]\nhints = maybe\n", 2),
        (b"[general]\nscores =\n", 2),
        (b"[general]\nstation = postgresql://ada:secret@/db\n", 2),
        (b"[general]\nstation = postgresql:/ada:secret@/db\n", 2),
        (b"[general]\nscores = ~/a.db\n", 2),
        (b'[general]\nscores = "a.db"\n', 2),
        (b"[general]\nstation = bar # upstairs\n", 2),
        (b"[general]\nstation = caf\xe9\n", 2),
        (b"[general]\nstation = " + b"a" * 65, 2),
        (b"[general]\nscores = " + b"a" * 200, 2),
        ("[general]\n".encode("utf-16"), 1),
        (b"[high-or-low]\nmax-bet = 20\nMax_Bet = 30\n", 3),
        (b"[high-or-low]\nhouse-edge = 2\npayout = 2\n", 3),
        (b"[high-or-low]\nstarting-balance = 100\n", 2),
        (b"[high-or-low]\nmax-bet = 20\nmin-bet = 30\n", 2),
        (b"[stick-or-twist]\n\ncomputer-cards = 3\n", 3),
    ],
)
def test_the_forms_and_the_program_read_settings_alike(program, settings_file, text, line):
    settings_file.write_bytes(text)
    command = [program, "high-or-low", "--plain", "--seed", "1"]
    played = subprocess.run(command, input=b"", capture_output=True, check=False)
    if line is None:
        rules = House().new_game("high-or-low").describe()
        assert rules in " ".join(played.stdout.decode().split())
    else:
        with pytest.raises(BadFormatError) as refusal:
            House()
        assert str(refusal.value).startswith(f"{settings_file}:{line}: ")
        assert played.stderr.startswith(f"cardgames: {settings_file}:{line}: ".encode())


@pytest.fixture
def casino(tmp_path):
    return [tmp_path / "scores.txt", "--cards", "7S,KS,2S"]


@pytest.fixture
def interrupted(desktop, casino):
    """Ada's program dies at $700, with a bet of $50 open."""
    form = desktop(*casino, "--player", "Ada")
    form.keys("alt+b 1 0 0 Return Up 5 0 Return")
    form.shows("$700", "Higher wins $100")
    form.die()


def test_a_game_whose_program_died_is_resumed(
    desktop, casino, interrupted, state_folder, scores_in
):
    undecided = desktop(*casino)
    undecided.keys("alt+e")  # a slip for Alt+R
    undecided.settle()
    undecided.enables("resume", "end")
    undecided.close_window()
    assert undecided.ending() == (0, "")

    form = desktop(*casino)
    form.shows("This game was interrupted.", "$700", "king of spades")
    assert form.ask(".play.endings.player get") == "Ada"
    form.keys("Down Return Down")
    form.shows("$800")
    form.keys("alt+x alt+y")
    assert form.ending() == (0, "")
    assert scores_in(casino[0]) == [(800, "Ada")]
    assert not list(state_folder.iterdir())


@pytest.mark.parametrize(
    "end_it",
    [lambda form: form.press("end", times=2), lambda form: form.keys("alt+s")],
    ids=["click", "key"],
)
def test_or_it_is_ended_and_its_score_recorded(desktop, casino, interrupted, end_it, scores_in):
    form = desktop(*casino)
    end_it(form)
    form.enables("begin", "exit")
    assert form.ask("list [.play.endings.player get] [.play.wager.bet get]") == "{} {}"
    assert scores_in(casino[0]) == [(700, "Ada")]


def test_another_player_is_not_offered_it_and_it_is_recorded_for_its_own(
    desktop, casino, interrupted, scores_in
):
    desktop(*casino, "--player", "Bo").enables("begin", "exit")
    assert scores_in(casino[0]) == [(700, "Ada")]


def test_a_copy_that_is_played_to_a_second_end_says_that_it_is_a_repeat(
    desktop, state_folder, scores_folder, scores_in
):
    form = desktop()
    form.keys("b")
    form.shows("Place your bet")
    shutil.copytree(state_folder, state_folder.with_name("copy"))
    form.keys("x y")
    assert form.ending() == (0, "")
    shutil.copytree(state_folder.with_name("copy"), state_folder, dirs_exist_ok=True)
    form = desktop()
    form.keys("r r y")
    form.shows("This game was recorded before")
    form.die()
    shutil.copytree(state_folder.with_name("copy"), state_folder, dirs_exist_ok=True)
    form = desktop()
    form.keys("r x y")
    assert "This game was recorded before" in form.ending()[1]
    assert len(scores_in(scores_folder / "high-scores.txt")) == 1


def test_a_resumed_game_keeps_its_rules_and_the_next_takes_the_settings(desktop, settings_file):
    settings_file.write_text("[high-or-low]\npayout = 3\nbalance = 900\nmin-bet = 600\n")
    form = desktop()
    form.press("begin")
    form.shows("Place your bet")
    form.die()
    settings_file.write_text("[high-or-low]\nhouse-edge = 2.5\nbalance = 100\n")
    form = desktop()
    form.press("resume")
    form.shows("Place your bet", "3 times your bet")
    form.keys("alt+r alt+y")
    form.shows("You start with $100.", "less 2.5%")
    assert form.ask(".play.table.balance cget -text") == "$100"


def test_the_forms_resume_a_game_that_the_program_lost(desktop, program):
    pipe = subprocess.PIPE
    with subprocess.Popen([program, "high-or-low", "--json"], stdin=pipe, stdout=pipe) as bot:
        bot.stdin.write(b"begin\nbet 30\n")
        bot.stdin.flush()
        assert any(b'"guessing"' in reply for reply in bot.stdout)
        bot.kill()
    form = desktop()
    form.press("resume")
    form.enables("higher", "lower", "reset", "exit")
    form.shows("Higher wins $60")


def test_play_goes_on_without_a_state_folder(desktop):
    form = desktop(XDG_STATE_HOME=os.devnull)
    form.shows("a crash would lose it")
    form.press("begin")
    form.enables("bet", "reset", "exit")


def test_a_score_that_is_refused_at_closing_waits_and_the_next_start_delivers_it(
    desktop, tmp_path, scores_in
):
    scores = tmp_path / "scores.txt"
    form = desktop(scores, "--player", "Ada")
    form.keys("b")
    form.shows("Place your bet")
    scores.unlink()
    scores.mkdir()
    form.keys("x y")
    status, said = form.ending()
    assert (status, "wait" in said) == (0, True)
    scores.rmdir()
    desktop(scores).enables("begin", "exit")
    assert scores_in(scores) == [(500, "Ada")]


def test_a_server_that_is_down_is_only_a_note(desktop, tmp_path):
    form = desktop(f"postgresql:///cards?host={tmp_path}&password=secret")
    form.shows("wait")
    assert "secret" not in form.text()
    form.keys("b r y b")
    form.shows("Place your bet", "not saved yet")
