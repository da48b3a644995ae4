import pickle

import pytest
from cardgames import HighOrLow, InvalidBetError, StickOrTwist


class Casino(HighOrLow):
    pass


class Table(StickOrTwist):
    pass


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [
        (Casino, "player", "Ada"),
        (Casino, "station", "bar"),
        (Casino, "practice", True),
        (Casino, "min_bet", 50),
        (Casino, "house_edge", 2),
        (Table, "computer_draws", "to-17"),
    ],
)
def test_a_setting_of_a_subclass_is_the_games(kind, name, value):
    game = kind()
    setattr(game, name, value)
    assert game.save() == kind(**{name: value}).save() != kind().save()


def test_a_subclass_obeys_its_limit_and_keeps_its_own_attributes():
    game = Casino()
    game.max_bet, game.croupier = 100, "Bo"
    game = pickle.loads(pickle.dumps(game))
    game.begin()
    with pytest.raises(InvalidBetError):
        game.bet(500)
    assert (type(game), game.croupier) == (Casino, "Bo")
