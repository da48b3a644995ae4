"""--fair, the phrase line, and the player's check in replay."""

import hashlib
import re

import pytest

GAMES = {"high-or-low": "begin\nbet 50\nhigher\nreset\n", "stick-or-twist": "start\nstick\n"}


@pytest.mark.parametrize("game", GAMES)
def test_only_the_players_own_commitment_and_phrase_pass_the_check(cli, game):
    replies = cli.replies(game, "--fair", "--scores=s.db", typed="PHRASE a=b  é\n" + GAMES[game])
    commitment = replies[0]["state"]["fair"]["commitment"]
    assert replies[1]["state"]["fair"]["phrase"] == "a=b  é"
    (end,) = [event for reply in replies for event in reply["events"] if "key" in event]
    assert hashlib.sha256(bytes.fromhex(end["key"])).hexdigest() == commitment
    (cli.folder / "history").write_text(end["history"])
    for source in [["history"], [commitment[:32], "--scores=s.db"]]:
        check = ("replay", *source, "--commitment")
        assert "are yours" in cli.run(*check, commitment, "--phrase", "a=b  é").stderr
        for wrong in [[commitment], [commitment, "--phrase=a"], ["0" * 64, "--phrase=a=b  é"]]:
            assert cli.run(*check, *wrong, status=1).stdout == ""

    lines = end["history"].splitlines(keepends=True)
    card = re.search(r" (\w+)[CDHS]\n", end["history"])
    other = " 3S\n" if card[1] == "2" else " 2S\n"
    for forged in [end["history"].replace(card[0], other, 1), "".join(lines[:-3] + lines[-1:])]:
        (cli.folder / "history").write_text(forged)
        cli.run("replay", "history", "--commitment", commitment, "--phrase=a=b  é", status=1)


def test_plain_play_shows_the_commitment_first_and_the_key_only_at_the_end(cli):
    typed = "phrase lucky\n" + GAMES["high-or-low"]
    before, _, after = cli.run("high-or-low", "--fair", typed=typed).stdout.partition("Key: ")
    key = after[:64]
    assert f"Commitment: {hashlib.sha256(bytes.fromhex(key)).hexdigest()}\nPhrase: lucky" in before
    assert key not in before
    assert ("Commitment: " in after, "Phrase: " in after) == (True, False)


def test_a_phrase_is_taken_only_at_a_clear_fair_table(cli):
    typed = b"phrase x\nphrase\nphrase a\0b\nphrase " + b"x" * 2000 + b"\nbegin\nphrase x\nhelp\n"
    replies = cli.replies("high-or-low", "--fair", typed=typed)[1:-1]
    assert [reply["ok"] for reply in replies] == [True, True, False, False, True, False, True]
    assert {reply["state"]["fair"]["phrase"] for reply in replies[1:]} == {""}
    assert "phrase" in [line["name"] for line in replies[-1]["help"]]
    _, refused, helped = cli.replies("high-or-low", typed="phrase x\nhelp\n")
    assert refused["error"] == "not_available"
    assert "phrase" not in [line["name"] for line in helped["help"]]


def test_a_save_keeps_its_commitment_and_a_game_without_one_is_not_passed_off_as_fair(cli):
    fair = cli.json("high-or-low", "--fair", "--save", "fair")["state"]["fair"]
    assert cli.json("high-or-low", "--save", "fair")["state"]["fair"] == fair
    cli.run("high-or-low", "--save", "usual", typed="begin\n")
    assert "no fair deal" in cli.run("high-or-low", "--fair", "--save=usual", status=2).stderr


@pytest.mark.parametrize("leaving", ["quit\n", ""], ids=["quit", "end of input"])
def test_a_player_who_leaves_in_mid_game_is_shown_the_proof_unless_it_is_saved(cli, leaving):
    first, _, last = cli.replies("high-or-low", "--fair", typed="begin\n" + leaving)
    (key,) = [event["key"] for event in last["events"] if event["kind"] == "game_over"]
    assert hashlib.sha256(bytes.fromhex(key)).hexdigest() == first["state"]["fair"]["commitment"]
    assert len(cli.cells(cli.home / "high-scores.txt")) == 1
    kept = cli.replies("high-or-low", "--fair", "--save", "game", typed="begin\n" + leaving)
    assert [reply["state"]["fair"]["key"] for reply in kept] == [None, None]


@pytest.mark.parametrize(
    ("game", "typed"), [("high-or-low", "begin\n"), ("stick-or-twist", "start\n")]
)
def test_what_plain_play_prints_is_enough_for_the_check(cli, game, typed):
    shown = cli.run(game, "--fair", typed=typed).stdout
    commitment = re.search(r"Commitment: (\w+)", shown)[1]
    (cli.folder / "game").write_text(re.search(r"(?ms)^cardgames history.*?^end$", shown)[0])
    assert "are yours" in cli.run("replay", "game", "--commitment", commitment).stderr
