import json
import os
import pty
import re
import signal
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("line", "chance"),
    [
        ("high-or-low", 10 / 13),
        ("high-or-low --suits 4", 160 / 221),
        ("stick-or-twist --policy stick-at-0", 0.6299421307),
        ("stick-or-twist --policy stick-at-17", 0.5580981583),
        ("stick-or-twist", 0.6964369941),
    ],
)
def test_the_odds_are_the_known_ones_and_the_simulator_agrees(cli, line, chance):
    assert cli.json("odds", *line.split())["win_probability"] == pytest.approx(chance, abs=1e-9)
    assert f"{chance:.10f}" in cli.run("odds", *line.split()).stdout
    run = cli.json("simulate", *line.split(), "--games", "50000", "--seed", "1")
    assert (run["games"], run["seed"], run["interrupted"]) == (50000, 1, False)
    assert abs(run["win_rate"] - chance) < 4 * run["standard_error"]


def test_high_or_lows_odds_give_each_left_card_and_the_edge(cli):
    odds = cli.json("odds", "high-or-low", "--payout", "1")
    assert odds["expected_return"] == pytest.approx(7 / 13)
    assert odds["left_cards"][-1] == {
        "rank": "A",
        "best": "lower",
        "win_probability": {"higher": 0, "lower": 1},
        "expected_return": 1,
        "sharp_return": 1,
    }
    assert (
        "The player has the edge: each $1 bet gains $1.3077"
        in cli.run("odds", "high-or-low").stdout
    )


CASINO = ["odds", "high-or-low", "--suits", "4", "--house-edge", "3"]


def test_the_edge_is_stated_against_a_sharp_player(cli):
    odds = cli.json(*CASINO, "--stake", "10")
    assert odds["sharp_return"] == pytest.approx(-0.04917043741, rel=1e-9)
    assert odds["expected_return"] == pytest.approx(-0.0624, abs=5e-5)
    assert "whole_game" not in odds
    assert "each $1 bet loses $0.0492" in cli.run(*CASINO, "--stake", "10").stdout


def test_a_whole_game_has_exact_figures_and_a_first_move_for_each_left_card(cli):
    line = [*CASINO, "--stake", "50", "--rounds", "100", "--target", "1000"]
    game = cli.json(*line)["whole_game"]
    moves = game.pop("first_moves")
    known = {"broke": 0.2654972647, "mean_final_balance": 332.3312730, "reach": 0.03959992245}
    known |= {"best_reach": 0.4829509050, "rounds": 100, "target": 1000}
    assert game == pytest.approx(known, rel=1e-9)
    assert sum(move["best_reach"] for move in moves) / 13 == pytest.approx(game["best_reach"])
    words = cli.run(*line).stdout
    assert all(text in words for text in ("0.2654972647", "$332.33", "0.03959992245", "0.48295090"))
    rows = [row.split()[:3] for row in words.splitlines()[-13:]]
    assert rows == [[move["rank"], f"${move['bet']}", move["guess"]] for move in moves]


def test_without_a_target_a_whole_game_has_no_reach(cli):
    game = cli.json("odds", "high-or-low", "--rounds", "100")["whole_game"]
    known = {"rounds": 100, "broke": 7.148858238e-15, "mean_final_balance": 7038.461538}
    assert game == pytest.approx(known, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("flag", "cause"),
    [("--target=10000000", "use simulate"), ("--target=0", "--target"), ("--stake=5%", "--stake")],
)
def test_a_huge_or_bad_question_is_refused_with_no_output(cli, flag, cause):
    refused = cli.run(*CASINO, "--rounds=100", flag, status=2)
    assert cause in refused.stderr
    assert refused.stdout == ""


def test_the_manuals_tables_are_what_the_program_works_out(cli):
    def odds(line):
        return cli.json("odds", *line.split())

    page = (Path(__file__).parents[2] / "docs/odds.md").read_text()
    rows = re.findall(r"^\| `?([-\w ]+)`? \|(?: [A-Z][^|]*\|)? (\d.*) \|$", page, re.M)
    assert len(rows) == 14
    casino = "high-or-low --suits 4 --house-edge 3"
    games = [odds(f"{rules} --target 1000")["whole_game"] for rules in ("high-or-low", casino)]
    for first, figures in rows:
        if first.isdigit():
            tables = [casino, f"{casino} --house-edge 2", f"{casino} --suits 1"]
            cells = [f"{-odds(f'{rules} --stake {first}')['sharp_return']:.2%}" for rules in tables]
        elif first.startswith("--suits"):
            found = [odds(f"high-or-low {first} --payout {payout}") for payout in "123"]
            cells = [f"{found[0]['win_probability']:.2%}"]
            cells += [f"{one['expected_return']:+.4f}" for one in found]
        elif first.startswith("--"):
            columns = ["", "--policy stick-at-17", "--computer-cards 1"]
            found = [odds(f"stick-or-twist {first} {more}") for more in columns]
            cells = [f"{one['win_probability']:.2%}" for one in found]
        else:
            cells = [f"{game[first]:#.10g}" for game in games]
        assert " | ".join(cells) == figures


def test_the_chart_marks_the_cells_that_depend_on_the_cards(cli):
    cells = cli.json("odds", "stick-or-twist")["chart"]
    lines = cli.run("odds", "stick-or-twist").stdout.splitlines()
    columns = next(line.split()[1:] for line in lines if line.startswith("  Player"))
    rows = {line.split()[0]: line.split()[1:] for line in lines if line[:8].strip().isdigit()}
    marks = {"stick": "S", "twist": ".", "depends": "?"}
    for cell in cells:
        assert (
            rows[str(cell["player"])][columns.index(str(cell["computer"]))] == marks[cell["move"]]
        )
    assert 0 < sum(cell["move"] == "depends" for cell in cells) < 20
    reckless = cli.run("odds", "stick-or-twist", "--policy", "stick-at-21").stdout
    assert "The computer has the edge" in reckless


def test_a_run_repeats_from_its_reported_seed_on_any_threads_and_records_nothing(cli):
    first = cli.json("simulate", "stick-or-twist", "--threads", "3")
    again = cli.json("simulate", "stick-or-twist", "--threads", "1", "--seed", str(first["seed"]))
    assert again == first
    assert first["win_rate"] == first["player_wins"] / first["games"]
    assert cli.json("simulate", "stick-or-twist", "--seed", str(2**64 - 1))["seed"] == 2**64 - 1
    assert list(cli.folder.iterdir()) == []


@pytest.mark.parametrize("stake", ["500", "100%"])
def test_high_or_low_reports_who_goes_broke_and_the_spread(cli, stake):
    line = ["simulate", "high-or-low", "--stake", stake, "--rounds", "1", "--seed", "2"]
    run = cli.json(*line)
    broke = run["broke_rate"]
    assert abs(broke["value"] - 3 / 13) < 4 * broke["standard_error"]
    assert [band["games"] for band in run["high_scores"] if band["games"]] == [
        run["broke"],
        run["rounds_won"],
    ]
    shown = cli.run(*line).stdout
    assert f"{broke['value']:.4%} +/- {broke['standard_error']:.4%}" in shown
    assert "$1,000 to $1,490" in shown


def interrupted_once_it_shows_progress(cli, *line):
    screen, terminal = pty.openpty()
    process = cli.start(*line, stderr=terminal)
    os.close(terminal)
    shown = b""
    while b"Ctrl-C stops" not in shown:
        shown += os.read(screen, 1000)
    process.send_signal(signal.SIGINT)
    output, status = process.stdout.read(), process.wait()
    os.close(screen)
    return output, status


def test_a_long_run_shows_progress_on_a_terminal_and_stops_cleanly(cli):
    line = ["simulate", "stick-or-twist", "--games", str(10**15), "--json"]
    output, status = interrupted_once_it_shows_progress(cli, *line)
    run = json.loads(output)
    assert (status, run["interrupted"]) == (0, True)
    assert 0 < run["games"] < 10**15


def test_ctrl_c_stops_long_exact_work_with_no_figures(cli):
    output, status = interrupted_once_it_shows_progress(cli, *CASINO, "--rounds", "2000")
    assert (len(output), status) == (0, 1)
