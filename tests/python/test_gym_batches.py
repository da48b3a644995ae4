import array
import copy
import itertools
import math

import cardgames.gym
import gymnasium
import numpy
import pytest
from cardgames import CardGamesError, HighOrLow, InvalidArgumentError, Rank, StickOrTwist, _native

STICK_OR_TWIST, HIGH_OR_LOW = NAMES = ["cardgames/StickOrTwist-v1", "cardgames/HighOrLow-v1"]


def played(envs, act, steps, seed=1):
    """Each step's results, and which of its games were played and not only reset."""
    observations, _ = envs.reset(seed=seed)
    playing = numpy.ones(envs.num_envs, bool)
    for _ in range(steps):
        observations, rewards, terminated, truncated, _ = envs.step(act(observations))
        assert not (truncated.any() or rewards[~playing].any() or terminated[~playing].any())
        yield observations, rewards, terminated, playing
        playing = ~terminated


def best_guess_at(percents):
    def act(observations):
        ranks = observations[:, 0].astype(int)
        return numpy.stack([ranks <= 6, numpy.broadcast_to(percents, 13)[ranks]], axis=1)

    return act


def assert_mean_is(expected, values):
    assert abs(values.mean() - expected) < 4 * values.std() / math.sqrt(len(values))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"computer_opening_cards": 1},
        {"computer_draws": "to-17"},
        {"computer_draws": "until-level", "computer_opening_cards": 1},
    ],
)
def test_mean_rewards_of_hands_agree_with_the_exact_odds(options):
    envs = gymnasium.make_vec(STICK_OR_TWIST, 500, **options)
    player, computer = numpy.indices((32, 32))
    chart = (player < 17) & (player <= computer + 2)
    steps = played(envs, lambda totals: chart[totals[:, 0], totals[:, 1]], 4000)
    rewards = numpy.concatenate([rewards[ended] for _, rewards, ended, _ in steps])
    assert_mean_is(2 * StickOrTwist(**options).odds(chart).win_probability - 1, rewards)


@pytest.mark.parametrize(
    "options",
    [{}, {"suits": 4, "ties": "push", "payout": 1}, {"suits": 4, "house_edge": 2}, {"payout": 7}],
)
def test_mean_rewards_of_rounds_agree_with_the_exact_odds(options):
    options |= {"max_bet": 100, "starting_balance": 100_000}
    envs = gymnasium.make_vec(HIGH_OR_LOW, 1000, **options)
    steps = played(envs, best_guess_at(100), 500)
    rewards = numpy.concatenate([rewards[playing] for _, rewards, _, playing in steps])
    assert_mean_is(100 * HighOrLow(**options).odds(stake=100).expected_return, rewards)


def test_whole_games_end_as_the_simulators_do_with_the_same_stake_for_each_rank():
    rules, percents = {"suits": 4, "payout": 1, "min_bet": 50}, abs(numpy.arange(13) - 6) * 16
    envs = gymnasium.make_vec(HIGH_OR_LOW, 50_000, rounds=5, reward="log", **rules)
    growth, running = numpy.zeros(envs.num_envs), True
    for _, rewards, ended, _ in played(envs, best_guess_at(percents), 5):
        growth += rewards * running
        running &= ~ended
    assert not running.any()
    sample = HighOrLow(**rules).sample(percent_by_rank=percents, rounds=5, seed=1)
    assert_mean_is(numpy.log(numpy.clip(sample["final_balance"], 1, None) / 500).mean(), growth)


@pytest.mark.parametrize("reward", ["dollars", "log"])
def test_a_batch_steps_as_the_single_environment_does_with_the_same_cards(reward):
    options = {"rounds": 4, "reward": reward, "house_edge": 3, "min_bet": 20}
    envs, env = gymnasium.make_vec(HIGH_OR_LOW, **options), gymnasium.make(HIGH_OR_LOW, **options)
    envs.action_space.seed(1)
    for seed in range(100):
        steps, actions = [envs.reset(seed=seed)], []
        while len(steps) == 1 or not steps[-1][2][0]:
            actions.append(envs.action_space.sample())
            steps.append(envs.step(actions[-1]))
        cards = [list(Rank)[int(step[0][0, 0])].symbol + "S" for step in steps]
        assert env.reset(options={"cards": cards})[0].tolist() == steps[0][0][0].tolist()
        for action, (observations, rewards, ended, *_) in zip(actions, steps[1:], strict=True):
            observation, gain, terminated, *_ = env.step(action[0])
            assert (observation.tolist(), terminated) == (observations[0].tolist(), ended[0])
            assert gain == pytest.approx(rewards[0])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", NAMES)
def test_a_batch_keeps_the_vector_contract_under_gymnasiums_wrappers(name):
    native, sync = gymnasium.make_vec(name, 70), gymnasium.make_vec(name, 70, "sync")
    assert type(native).__name__ in cardgames.gym.__all__
    for space in "observation", "action", "single_observation", "single_action":
        assert getattr(native, f"{space}_space") == getattr(sync, f"{space}_space")
    assert native.metadata["autoreset_mode"] == sync.metadata["autoreset_mode"]
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(native)
    envs.action_space.seed(1)
    assert envs.reset(seed=1)[0].dtype == sync.reset(seed=1)[0].dtype
    for _ in range(30):
        actions = envs.action_space.sample()
        ours, theirs = envs.step(actions)[:4], sync.step(actions)[:4]
        assert ours[0] in envs.observation_space
        assert [(a.shape, a.dtype) for a in ours] == [(a.shape, a.dtype) for a in theirs]
    assert envs.episode_count > 35


@pytest.mark.parametrize("name", NAMES)
def test_a_seed_repeats_its_run_and_later_steps_leave_earlier_arrays_alone(name):
    def run(envs, seed, keep=lambda step: step):
        actions = numpy.ones(envs.action_space.shape, int)
        steps = [keep(step) for step in played(envs, lambda _: actions, 20, seed)]
        return [part.tolist() for step in steps for part in step]

    envs = gymnasium.make_vec(name, 100)
    assert run(envs, 1) == run(gymnasium.make_vec(name, 100), 1, copy.deepcopy) != run(envs, 2)
    assert run(envs, None) != run(envs, None)


@pytest.mark.parametrize("name", NAMES)
def test_actions_of_any_integer_type_or_layout_play_alike(name):
    def after(actions):
        envs.reset(seed=1)
        return envs.step(actions)[0].tolist()

    envs = gymnasium.make_vec(name, 50)
    plain = numpy.random.default_rng(1).integers(2, size=envs.action_space.shape)
    unaligned = numpy.frombuffer(b"\0" + plain.tobytes(), plain.dtype, offset=1)
    forms = [plain.astype(kind) for kind in (bool, "u1", "i4", ">i8", "u8")]
    forms += [plain.tolist(), plain.repeat(2, axis=0)[::2], numpy.asfortranarray(plain)]
    assert all(after(form) == after(plain) for form in [*forms, unaligned.reshape(plain.shape)])


@pytest.mark.parametrize("name", NAMES)
def test_bad_actions_are_refused_and_move_no_game(name):
    envs, twin = gymnasium.make_vec(name, 5), gymnasium.make_vec(name, 5)
    good = numpy.ones(envs.action_space.shape, int)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step(good)
    envs.reset(seed=1)
    twin.reset(seed=1)
    for actions in None, "11111", good * 0.5, good.astype(object), good.astype("M8[s]"):
        with pytest.raises(TypeError, match="integer"):
            envs.step(actions)
    for actions in 1, good[:4], good[:0], good[None], good.repeat(2, axis=0):
        with pytest.raises(InvalidArgumentError, match="shape"):
            envs.step(actions)
    for number in -1, 101, 2**32, -(2**63):
        actions = good.copy()
        actions.flat[-1] = number
        with pytest.raises(InvalidArgumentError, match=f"game 4 has {number}"):
            envs.step(actions)
    assert envs.step(good)[0].tolist() == twin.step(good)[0].tolist()


def test_no_array_given_straight_to_the_native_module_is_overrun():
    batch, settings = _native.Handle(), _native.Handle()
    _native.cg_batch_new(batch, HighOrLow(), 2, 1)
    _native.cg_batch_reset(batch, 1, bytearray(48))
    arrays = [None, bytes(48), memoryview(bytearray(49))[1:], numpy.zeros(12)[::2]]
    arrays += [bytearray(size) for size in (0, 2, 16, 32, 48)]
    worked = []
    for arguments in itertools.product(arrays, repeat=4):
        try:
            _native.cg_batch_step(batch, *arguments)
            worked.append([len(each) for each in arguments])
        except (CardGamesError, TypeError, ValueError, BufferError):
            pass
    assert worked == [[32, 48, 16, 2]]

    _native.cg_simulation_new(settings)
    _native.cg_simulation_set_games(settings, 3)
    column = array.array("q", [0] * 3)
    for columns in (column,) * 3, (column,) * 17, (column,) * 3 + (column[:2],), [column] * 4:
        with pytest.raises((InvalidArgumentError, TypeError)):
            _native.cg_game_sample(HighOrLow(), settings, columns, _native.Handle())
    column.append(0)  # would raise if a refused call still held it


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"num_envs": 0}, "num_envs must"),
        ({"num_envs": 2**40}, "num_envs must"),
        ({"rounds": 0}, "rounds must"),
        ({"reward": "cents"}, "'dollars' or 'log'"),
        ({"suits": 2}, "suits must"),
        ({"siuts": 4}, "no option 'siuts'"),
        ({"render_mode": "rgb_array"}, "sync"),
        ({"max_episode_steps": 5}, "never truncates.*sync"),
    ],
)
def test_a_bad_setting_is_named(options, cause):
    with pytest.raises(InvalidArgumentError, match=cause):
        gymnasium.make_vec(HIGH_OR_LOW, **options)


def test_what_a_batch_cannot_do_points_to_what_can():
    envs = gymnasium.make_vec(STICK_OR_TWIST, 2)
    with pytest.raises(InvalidArgumentError, match="sync"):
        envs.reset(options={"cards": ["AS"]})
    with pytest.raises(InvalidArgumentError, match=r"one seed.*sync"):
        envs.reset(seed=[1, 2])
    with pytest.raises(TypeError, match="sync"):
        copy.deepcopy(envs)
