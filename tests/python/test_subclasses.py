"""Subclasses written for release 1.0.0, which knew none of the names added since."""

import pickle
import warnings

import pytest
from cardgames import Command, HighOrLow, InvalidArgumentError, Scores, StickOrTwist

RELEASED_NAMES = """
    ALL_COMMANDS balance begin bet clone close commands describe exit higher hint left listen
    load lower next odds open_bet payout phase prompt rank_odds repository reset right run save
    seed simulate source stack starting_balance store_scores suits take_unsaved ties unlisten
    unsaved
"""


class Casino(HighOrLow):
    pass


class Table(StickOrTwist):
    pass


SETTINGS = [
    (Casino, "player", "Ada"),
    (Casino, "station", "bar"),
    (Casino, "practice", True),
    (Casino, "min_bet", 50),
    (Casino, "max_bet", 200),
    (Casino, "house_edge", 2),
    (Table, "computer_draws", "to-17"),
]


@pytest.mark.parametrize(("kind", "name", "valid"), SETTINGS)
def test_a_subclass_keeps_its_own_attribute_and_is_told_that_the_game_ignores_it(kind, name, valid):
    game = kind()
    before, default = game.save(), getattr(game, name)
    with pytest.warns(RuntimeWarning, match=f"ignores {kind.__name__}'s own {name}") as told:
        for value in valid, ["anything"]:
            setattr(game, name, value)
            assert getattr(game, name) == getattr(pickle.loads(pickle.dumps(game)), name) == value
    assert [warning.filename for warning in told] == [__file__]
    assert game.save() == before
    delattr(game, name)
    assert getattr(game, name) == default


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("kind", "name", "valid"), SETTINGS)
def test_each_way_that_the_warning_offers_works(kind, name, valid):
    base = kind.__base__
    slotted, quiet = type("S", (base,), {"__slots__": ()})(), type("Q", (base,), {name: None})()
    for game in slotted, quiet:
        setattr(game, name, valid)
    read = getattr(base, name).fget
    assert read(kind(**{name: valid})) == read(slotted) == valid != read(quiet)


def test_a_subclass_may_use_any_name_that_the_release_left_free():
    released = RELEASED_NAMES.split()
    added = [name for name in dir(HighOrLow) if name[0] != "_" and name not in released]
    scores = Scores()
    with Casino(cards=["7S", "KS"], scores=scores) as game, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for name in added:
            setattr(game, name, ...)
        game.payout = 3
        game.begin()
        game.run("bet", 100)
        game.run(game.hint().best)
        assert repr(game) == "<Casino revealed: 7S KS, balance $800>"
    assert {getattr(game, name) for name in added} == {...}
    assert [record.value for record in scores.records()] == [800]


def test_run_goes_through_a_subclass_s_bet_and_keeps_to_its_commands():
    class Careful(HighOrLow):
        ALL_COMMANDS = tuple(each for each in HighOrLow.ALL_COMMANDS if each != "begin")

        def bet(self, amount):
            super().bet(min(amount, 50))

    game = Careful(cards=["2S"])
    with pytest.raises(InvalidArgumentError, match="not one of"):
        game.run("begin")
    game.begin()
    game.run("bet", 500)
    assert game.open_bet == 50
    assert game.hint().win_probability == {Command.HIGHER: 1, Command.LOWER: 0}
