import contextlib
import inspect
import itertools
import random

import cardgames
import numpy
import pytest
from cardgames import (
    BetValidator,
    CardGamesError,
    Deck,
    HighOrLow,
    InvalidArgumentError,
    NotAvailableError,
    Policy,
    Record,
    Scores,
    StickOrTwist,
    _native,
)


class LyingIndex:
    def __index__(self):
        return "ten"


def closed_scores():
    with Scores() as scores:
        return scores


def begun():
    game = HighOrLow(seed=1, scores=Scores())
    game.begin()
    return game


MAKERS = [
    begun,
    StickOrTwist,
    Deck,
    BetValidator,
    Scores,
    closed_scores,
    Policy,
    lambda: cardgames.House({}),
    cardgames.Card.random,
    lambda: HighOrLow().simulate(1),
]
JUNK = [None, True, 10.0, float("nan"), -1, 0, 1, 2**64, -(2**63) - 1, 10**5000, LyingIndex()]
JUNK += ["", "a\0b", "\ud800", b"\xff\0", [None], [[]], {(None, 1): 2}, object(), Record.win]


@pytest.mark.parametrize("bet", [True, 10.0, None, b"10", numpy.float64(10), numpy.True_])
def test_a_bet_of_the_wrong_type_is_a_type_error(bet):
    game = begun()
    with pytest.raises(TypeError):
        game.bet(bet)
    assert game.phase == "betting"


@pytest.mark.parametrize(
    "options",
    [
        {"seed": True},
        {"payout": 2.0},
        {"ties": 1},
        {"cards": "7S"},
        {"cards": [7]},
        {"scores": "f"},
    ],
)
def test_an_option_of_the_wrong_type_is_a_type_error(options):
    with pytest.raises(TypeError, match="expected"):
        HighOrLow(**options)


def test_numpy_integers_are_integers():
    game = HighOrLow(seed=numpy.uint64(2**64 - 1), payout=numpy.int8(3))
    game.begin()
    game.bet(numpy.int64(20))
    assert (game.open_bet, game.payout) == (20, 3)


def test_a_path_with_a_nul_is_refused_and_not_cut_short():
    with pytest.raises(InvalidArgumentError, match="NUL"):
        Scores.open("scores.txt\0.db")


def test_a_closed_game_can_be_read_and_closed_again_but_not_played():
    game = begun()
    game.close()
    game.close()
    with pytest.raises(NotAvailableError):
        game.bet(10)
    assert (game.balance, game.repository.summary().count) == (500, 1)


def test_an_object_that_skipped_or_repeats_its_init_raises():
    with pytest.raises(TypeError, match="never initialised"):
        HighOrLow.__new__(HighOrLow).begin()
    with pytest.raises(TypeError, match="initialised again"):
        begun().__init__()


def test_one_type_of_handle_cannot_pass_for_another():
    with pytest.raises(TypeError, match="expected a StickOrTwist"):
        StickOrTwist.start(HighOrLow())
    game = HighOrLow()
    game.__class__ = StickOrTwist
    with pytest.raises(TypeError, match="expected a StickOrTwist"):
        game.start()


@pytest.mark.parametrize(
    "call",
    [
        "deck = Deck(); deck.listen(again); deck.draw()",
        "Scores.open('s.txt').visit(again)",
        "Scores.open('s.db').visit(again)",
        "HighOrLow().simulate(1, progress=again)",
    ],
)
def test_callbacks_that_recurse_without_end_raise(run_script, call):
    output = run_script(f"""
        from cardgames import Deck, HighOrLow, Scores

        def again(*_):
            {call}

        Scores.open("s.txt").add_win("player")
        Scores.open("s.db").add_win("player")
        try:
            again()
        except RecursionError:
            print("raised")
    """)
    assert output == "raised\n"


def test_every_error_shares_one_base():
    errors = [getattr(cardgames, name) for name in cardgames.__all__ if name.endswith("Error")]
    assert len(errors) > 10
    assert all(issubclass(error, CardGamesError) for error in errors)


def calls_with_junk(make):
    """Each public method or setter, with junk in each place and a plausible 1 in the others."""
    kind = type(make())
    for name in dir(kind):
        member = inspect.getattr_static(kind, name)
        if name.startswith("_") or (kind is Policy and name == "get"):
            continue
        if isinstance(member, property) and member.fset:
            for junk in JUNK:
                yield member.fset, (make(), junk), {}
        elif callable(getattr(kind, name)):
            parameters = inspect.signature(getattr(make(), name)).parameters.values()
            named = [each for each in parameters if each.kind is not each.VAR_POSITIONAL]
            usual = {e.name: 1 for e in named if e.default is e.empty or e.name == "games"}
            for parameter, junk in itertools.product(named, JUNK):
                if not (parameter.name == "games" and junk is None):
                    yield getattr(make(), name), (), usual | {parameter.name: junk}


@pytest.mark.parametrize("make", MAKERS[:6] + MAKERS[7:])
def test_junk_in_any_public_call_works_or_raises_a_fitting_error(make):
    refused = 0
    for function, arguments, keywords in calls_with_junk(make):
        try:
            function(*arguments, **keywords)
        except (CardGamesError, TypeError):
            refused += 1
    assert refused >= len(JUNK)


def test_junk_given_straight_to_the_native_module_cannot_crash_it():
    def filled(constructor):
        handle = _native.Handle()
        constructor(handle)
        return handle

    pick = random.Random(1).choice
    constructors = [_native.cg_policy_new, _native.cg_records_new]
    worked = set()
    for name in filter(lambda name: name.startswith("cg_"), dir(_native)):
        handles = [make() for make in MAKERS[:6]] + [filled(each) for each in constructors]
        handles += [_native.Handle(), MAKERS[-1]()._handle]
        for _ in range(1500):
            arguments = [pick(pick([handles, JUNK, [1, b"x"]])) for _ in range(pick(range(5)))]
            with contextlib.suppress(CardGamesError, TypeError):
                getattr(_native, name)(*arguments)
                worked.add(name)
    assert len(worked) > 80
