"""Names, the settings, and a game that outlives its program."""

import os
import shlex
import subprocess

import pytest
from cardgames import Game, Scores


def test_the_name_in_the_form_goes_on_the_score_and_a_bad_one_is_refused(desktop, scores_folder):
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
    assert (scores_folder / "high-scores.txt").read_text() == "500,Ada $[b]\n"


def test_the_settings_set_the_rules_the_repository_and_the_station(desktop, settings_file):
    settings_file.write_text(
        "[general]\nscores = casino.db ; here\nstation = bar\nadmin = no\nhints = no\n"
        "[high-or-low]\nmax-bet = 200\n"
    )
    form = desktop()
    assert form.ask(". cget -menu") == ""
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
    assert (status, "none.ini: cannot read the settings" in said) == (2, True)
    settings_file.write_text("[general]\n\nhint\x1b = no\n")
    status, said = desktop().ending()
    assert status == 2
    assert said.startswith(f'desktop: {settings_file}:3: there is no key "hint?"; choose from')


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (b"\xef\xbb\xbf[High_or_Low] ; ours\r\n  SUITS: 4\r\n\r\n  Ties = Push ; kind\r\n", None),
        (b"# rules\r[ high or low ]\rhouse_edge = 2.5%\r[general]\radmin = OFF", None),
        (b"[high-or-low]\nmin-bet = 600\n[general]\n[high-or-low]\nbalance = 1000\n", None),
        (b"; caf\xe9\n[stick-or-twist]\ncomputer-cards = 1\n", None),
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
def test_the_forms_and_the_program_read_settings_alike(
    program, checkout, monkeypatch, settings_file, text, line
):
    monkeypatch.syspath_prepend(checkout / "examples/desktop")
    from settings import SettingsError, load_settings

    settings_file.write_bytes(text)
    command = [program, "high-or-low", "--plain", "--seed", "1"]
    played = subprocess.run(command, input=b"", capture_output=True, check=False)
    if line is None:
        rules = Game.new("high-or-low", **load_settings(None).rules).describe()
        assert rules in " ".join(played.stdout.decode().split())
    else:
        with pytest.raises(SettingsError) as refusal:
            load_settings(None)
        assert str(refusal.value).startswith(f"{settings_file}:{line}: ")
        assert f"{settings_file}:{line}: ".encode() in played.stderr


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


def test_a_game_whose_program_died_is_resumed(desktop, casino, interrupted, state_folder):
    undecided = desktop(*casino)
    undecided.keys("alt+e")  # a slip for Alt+R
    undecided.settle()
    undecided.enables("resume", "end")
    undecided.close_window()
    assert undecided.ending() == (0, "")

    form = desktop(*casino)
    form.shows("This game was interrupted.", "$700", "king of spades")
    assert form.ask(".play.endings.player get") == "Ada"
    form.keys("Down Return Return Down")
    form.shows("$800")
    form.keys("alt+x alt+y")
    assert form.ending() == (0, "")
    assert casino[0].read_text() == "800,Ada\n"
    assert not list(state_folder.iterdir())


@pytest.mark.parametrize(
    "end_it",
    [lambda form: form.press("end", times=2), lambda form: form.keys("alt+s")],
    ids=["click", "key"],
)
def test_or_it_is_ended_and_its_score_recorded(desktop, casino, interrupted, end_it):
    form = desktop(*casino)
    end_it(form)
    form.enables("begin", "exit")
    assert form.ask("list [.play.endings.player get] [.play.wager.bet get]") == "{} {}"
    assert casino[0].read_text() == "700,Ada\n"


def test_it_is_offered_to_no_other_player_nor_as_a_real_game_nor_while_it_is_played(
    desktop, casino, interrupted
):
    desktop(*casino, "--player", "Bo").enables("begin", "exit")
    desktop(casino[0]).enables("begin", "exit")
    desktop(*casino).press("resume")
    desktop(*casino).enables("begin", "exit")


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


def test_the_forms_resume_a_copy_that_the_program_wrote(desktop, program, state_folder):
    state_folder.mkdir(parents=True)
    command = [program, "high-or-low", "--json", "--save", state_folder / "high-or-low-2.save"]
    subprocess.run(command, input=b"begin\nbet 30\n", check=True)
    form = desktop()
    form.press("resume")
    form.enables("higher", "lower", "reset", "exit")
    form.shows("Higher wins $60")


def test_play_goes_on_without_a_state_folder(desktop):
    form = desktop(XDG_STATE_HOME=os.devnull)
    form.shows("would not outlive a crash")
    form.press("begin")
    form.enables("bet", "reset", "exit")


def test_scores_unsaved_at_closing_are_kept_and_the_command_given_delivers_them(
    desktop, tmp_path, program, state_folder
):
    scores = tmp_path / "it's here.txt"
    form = desktop(scores, "--player", "Ada")
    form.press("begin")
    scores.unlink()
    scores.mkdir()
    form.keys("alt+x alt+y")
    status, said = form.ending()
    assert status == 1
    assert "not saved: high score 500, for Ada" in said
    assert [path.suffix for path in state_folder.iterdir()] == [".sqlite"]
    scores.rmdir()
    subprocess.run([program, *shlex.split(said.partition("run: cardgames ")[2])], check=True)
    assert scores.read_text() == "500,Ada\n"
