import dataclasses
import traceback

import pytest
from cardgames import (
    BetValidator,
    Deck,
    HighOrLow,
    InCallbackError,
    InvalidArgumentError,
    Phase,
    Scores,
    StickOrTwist,
)

BEGIN = ["game_started", "card_dealt", "phase_changed"]


def raising(error):
    def bad_listener(event):
        raise error

    return bad_listener


def test_events_are_frozen_and_outlive_their_game():
    game, events = HighOrLow(cards=["7S"]), []
    game.listen(events.append)
    game.begin()
    del game
    assert repr(events[1]) == "Event(kind='card_dealt', place='left', card=Card('7S'))"
    with pytest.raises(dataclasses.FrozenInstanceError):
        events[1].card = None


def test_each_event_reaches_every_listener_before_the_next_is_sent():
    game, heard = HighOrLow(), []
    game.listen(lambda event: heard.append((1, event.kind)))
    game.listen(lambda event: heard.append((2, event.kind)))
    game.begin()
    assert heard == [(listener, kind) for kind in BEGIN for listener in (1, 2)]


def test_a_listener_added_during_a_command_first_hears_the_next_one():
    game, late = HighOrLow(), []

    @game.listen
    def recruit(event):
        game.unlisten(recruit)
        game.listen(late.append)

    game.begin()
    assert late == []
    game.bet(10)
    assert [event.kind for event in late] == ["bet_placed", "phase_changed"]


def test_a_listener_removed_during_an_event_hears_nothing_more():
    game, heard = HighOrLow(), []
    game.listen(lambda event: event.card and game.unlisten(heard.append))
    game.listen(heard.append)
    game.begin()
    assert [event.kind for event in heard] == ["game_started"]
    with pytest.raises(InvalidArgumentError, match="not listening"):
        game.unlisten(heard.append)


def test_a_listener_sees_the_finished_command_and_cannot_send_another():
    game, phases = HighOrLow(), []

    @game.listen
    def meddle(event):
        phases.append(game.phase)
        game.exit()

    with pytest.raises(InCallbackError):
        game.begin()
    assert phases == [Phase.BETTING] * 3
    assert game.phase is Phase.BETTING


@pytest.mark.parametrize("kind", [ValueError, InvalidArgumentError, KeyboardInterrupt, SystemExit])
@pytest.mark.parametrize(
    ("make", "act"),
    [
        (HighOrLow, HighOrLow.begin),
        (StickOrTwist, StickOrTwist.start),
        (Deck, Deck.draw),
        (BetValidator, lambda validator: validator.check("15", 500)),
        (Scores, lambda scores: scores.add_high_score(10)),
    ],
)
def test_what_a_listener_raises_reaches_the_caller_with_its_traceback(make, act, kind):
    handle, error = make(), kind("mine")
    handle.listen(raising(error))
    with pytest.raises(kind) as caught:
        act(handle)
    assert caught.value is error
    assert traceback.extract_tb(error.__traceback__)[-1].name == "bad_listener"


def test_the_command_and_the_other_listeners_are_unharmed_by_one_that_raises():
    game, heard = HighOrLow(), []
    bad = game.listen(lambda event: {}[event.kind])
    game.listen(heard.append)
    with pytest.raises(KeyError, match="game_started"):
        game.begin()
    assert [event.kind for event in heard] == BEGIN
    game.unlisten(bad)
    game.bet(10)
    assert game.phase is Phase.GUESSING


@pytest.mark.parametrize("moment", BEGIN)
def test_no_other_exception_hides_a_keyboard_interrupt(moment):
    game = HighOrLow()
    game.listen(raising(ValueError()))
    game.listen(lambda event: event.kind == moment and raising(KeyboardInterrupt())(event))
    game.listen(raising(ValueError()))
    with pytest.raises(KeyboardInterrupt):
        game.begin()


def test_a_repositorys_listener_that_raises_does_not_make_the_game_store_twice():
    scores = Scores()
    scores.listen(raising(ValueError()))
    game = HighOrLow(scores=scores)
    game.begin()
    with pytest.raises(ValueError):
        game.exit()
    game.close()
    assert (game.unsaved, scores.summary().count) == ((), 1)


@pytest.mark.parametrize("hashable", [True, False])
def test_removing_a_listener_compares_it_with_no_others(hashable):
    class Counted:
        comparisons = 0
        __hash__ = object.__hash__ if hashable else None

        def __eq__(self, other):
            Counted.comparisons += 1
            return self is other

        def __call__(self, event):
            raise AssertionError("a removed listener heard an event")

    game = HighOrLow()
    for listener in reversed([game.listen(Counted()) for _ in range(1000)]):
        game.unlisten(listener)
    game.begin()
    assert Counted.comparisons == 0


def test_unlisten_undoes_the_earliest_listen_of_an_equal_listener():
    @dataclasses.dataclass
    class Named:
        name: str

        def __call__(self, event):
            heard.append(self.name)

    deck, heard, twice = Deck(), [], Named("twice")
    for listener in [twice, Named("once"), twice, Named("twin")]:
        deck.listen(listener)
    deck.unlisten(twice)
    deck.unlisten(Named("twin"))
    deck.draw()
    assert heard == ["once", "twice"]
