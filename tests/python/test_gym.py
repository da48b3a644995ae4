import copy
import math
import warnings

import gymnasium
import numpy
import pytest
from cardgames import Card, InvalidArgumentError, NoMoreCardsError, Scores
from cardgames.gym import HighOrLowEnv, HighOrLowEnvV1, StickOrTwistEnvV1
from gymnasium.utils.env_checker import check_env

STICK_OR_TWIST, HIGH_OR_LOW = "cardgames/StickOrTwist-v1", "cardgames/HighOrLow-v0"
ALL_NAMES = [STICK_OR_TWIST, HIGH_OR_LOW, "cardgames/HighOrLow-v1"]
KINDS = [HighOrLowEnv, StickOrTwistEnvV1, HighOrLowEnvV1]
pytestmark = pytest.mark.filterwarnings("ignore:.*v0 is out of date")


def rewards(env, act, episodes):
    for _ in range(episodes):
        observation, _ = env.reset()
        over = False
        while not over:
            observation, reward, over, truncated, _ = env.step(act(observation))
            assert over or (reward, truncated) == (0, False)
        yield reward


def openings(env):
    return numpy.array([env.reset()[0] for _ in range(30)]).tolist()


@pytest.mark.parametrize("render_mode", [None, "ansi", "rgb_array"])
@pytest.mark.parametrize("name", ALL_NAMES)
def test_gymnasiums_own_check_passes_without_a_warning(name, render_mode):
    with warnings.catch_warnings(record=True) as heard:
        check_env(gymnasium.make(name, render_mode=render_mode).unwrapped)
    assert [str(warning.message) for warning in heard] == []


@pytest.mark.parametrize(
    ("name", "options", "act", "chance"),
    [
        (STICK_OR_TWIST, {}, lambda totals: 0, 0.6299421307),
        (STICK_OR_TWIST, {}, lambda totals: int(totals[0] < 17), 0.5580981583),
        (HIGH_OR_LOW, {}, lambda rank: int(rank < 6), 10 / 13),
        (HIGH_OR_LOW, {"suits": 4}, lambda rank: int(rank < 6), 160 / 221),
    ],
)
def test_the_mean_reward_agrees_with_the_exact_odds(name, options, act, chance):
    env = gymnasium.make(name, **options)
    env.reset(seed=1)
    seen = list(rewards(env, act, 20_000))
    assert set(seen) == {-1, 1}
    standard_error = 2 * math.sqrt(chance * (1 - chance) / len(seen))
    assert abs(sum(seen) / len(seen) - (2 * chance - 1)) < 4 * standard_error


@pytest.mark.parametrize("action", [0, 1])
def test_a_hand_that_the_deal_decides_ends_at_its_first_step(action):
    env = StickOrTwistEnvV1()
    observation, _ = env.reset(seed=1)
    while observation[0] != 21 or observation[1] == 21:
        observation, _ = env.reset()
    totals, *rest = env.step(action)
    assert (list(totals), rest) == (list(observation), [1, True, False, {}])


def test_the_greatest_totals_lie_within_the_observation_space():
    env, seen = StickOrTwistEnvV1(), set()
    env.reset(seed=1)
    for _ in rewards(env, lambda totals: 1, 5000):
        seen.add((env.game.player_total, env.game.computer_total))
    assert max(seen)[0] == 31
    assert all(totals in env.observation_space for totals in seen)


def test_a_tie_that_pushes_has_no_reward():
    env = HighOrLowEnv(suits=4, ties="push")
    env.reset(seed=1)
    assert set(rewards(env, lambda rank: 1, 500)) == {-1, 0, 1}


@pytest.mark.parametrize("kind", [StickOrTwistEnvV1, HighOrLowEnv])
def test_np_random_alone_decides_the_deals(kind):
    seeded, assigned = kind(), kind()
    seeded.reset(seed=7)
    assigned.reset()
    assigned.np_random = copy.deepcopy(seeded.np_random)
    twin = copy.deepcopy(seeded)
    assert openings(seeded) == openings(assigned) == openings(twin) != openings(kind())


@pytest.mark.parametrize("kind", [StickOrTwistEnvV1, HighOrLowEnv])
def test_a_bad_action_or_a_step_outside_an_episode_is_refused(kind):
    env = kind()
    env.reset(seed=1)
    with pytest.raises(InvalidArgumentError):
        env.step(2)
    env.step(numpy.int64(0))
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_a_vector_of_single_rounds_runs():
    envs = gymnasium.make_vec(HIGH_OR_LOW, 3)
    assert isinstance(envs, gymnasium.vector.SyncVectorEnv)
    envs.reset(seed=1)
    _, reward, terminated, _, _ = envs.step(numpy.zeros(3, dtype=int))
    assert list(abs(reward)) == list(terminated) == [1, 1, 1]


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        (StickOrTwistEnvV1, [(13, 19), (20, 19), (21, 16), (16, 21), (19, 18), (14, 13)]),
        (HighOrLowEnv, [10, 5, 12, 2, 12, 10]),
    ],
)
def test_a_seed_keeps_its_deals_though_hands_are_abandoned(kind, expected):
    env = kind()
    dealt = [env.reset(seed=1)[0]] + [env.reset()[0] for _ in range(5)]
    assert numpy.array_equal(dealt, expected)


@pytest.mark.parametrize("kind", KINDS)
def test_an_abandoned_episode_counts_for_nobody_and_a_finished_one_counts(kind):
    env, scores = kind(), Scores()
    env.game.repository = scores
    for _ in range(3):
        env.reset(options={"cards": ["7S", "4S", "8S", "6S", "2S"]})
    assert list(scores) == []
    env.step([0, 0] if kind is HighOrLowEnvV1 else 0)
    if kind is HighOrLowEnvV1:
        assert env.step([0, 100])[2]
    env.reset(options={"cards": ["7S", "4S", "8S", "6S"]})
    assert len(list(scores)) == 1


@pytest.mark.parametrize("kind", KINDS)
def test_stacked_cards_last_one_episode(kind):
    env, twin = kind(), kind()
    env.reset(seed=1, options={"cards": ["7S", "4S", "8S", "6S"]})
    assert "7S" in repr(env.game)
    twin.reset(seed=1)
    assert numpy.array_equal(openings(env), openings(twin))


def test_a_game_with_stakes_pays_in_logarithms_and_ends_when_broke():
    env = HighOrLowEnvV1(reward="log", rounds=3)
    env.reset(options={"cards": ["7S", "KS"]})
    observation, reward, terminated, *_ = env.step([1, 50])
    assert (list(observation), reward, terminated) == ([11, 1000, 2], math.log(2), False)
    with pytest.raises(NoMoreCardsError):
        env.step([1, 100])
    env.game.stack(["2S"])
    observation, reward, terminated, *_ = env.step([1, 100])
    assert (list(observation), terminated) == ([0, 0, 1], True)
    assert reward == pytest.approx(math.log(1 / 1000))
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step([1, 100])


@pytest.mark.parametrize("action", [1, None, "10", [1], [2, 0], [1, 101], [1, 0.5], [[1], 2]])
def test_a_bad_guess_or_stake_is_refused(action):
    env = HighOrLowEnvV1()
    env.reset(seed=1)
    with pytest.raises(InvalidArgumentError, match="a stake of 0 to 100"):
        env.step(action)


@pytest.mark.parametrize("kind", KINDS)
def test_an_unknown_option_of_reset_is_refused(kind):
    with pytest.raises(InvalidArgumentError, match="'cards'"):
        kind().reset(options={"card": 1})


def test_every_card_has_its_own_picture():
    env, frames = HighOrLowEnvV1(suits=4, render_mode="rgb_array"), set()
    for card in Card.all():
        env.reset(options={"cards": [card]})
        frames.add(env.render().tobytes())
    assert len(frames) == 52


def test_the_longest_hand_and_the_greatest_balance_fit_the_picture():
    hand = StickOrTwistEnvV1(render_mode="rgb_array")
    hand.reset(
        options={"cards": ["2S", "KS", "2H", "QS", "2D", "2C", "3S", "3H", "3D", "KH", "KD"]}
    )
    while not hand.step(1)[2]:
        pass
    purse = HighOrLowEnvV1(starting_balance=987_654_321_000_000, render_mode="rgb_array")
    purse.reset()
    assert len(hand.game.player_cards) == 8
    for frame in hand.render(), purse.render():
        assert frame.shape == (272, 496, 3)
        assert (frame[:, -8:] == frame[0, 0]).all()
