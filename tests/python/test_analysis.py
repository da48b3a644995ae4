import itertools
import os
import pickle
import signal
import threading
import warnings

import pytest
from cardgames import (
    BadFormatError,
    Choice,
    Command,
    HighOrLow,
    HighOrLowResult,
    InvalidArgumentError,
    NotAvailableError,
    Policy,
    Rank,
    Result,
    Scores,
    SimulationInterrupt,
    StickOrTwist,
)

ENDLESS = 10**15
CELLS = list(itertools.product(range(21), repeat=2))


def exactly(figure):
    return pytest.approx(figure, abs=1e-9)


@pytest.mark.parametrize(
    ("policy", "chance"),
    [
        ("best", 0.6964369941),
        ({}, 0.6964369941),
        ("stick-at-17", 0.5580981583),
        (lambda you, computer: Command.TWIST if you < 17 else Command.STICK, 0.5580981583),
        (dict.fromkeys(CELLS, "stick"), 0.6299421307),
        (Policy("stick-at-0"), 0.6299421307),
    ],
)
def test_every_form_of_policy_has_its_exact_odds(policy, chance):
    assert StickOrTwist().odds(policy).win_probability == exactly(chance)


def test_high_or_low_has_its_exact_odds_under_each_rule():
    assert HighOrLow().odds().expected_return == exactly(17 / 13)
    assert HighOrLow(payout=1).odds().expected_return == exactly(7 / 13)
    assert HighOrLow(suits=4).odds().win_probability == exactly(160 / 221)


def test_a_high_or_low_hint_gives_each_guess_its_chance():
    game = HighOrLow(cards=["JS"])
    with pytest.raises(NotAvailableError):
        game.hint()
    game.begin()
    for hint in (game.hint(), game.rank_odds(Rank.JACK)):
        assert hint.best is Command.LOWER
        assert hint.win_probability == exactly({"higher": 3 / 12, "lower": 9 / 12})
    assert game.rank_odds(Rank.JACK).expected_return == exactly(2 * 9 / 12 - 3 / 12)


def test_a_stick_or_twist_hint_counts_the_cards_on_the_table():
    game = StickOrTwist(cards=["KH", "KC", "QD", "QS"])
    with pytest.raises(NotAvailableError, match="opening"):
        game.hint()
    game.start()
    assert game.hint().best is Command.STICK
    assert game.hint().win_probability == exactly({"stick": 1, "twist": 0})


def test_the_chart_holds_the_reachable_cells_and_plays_as_well_as_the_best():
    game = StickOrTwist()
    chart = game.chart()
    assert (chart[4, 4], chart[20, 4]) == (Choice.TWIST, Choice.STICK)
    assert (0, 0) not in chart
    assert game.odds(chart).win_probability == exactly(game.odds().win_probability)
    assert pickle.loads(pickle.dumps(chart)) == chart
    assert str(chart).count("?") - 1 == list(chart.values()).count(Choice.BEST) > 0


@pytest.mark.parametrize("chart", ["stick-at-22", "best\0", {(32, 0): "stick"}, {(4, 4): "fold"}])
def test_a_bad_policy_is_refused(chart):
    with pytest.raises(InvalidArgumentError):
        Policy(chart)


@pytest.mark.parametrize("cards", [1, 2])
@pytest.mark.parametrize("policy", ["best", "stick-at-17", lambda you, computer: "twist"])
def test_simulation_agrees_with_the_exact_odds(policy, cards):
    game = StickOrTwist(computer_opening_cards=cards)
    result = game.simulate(400_000, policy=policy, seed=1)
    assert result.win_rate.value == result.player_wins / 400_000
    miss = abs(result.win_rate.value - game.odds(policy).win_probability)
    assert miss < 4 * result.win_rate.standard_error < 0.004


def test_one_round_of_high_or_low_for_everything_has_figures_that_add_up():
    result = HighOrLow().simulate(50_000, stake_percent=100, rounds=1, seed=1)
    assert result.rounds == result.rounds_won + result.broke == 50_000
    assert abs(result.broke_rate.value - 3 / 13) < 4 * result.broke_rate.standard_error
    assert result.bank_limit == result.bank_limit_rate.value == 0
    assert result.mean_final_balance.value == exactly(1500 * result.win_rate.value)
    assert result.mean_high_score.value == exactly(500 + 1000 * result.win_rate.value)
    bands = [(band.lowest, band.highest, band.games) for band in result.high_scores if band.games]
    assert bands == [(500, 540, result.broke), (1500, 1500, result.rounds_won)]
    assert (
        result.high_scores == HighOrLow().simulate(50_000, stake=500, rounds=1, seed=1).high_scores
    )


def test_a_seed_gives_the_same_result_on_any_number_of_threads():
    game = StickOrTwist()
    assert len({game.simulate(500_000, seed=3, threads=threads) for threads in (1, 2, 5)}) == 1
    assert game.simulate(500_000, seed=3).player_wins != game.simulate(500_000, seed=4).player_wins


def test_a_run_leaves_its_game_alone():
    game, events = HighOrLow(seed=1, scores=Scores()), []
    game.listen(events.append)
    before = game.save()
    game.simulate(100)
    assert (game.save(), events, game.repository.records()) == (before, [], [])


@pytest.mark.parametrize(
    "setting", [{"games": 0}, {"threads": -1}, {"stake": 15}, {"stake_percent": 0}, {"rounds": 0}]
)
def test_a_setting_out_of_range_is_named(setting):
    with pytest.raises(InvalidArgumentError, match=f"^{next(iter(setting))} must be"):
        HighOrLow().simulate(**setting)


@pytest.mark.parametrize("game", [HighOrLow, StickOrTwist])
def test_results_pickle_and_merge_in_any_order(game):
    first, second = (pickle.loads(pickle.dumps(game().simulate(1000, seed=s))) for s in (2, 1))
    total = first + second
    assert total == second.merged(first) == sum([first, second]) == Result.load(total.save())
    assert (total.games, total.seeds, first.games) == (2000, (1, 2), 1000)


def test_results_that_share_a_seed_or_differ_in_play_do_not_merge():
    result = StickOrTwist().simulate(10, seed=1)
    with pytest.raises(InvalidArgumentError, match="seed 1"):
        result + result
    with pytest.raises(InvalidArgumentError, match="different"):
        result + StickOrTwist().simulate(10, seed=2, policy="stick-at-17")
    with pytest.raises(BadFormatError):
        HighOrLowResult.load(result.save())


def test_progress_is_reported_until_it_returns_false():
    reports = []

    def progress(played, wanted):
        reports.append((played, wanted))
        return False if len(reports) == 3 else None

    result = StickOrTwist().simulate(ENDLESS, progress=progress)
    assert [wanted for _, wanted in reports] == [ENDLESS] * 3
    assert 0 < reports[0][0] < reports[2][0] <= result.games < ENDLESS


def test_what_progress_raises_stops_the_run():
    with pytest.raises(ZeroDivisionError):
        HighOrLow().simulate(ENDLESS, progress=lambda played, wanted: 1 / 0)


def test_ctrl_c_in_progress_gives_the_games_played_so_far():
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(SimulationInterrupt) as caught:
            HighOrLow().simulate(ENDLESS, progress=lambda *_: signal.raise_signal(signal.SIGINT))
    finally:
        signal.signal(signal.SIGINT, previous)
    assert 0 < caught.value.result.games < ENDLESS


def test_another_thread_runs_during_a_simulation_and_its_ctrl_c_stops_it(run_script):
    output = run_script("""
        import os, signal, sys, threading, time
        from cardgames import StickOrTwist

        def interrupt_once_running():
            main = threading.main_thread().ident
            while sys._current_frames()[main].f_code.co_name != "run_simulation":
                time.sleep(0.01)
            os.kill(os.getpid(), signal.SIGINT)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.setswitchinterval(1000)  # so only a released GIL lets the other thread run
        threading.Thread(target=interrupt_once_running).start()
        try:
            StickOrTwist().simulate(10**15, policy="stick-at-17")
        except KeyboardInterrupt as interrupt:
            print(interrupt.result.games)
    """)
    assert 0 < int(output) < ENDLESS


def test_a_game_can_be_played_while_another_thread_simulates_it():
    game, running, played = HighOrLow(), threading.Event(), threading.Event()

    def progress(*_):
        running.set()
        return not played.is_set()

    thread = threading.Thread(target=lambda: game.simulate(ENDLESS, progress=progress))
    thread.start()
    try:
        assert running.wait(60)
        game.begin()
    finally:
        played.set()
        thread.join()
    assert game.phase == "betting"


def test_a_sharp_player_loses_less_than_one_who_takes_the_likelier_guess():
    odds = HighOrLow(suits=4, house_edge=3).odds(stake=10)
    assert odds.sharp_return == pytest.approx(-0.04917043741)
    three = HighOrLow(suits=4, house_edge=2).rank_odds("3", stake=10)
    assert (three.expected_return, three.sharp_return) == pytest.approx((-26 / 510, -14 / 510))


def test_a_whole_game_is_worked_out_exactly():
    game = HighOrLow(suits=4, house_edge=3).whole_game(100, stake=50, target=1000)
    figures = game.broke, game.mean_final_balance, game.reach, game.best_reach
    known = 0.2654972647, 332.3312730, 0.03959992245, 0.4829509050
    assert figures == pytest.approx(known, rel=1e-9)
    move = HighOrLow().whole_game(1, target=1000).first_moves[Rank.FIVE]
    assert (move.bet, move.guess, move.best_reach) == (250, "higher", 0.75)
    usual = HighOrLow().whole_game()
    assert usual.broke == pytest.approx(7.148858238e-15, rel=1e-9, abs=0)
    assert (usual.reach, usual.first_moves) == (None, {})


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [({"stake": 0}, "stake"), ({"target": 0}, "target"), ({"target": 10**9}, "simulate")],
)
def test_a_bad_or_huge_whole_game_is_refused(keywords, cause):
    with pytest.raises(InvalidArgumentError, match=cause):
        HighOrLow().whole_game(**keywords)


def test_long_exact_work_obeys_its_progress_function_and_ctrl_c():
    game = HighOrLow(house_edge=3)
    with pytest.raises(NotAvailableError, match="stopped"):
        game.whole_game(2000, progress=lambda done, wanted: False)
    alarm = threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        alarm.start()
        game.whole_game(2000)


def test_asking_about_a_whole_game_in_mid_game_warns_of_nothing():
    game = HighOrLow()
    game.begin()
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always")
        game.whole_game(2)
    assert heard == []
