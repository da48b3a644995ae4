"""One code path for every game. A new game or option is covered here without a new test."""

import pickle
import random

import pytest
from cardgames import (
    GAMES,
    BadFormatError,
    Card,
    Command,
    Game,
    HighOrLow,
    InvalidArgumentError,
    InvalidBetError,
    NotAvailableError,
    Scores,
    Sentence,
    StickOrTwist,
    _game,
)

every_game = pytest.mark.parametrize("name", GAMES)
EVERY_OPTION = [(name, option) for name in GAMES for option in Game.new(name).options]


def move(game, pick):
    """Makes a random move that leaves the table standing. False means that there is none."""
    moves = [
        each for each in game.commands if each not in {"reset", "play_again", "scores", "exit"}
    ]
    if moves:
        game.run(pick(moves), 10)
    return bool(moves)


def table_of(game):
    return game.phase, game.places, game.figures, game.prompt, game.say("result")


def test_new_and_load_pick_the_class():
    for name, kind in [("high-or-low", HighOrLow), ("stick-or-twist", StickOrTwist)]:
        game = Game.new(name)
        assert (type(game), type(Game.load(game.save()))) == (kind, kind)
        assert (game.name, game.title) == (name, GAMES[name])
    with pytest.raises(InvalidArgumentError, match="'poker' is not one of: high-or-low, stick"):
        Game.new("poker")
    with pytest.raises(BadFormatError, match="Stick or Twist, not a HighOrLow"):
        HighOrLow.load(StickOrTwist().save())


@every_game
def test_a_game_with_no_class_of_its_own_plays_shows_and_pickles(name, monkeypatch):
    typed = Game.new(name, seed=7)
    monkeypatch.setattr(_game, "_CLASSES", {})
    plain = Game.new(name, seed=7)
    for game in (typed, plain):
        pick = random.Random(1).choice
        move(game, pick), move(game, pick)
    twin = pickle.loads(pickle.dumps(plain))
    assert (type(twin), twin.ALL_COMMANDS) == (Game, typed.ALL_COMMANDS)
    assert table_of(twin) == table_of(typed)
    first = next(iter(twin.places.values()))[0]
    assert str(first) in repr(twin) and first.label in twin._repr_html_()


def test_the_table_is_places_and_figures():
    game = Game.new("high-or-low", cards=["7S"])
    game.run("begin")
    game.run("bet", 20)
    assert game.places == {"left": (Card("7S"),), "right": (None,)}
    assert (game.figures, game.is_running) == ({"balance": 500, "bet": 20}, True)
    assert game.hint().win_probability == pytest.approx({"higher": 7 / 12, "lower": 5 / 12})


@pytest.mark.parametrize(("bet", "verdict"), [(-(10**30), "not_positive"), ("ten", "not_integer")])
def test_run_refuses_a_bet_with_its_verdict(bet, verdict):
    game = Game.new("high-or-low")
    game.run("begin")
    with pytest.raises(InvalidBetError) as caught:
        game.run("bet", bet)
    assert (caught.value.verdict, str(caught.value)) == (verdict, game.say("verdict"))


@pytest.mark.parametrize(("name", "key"), EVERY_OPTION)
def test_every_option_can_be_given_by_name_and_survives_a_save(name, key):
    option = Game.new(name).options[key]
    assert option.value == option.default == option.suggestions[0]
    other = option.suggestions[1]
    game = Game.load(Game.new(name, **{key: other}).save())
    assert (game.options[key].value, bool(game.rules)) == (other, True)
    game.set_option(key, None)
    assert game.rules == ""
    with pytest.raises(InvalidArgumentError) as caught:
        game.set_option(key, "max-bet")
    assert str(caught.value) == f'{key} must be {option.allowed}, not "max-bet"'


def test_options_are_set_in_the_tables_order_and_take_the_programs_names_and_text():
    game = Game.new("high-or-low", **{"min-bet": "1000", "balance": 5000, "Ties": "PUSH"})
    assert (game.min_bet, game.starting_balance, game.ties) == (1000, 5000, "push")


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"limit": 10}, "no option 'limit'. Choose from: suits, .*starting_balance, min_bet"),
        ({"balance": 100, "starting_balance": 200}, "given twice"),
        ({"min_bet": 100, "max_bet": 50}, "max_bet must be .*min_bet"),
        ({"payout": 10**5000}, "payout must be"),
    ],
)
def test_a_refusal_uses_pythons_names(options, complaint):
    with pytest.raises(InvalidArgumentError, match=complaint):
        Game.new("high-or-low", **options)


@every_game
@pytest.mark.parametrize("seed", range(10))
def test_undo_gives_back_each_earlier_table_and_a_replay_gives_the_same_events(name, seed):
    game, events, tables = Game.new(name, seed=seed, keep_history=True), [], []
    listener, pick = game.listen(events.append), random.Random(seed).choice
    while len(tables) < 30:
        before = table_of(game)
        if not move(game, pick):
            break
        tables.append(before)
    game.unlisten(listener)

    replay, replayed = Game.replay(game.history), []
    replay.listen(replayed.append)
    assert len(list(iter(replay.replay_move, None))) == len(tables)
    assert (type(replay), replayed) == (type(game), events)

    game = pickle.loads(pickle.dumps(game))
    while game.can_undo:
        game.undo()
        assert table_of(game) == tables.pop()
    assert tables == []


def test_undo_tells_listeners_and_says_why_it_cannot():
    game, kinds = HighOrLow(), []
    game.begin()
    assert game.history is None
    with pytest.raises(NotAvailableError, match="keep_history"):
        game.undo()
    game = HighOrLow(keep_history=True, scores=Scores())
    game.begin()
    with pytest.raises(NotAvailableError, match="repository"):
        game.undo()
    game.repository = None
    game.listen(lambda event: kinds.append(event.kind))
    game.undo()
    assert kinds == ["move_undone", "phase_changed"]


def test_an_edited_history_is_refused_by_line():
    game = HighOrLow(cards=["7S", "KS"], keep_history=True)
    game.begin()
    game.bet(100)
    lines = game.history.replace("100", "900").splitlines()
    with pytest.raises(BadFormatError) as caught:
        Game.replay("\n".join(lines) + "\n")
    assert "900" in lines[caught.value.line - 1]


def test_a_round_is_told_in_words_and_keys_after_loading_too():
    game = HighOrLow(cards=["7S", "KS"])
    game.begin()
    assert (game.guess, game.outcome, game.change, game.pays) == (None, None, 0, {})
    game.bet(100)
    game.higher()
    assert (game.guess, game.outcome, game.change) == (Command.HIGHER, "won", 200)
    assert "You win $200" in game.say("result")
    assert Sentence("you_win", 200, 0) in game.sentences("result")
    assert Game.load(game.save()).sentences("result") == game.sentences("result")
    game.exit()
    assert game.reason == "exit"


@pytest.mark.parametrize(("way_out", "phase"), [("leave", "exited"), ("clear_table", "opening")])
def test_an_abandoned_hand_counts_for_nobody(way_out, phase):
    game = StickOrTwist(cards=["7H", "4C", "8D", "6S"], scores=Scores())
    game.start()
    getattr(game, way_out)()
    assert (game.phase, game.repository.records()) == (phase, [])
