"""What a learner hands to the odds and the simulator, and what it gets back."""

import doctest
import random
import re
import subprocess
import sys
from xml.etree import ElementTree

import numpy
import pytest
from cardgames import HighOrLow, InvalidArgumentError, Policy, Rank, StickOrTwist

AT_17 = numpy.indices((32, 32))[0] < 17


@pytest.mark.parametrize(
    "policy",
    [
        AT_17,
        AT_17.astype(float)[:21, :21],
        AT_17.astype(int).tolist(),
        list(AT_17.astype(numpy.uint8)),
        numpy.where(AT_17, "twist", "stick"),
        dict(numpy.ndenumerate(AT_17.astype(int))) | {(31, 5): -1},
        {(numpy.int64(you), computer): move for (you, computer), move in numpy.ndenumerate(AT_17)},
        lambda you, computer: int(you < 17),
        lambda you, computer: AT_17[you, computer],
        lambda you, computer: numpy.array(int(you < 17)),
    ],
)
def test_a_policy_is_taken_as_a_learner_has_it(policy):
    assert StickOrTwist().odds(policy) == StickOrTwist().odds("stick-at-17")
    assert Policy(policy) == Policy("stick-at-17")


@pytest.mark.parametrize(
    ("policy", "error", "cause"),
    [
        (AT_17[:20], InvalidArgumentError, "21 by 21"),
        (AT_17[:, :20], InvalidArgumentError, "21 by 21"),
        (AT_17[0], InvalidArgumentError, "21 by 21"),
        (numpy.zeros((32, 32, 2)), TypeError, "argmax"),
        (AT_17 * 0.7, InvalidArgumentError, "0 .stick. or 1"),
        (lambda you, computer: 2, InvalidArgumentError, "0 .stick. or 1"),
        ({(-1, 4): 0}, InvalidArgumentError, "0 to 31"),
        (17, TypeError, "expected"),
    ],
)
def test_what_is_not_a_policy_is_refused_with_the_cause(policy, error, cause):
    with pytest.raises(error, match=cause):
        StickOrTwist().odds(policy)


@pytest.mark.parametrize("use", ["odds", "chart", "simulate", "sample", "Policy"])
@pytest.mark.parametrize("exploring", [1, 0.02])
def test_a_function_that_answers_at_random_is_refused(use, exploring):
    chance = random.Random(1)

    def policy(you, computer):
        return chance.choice(["stick", "twist"]) if chance.random() < exploring else "twist"

    with pytest.raises(InvalidArgumentError, match="A policy is a fixed chart"):
        Policy(policy) if use == "Policy" else getattr(StickOrTwist(), use)(policy=policy)


def test_a_function_may_waver_where_no_game_goes():
    chance = random.Random(1)

    def policy(you, computer):
        return chance.randrange(2) if min(you, computer) < 4 else you < 17

    assert StickOrTwist().odds(policy) == StickOrTwist().odds("stick-at-17")
    with pytest.raises(InvalidArgumentError, match=r"\(4, 2\)"):
        StickOrTwist(computer_opening_cards=1).odds(policy)


def test_a_notebook_shows_the_chart_as_a_table():
    chart = StickOrTwist().chart()
    table = ElementTree.fromstring(chart._repr_html_())
    rows = [[cell.text for cell in row] for row in table.iter("tr")]
    assert [" ".join(row).split() for row in rows] == [
        *map(str.split, str(chart).splitlines()[:-1])
    ]


def test_an_estimate_formats_and_converts_as_its_value():
    rate = StickOrTwist().simulate(1000, seed=1).win_rate
    assert (float(rate), f"{rate:.2%}", f"{rate}") == (rate.value, f"{rate.value:.2%}", str(rate))


def test_a_sum_of_many_results_leaves_its_parts_alone_and_knows_every_seed():
    results = [HighOrLow().simulate(1, rounds=1, seed=seed * 7 % 500) for seed in range(500)]
    total = sum(results)
    assert (total.games, total.seeds, results[0].seeds) == (500, tuple(range(500)), (0,))
    assert total == sum(reversed(results)) == total.load(total.save())
    with pytest.raises(InvalidArgumentError, match="seed 21"):
        total + results[3]


def test_stakes_by_rank_are_a_list_or_a_mapping_and_merge_only_with_the_same():
    def run(percents, seed=1):
        return HighOrLow().simulate(100, percent_by_rank=percents, rounds=5, seed=seed)

    listed = run([90] + [0] * 11 + [80])
    assert listed == run({"2": 90, "a": 80}) == run({2: 90, Rank.ACE: numpy.int8(80), 7: 0})
    assert (listed + run({"2": 90, "A": 80}, seed=2)).games == 200
    with pytest.raises(InvalidArgumentError, match="different stakes"):
        listed + run({"2": 80, "A": 90}, seed=2)
    even = HighOrLow().simulate(100, stake_percent=30, rounds=5, seed=1)
    assert run(numpy.full(13, 30)).mean_final_balance == even.mean_final_balance


@pytest.mark.parametrize(
    ("keywords", "error", "cause"),
    [
        ({"percent_by_rank": [10] * 12}, InvalidArgumentError, "13 ranks"),
        ({"percent_by_rank": [101] * 13}, InvalidArgumentError, "0 to 100"),
        ({"percent_by_rank": {0: 10}}, InvalidArgumentError, "2 to 14"),
        ({"percent_by_rank": {"A": 10, Rank.ACE: 20}}, InvalidArgumentError, "twice"),
        ({"percent_by_rank": [0.5] * 13}, TypeError, "an int"),
        ({"percent_by_rank": {}, "stake": 10}, InvalidArgumentError, "not both"),
        ({"games": 10**12}, InvalidArgumentError, "100,000,000"),
    ],
)
def test_bad_stakes_or_too_many_rows_are_refused_with_the_cause(keywords, error, cause):
    with pytest.raises(error, match=cause):
        HighOrLow().sample(**keywords)


def test_a_sample_holds_the_games_that_the_simulator_counts_on_any_number_of_threads():
    game, keywords = HighOrLow(suits=4), {"stake_percent": 100, "rounds": 4, "seed": 1}
    columns = game.sample(100_000, threads=3, **keywords)
    result = game.simulate(100_000, **keywords)
    assert columns == game.sample(100_000, threads=1, **keywords)
    assert (sum(columns["rounds"]), sum(columns["rounds_won"])) == (
        result.rounds,
        result.rounds_won,
    )
    assert columns["final_balance"].count(0) == result.broke
    assert numpy.mean(columns["high_score"]) == pytest.approx(result.mean_high_score.value)


def test_samples_and_policies_need_no_numpy(run_script):
    output = run_script("""
        import sys
        sys.modules["numpy"] = None
        from cardgames import StickOrTwist
        columns = StickOrTwist().sample(policy=[[0] * 21] * 21)
        print(*columns, len(columns["won"]), sum(columns["twists"]))
    """)
    assert output == (
        "player_opening computer_opening twists player_total computer_total won 1000000 0\n"
    )


def test_the_pages_sessions_run_as_shown(checkout):
    page = (checkout / "docs/learning.md").read_text()
    text = "\n".join(re.findall(r"^```pycon\n(.*?)^```", page, re.M | re.DOTALL))
    session = doctest.DocTestParser().get_doctest(text, {}, "learning", None, 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert (failed, attempted > 10) == (0, True)


def test_the_example_learns_nearly_kellys_stakes_and_only_by_playing(checkout):
    def share_of_growth(steps):
        command = [sys.executable, checkout / "examples/python/learn_stakes.py", "--steps", steps]
        output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
        return float(re.search(r"([\d.]+)% of Kelly's growth", output)[1])

    assert share_of_growth("0") == 0
    assert 97 < share_of_growth("1000") < 100
