import json
import random
import re

import pytest
from cardgames import (
    GAMES,
    BadFormatError,
    CardGamesError,
    Game,
    HighOrLow,
    InvalidArgumentError,
    NotAvailableError,
    Scores,
)


def moves_to_the_end(game, chooser):
    """Plays at random from a clear table, and yields before each move."""
    yield
    game.run(game.ALL_COMMANDS[0])
    while game.is_running:
        yield
        game.run(chooser.choice([each for each in game.commands if each != "exit"]), 100)


def finished_game(name, phrase, chooser):
    """What the player noted before it, and its game_over event."""
    game, events = Game.new(name, fair=True), []
    commitment, game.phrase = game.commitment, phrase
    game.listen(events.append)
    for _ in moves_to_the_end(game, chooser):
        pass
    return commitment, next(event for event in events if event.kind == "game_over")


@pytest.mark.parametrize("name", GAMES)
def test_the_manuals_plain_python_confirms_a_thousand_games(name, checkout):
    manual, chooser = {}, random.Random(3)
    page = (checkout / "docs/fair-deal.md").read_text()
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], manual)
    check, refused = manual["check"], 0
    for _ in range(1000):
        phrase = chooser.choice(["", "lucky", "Zoë has 7H", "a:1"])
        commitment, over = finished_game(name, phrase, chooser)
        assert check(over.history, commitment, phrase), over.history
        refused += not check(over.history, commitment, phrase + "!")
    assert refused > 900  # another phrase may deal a very short game's cards too


@pytest.mark.parametrize("name", GAMES)
def test_the_players_check_refuses_any_change(name):
    commitment, over = finished_game(name, "lucky", random.Random(1))
    noted = {"history": over.history, "commitment": commitment, "phrase": "lucky"}
    assert Game.verify(**noted).proof == "checked"
    card = re.search(r"\b(10|[2-9JQKA])[CDHS]\b", over.history)[0]
    for changed in [
        {"phrase": ""},
        {"commitment": commitment[::-1]},
        {"history": over.history.replace(over.key, over.key[::-1])},
        {"history": over.history.replace(f" {card}", " 3S" if card == "2S" else " 2S", 1)},
        {"history": "".join(over.history.splitlines(keepends=True)[:-2])},
    ]:
        with pytest.raises(BadFormatError):
            Game.verify(**noted | changed)


@pytest.mark.parametrize("name", GAMES)
def test_nothing_but_a_save_shows_the_key_before_the_end(name):
    def everything():
        shown = [repr(game), game._repr_html_(), game.history, repr(events), repr(game.unsaved)]
        shown += [json.dumps([game.state, game.labels, *(event.as_dict() for event in events)])]
        shown += [game.clone(fresh=True).save(), repr(game.repository.records())]
        with pytest.raises(CardGamesError) as refused:
            game.undo()
        return " ".join([*map(str, shown), repr(refused.value)])

    game, events, chooser = Game.new(name, fair=True, scores=Scores()), [], random.Random(2)
    game.listen(events.append)
    for _ in range(20):
        commitment = game.commitment
        seen = " ".join(everything() for _ in moves_to_the_end(game, chooser))
        (key,) = [event.key for event in events if event.key]
        assert (key in seen, commitment in seen) == (False, True)
        assert game.repository.records()[-1].id == commitment[:32]
        events.clear()
        game.clear_table()


def test_a_fair_table_takes_a_phrase_only_while_clear_and_no_other_cards():
    game = HighOrLow(fair=True)
    game.phrase = "lucky"
    assert game.state["fair"] == {"commitment": game.commitment, "phrase": "lucky", "key": None}
    game.begin()
    with pytest.raises(NotAvailableError):
        game.phrase = "late"
    with pytest.raises(NotAvailableError):
        game.seed(1)
    with pytest.raises(InvalidArgumentError, match="no seed"):
        HighOrLow(fair=True, seed=1)
