import json
from pathlib import Path

import pytest

TRANSCRIPTS = sorted((Path(__file__).parents[1] / "samples/transcripts").glob("*.txt"))
HIGH_OR_LOW = ("high-or-low", "--cards", "7S,KS,2S")
STICK_OR_TWIST = ("stick-or-twist", "--cards", "7H,4C,8D,6S,5H")


def test_the_transcripts_are_found():
    assert len(TRANSCRIPTS) >= 12


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_a_transcript_matches(cli, without_added_keys, path):
    command, *lines = path.read_text().splitlines()
    typed = "".join(line[2:] + "\n" for line in lines if line.startswith(">"))
    output = cli.run(*command.split()[2:], typed=typed).stdout
    replies = [json.loads(line) for line in output.splitlines()]
    for reply in replies:
        assert bool(reply.pop("message", "")) == (not reply["ok"])
    stored = [json.loads(line) for line in lines if line.startswith("{")]
    assert without_added_keys(replies, stored) == stored


@pytest.mark.parametrize(
    ("line", "result"),
    [
        (b"bet 50", 50),
        (b"  \tPLACE-BET 50\r", 50),
        (b"place bet +50", 50),
        (b"Place_Bet 050", 50),
        (b"50", 50),
        (b"+50", 50),
        (b"-50", "not_positive"),
        (b"50 ", "whitespace"),
        (b"bet  50", "whitespace"),
        (b"bet\t50", "whitespace"),
        (b"bet 50 ", "whitespace"),
        (b"bet 50\r\r", "whitespace"),
        (b"bet", "empty"),
        (b"bet ", "empty"),
        (b"bet 5\x000", "not_integer"),
        (b"bet \xff", "not_integer"),
        (b"bet " + b"0" * 4090 + b"50\r", 50),
        (b"bet " + b"0" * 4091 + b"50", "line_too_long"),
        (b"bet " + b"0" * 4090 + b"50\rx", "line_too_long"),
        (b"exit" + b" " * 100_000, "line_too_long"),
        (b" 50", "unknown_command"),
        (b"bet50", "unknown_command"),
        (b"exit now", "unknown_command"),
        (b"exit\x00", "unknown_command"),
        (b"\x00", "unknown_command"),
        (b"twist", "unknown_command"),
        (b"\tNext Card \t", "not_available"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_each_line_gets_exactly_one_reply(cli, line, result):
    typed = b"begin\n\n \t\r\n" + line + b"\nhelp"
    _, begun, reply, last = cli.replies(*HIGH_OR_LOW, typed=typed)
    if reply["ok"]:
        assert reply["state"]["bet"] == result
    else:
        assert (reply["events"][0]["verdict"] if reply["events"] else reply["error"]) == result
        assert reply["state"] == begun["state"]
    assert last["ok"]


@pytest.mark.parametrize("line", ["bet 50", "50", "higher", "begin"])
def test_high_or_lows_lines_are_unknown_in_stick_or_twist(cli, line):
    assert cli.replies(*STICK_OR_TWIST, typed=line)[1]["error"] == "unknown_command"


@pytest.mark.parametrize(("line", "replies"), [("exit", 2), (" QUIT ", 1)])
def test_nothing_is_read_after_leaving(cli, line, replies):
    assert len(cli.replies(*HIGH_OR_LOW, typed=f"{line}\nbegin\n")) == replies


def test_help_and_hint_change_nothing(cli):
    _, early, begun, hint, helped = cli.replies(*HIGH_OR_LOW, typed="hint\nbegin\nHint\nhelp\n")
    assert early["error"] == "not_available"
    chances = {"higher": 7 / 12, "lower": 5 / 12}
    assert hint["hint"] == {"best": "higher", "win_probability": chances}
    assert {"bet", "hint", "quit"} <= {line["name"] for line in helped["help"]}
    for reply in (hint, helped):
        assert (reply["events"], reply["state"]) == ([], begun["state"])


def test_a_stick_or_twist_hint_gives_both_moves(cli):
    hint = cli.replies(*STICK_OR_TWIST, typed="start\nhint\n")[-1]["hint"]
    chances = hint["win_probability"]
    assert chances["stick"] == pytest.approx(11 / 48)  # only a 2, 3 or 4 leaves the computer behind
    assert hint["best"] == max(chances, key=chances.get) == "twist"


def test_plain_high_or_low_shows_the_game_but_never_the_high_score(cli):
    typed = "begin\nhint\nbet 15\nbet 100\nhint\nhigher\nbet 300\nhigher\nhelp\nexit\n"
    shown = cli.run(*HIGH_OR_LOW, typed=typed).stdout
    for words in [
        "Bet a multiple of $10",
        "Left: 7S   Right: face down   Balance: $500",
        "higher 58.3%, lower 41.7%. Likelier move: higher",
        "On average, higher wins $75.00.\nOn average, lower wins $25.00.",
        "Bet a multiple of 10",
        "Commands: higher, lower, reset, exit",
        "You win $200.",
        "Move the right card to the left.",
    ]:
        assert words in shown
    assert "700" not in shown.partition("You lose $300.")[2]


def test_plain_stick_or_twist_shows_the_hands_and_the_winner(cli):
    shown = cli.run(*STICK_OR_TWIST, typed="start\nstick\nplay again\nscores\n").stdout
    for words in [
        "Get nearer to 21",
        "Player:   7H 8D, total 15",
        "Computer: 4C 6S 5H, total 15",
        "Winner: computer.",
        "Commands: play_again, exit",
    ]:
        assert words in shown


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        (HIGH_OR_LOW, ["begin", "bet 100", "higher", "bet 700", "higher"]),
        (STICK_OR_TWIST, ["start", "stick"]),
    ],
)
def test_undo_gives_back_each_state_and_the_same_moves_deal_the_same_cards(cli, game, moves):
    count = len(moves)
    replies = cli.replies(*game, typed="\n".join([*moves, *["Undo"] * (count + 1), *moves]))
    played, undone = replies[: count + 1], replies[count + 1 : 2 * count + 1]
    assert [reply["state"] for reply in undone] == [reply["state"] for reply in played[-2::-1]]
    assert all(reply["events"][0] == {"kind": "move_undone"} for reply in undone)
    assert replies[2 * count + 1]["error"] == "not_available"
    assert replies[2 * count + 2 :] == played[1:]


@pytest.mark.parametrize("kept", [[], ["--seed", "1", "--scores", "s.db"]])
def test_a_game_that_keeps_its_score_has_no_undo(cli, kept):
    assert cli.replies("high-or-low", *kept, typed="begin\nundo\n")[2]["error"] == "not_available"
