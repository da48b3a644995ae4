import pytest

EDGE = ("high-or-low", "--suits", "4", "--house-edge", "2")


@pytest.mark.parametrize(
    ("left", "higher", "lower"), [("2S", 4, 0), ("5S", 38, 316), ("8S", 108, 108), ("KS", 1149, 13)]
)
def test_the_player_sees_what_each_guess_pays_and_is_paid_it(cli, left, higher, lower):
    game = (*EDGE, "--cards", f"{left},AH")
    _, betting, guessing, won = cli.replies(*game, typed="begin\n100\nhigher\n")
    assert guessing["state"]["pays"] == {"higher": higher, "lower": lower}
    assert "pays" not in betting["state"] | won["state"]
    assert won["state"]["balance"] == 500 + higher
    before_the_guess = cli.run(*game, typed="begin\n100\n").stdout.partition("You bet")[2]
    assert f"${higher:,}" in before_the_guess
    assert f"${lower:,}" in before_the_guess


@pytest.mark.parametrize(
    ("bet", "verdict", "limit"), [("210", "over_limit", "200"), ("40", "under_minimum", "50")]
)
def test_play_and_check_bet_refuse_a_bet_outside_the_limits_alike(cli, bet, verdict, limit):
    limits = ("--min-bet", "50", "--max-bet", "200")
    refused = cli.replies("high-or-low", *limits, typed=f"begin\n{bet}\n")[2]
    assert refused["events"] == [{"kind": "bet_rejected", "verdict": verdict}]
    assert limit in refused["message"]
    checked = cli.json("check-bet", bet, *limits, status=1)
    assert checked == {"verdict": verdict, "message": refused["message"]}
    assert cli.json("check-bet", limit, *limits)["verdict"] == "valid"


def test_check_bets_balance_does_not_bound_its_limits(cli):
    line = ("check-bet", "30", "--balance", "37", "--min-bet", "1000")
    assert cli.json(*line, status=1)["verdict"] == "under_minimum"


@pytest.mark.parametrize(
    ("line", "stake", "expected"),
    [
        ("--suits 4 --stake 10", 10, -0.0624434389),
        ("--suits 4 --stake 100", 100, -0.0237104072),
        ("--suits 4 --stake 10000", 10000, -0.0200193062),
        ("--stake 100", 100, -0.0197435897),
        ("--suits 4 --min-bet 100", 100, -0.0237104072),
        ("--suits 4 --max-bet 10", 10, -0.0624434389),
    ],
)
def test_the_true_edge_depends_on_the_stake(cli, line, stake, expected):
    command = ("odds", "high-or-low", "--house-edge", "2%", *line.split())
    odds = cli.json(*command)
    assert (odds["stake"], odds["expected_return"]) == (stake, pytest.approx(expected, abs=1e-9))
    mean = sum(card["expected_return"] for card in odds["left_cards"]) / 13
    assert mean == pytest.approx(expected, abs=1e-9)
    shown = cli.run(*command).stdout
    assert "The house has the edge" in shown
    assert f"{expected:.10f}" in shown


def test_the_simulator_keeps_to_the_limit_and_the_edge(cli):
    run = cli.json("simulate", *EDGE, "--max-bet=100", "--stake=500", "--rounds=1", "--seed=1")
    final = run["mean_final_balance"]
    assert abs(final["value"] - (500 - 2.37104072)) < 4 * final["standard_error"]
    assert run["broke"] == 0


@pytest.mark.parametrize(
    ("draws", "chance"), [("to-17", 0.4364215933), ("until-level", 0.4226007537)]
)
def test_a_stronger_computer_changes_the_odds_and_the_simulation(cli, draws, chance):
    line = ("stick-or-twist", "--computer-draws", draws, "--policy", "stick-at-17")
    assert cli.json("odds", *line)["win_probability"] == pytest.approx(chance, abs=1e-9)
    run = cli.json("simulate", *line, "--games", "50000", "--seed", "1")
    assert abs(run["win_rate"] - chance) < 4 * run["standard_error"]
