import copy
import pickle

import pytest
from cardgames import (
    BadFormatError,
    Deck,
    HighOrLow,
    InvalidBetError,
    Scores,
    Source,
    StickOrTwist,
    UnsavedScoreWarning,
    Verdict,
)

COPIERS = {
    "clone": lambda original: original.clone(),
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda original: pickle.loads(pickle.dumps(original)),
    "oldest pickle": lambda original: pickle.loads(pickle.dumps(original, protocol=0)),
    "save": lambda original: type(original).load(original.save()),
}


class Named(HighOrLow):
    def __init__(self, names):
        super().__init__(seed=1)
        self.names = names


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize(
    ("kind", "act"), [(HighOrLow, "begin"), (StickOrTwist, "start"), (Deck, "draw")]
)
def test_a_copy_deals_the_same_future_on_its_own_and_tells_nobody(kind, act, copier):
    original, events = kind(seed=5), []
    original.listen(events.append)
    twin = COPIERS[copier](original)
    getattr(twin, act)()
    assert twin.save() != original.save()
    assert events == []
    getattr(original, act)()
    assert twin.save() == original.save()


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_cannot_touch_the_real_scores(copier):
    game = HighOrLow(scores=Scores())
    game.begin()
    COPIERS[copier](game).exit()
    assert game.repository.records() == []


def test_a_fresh_clone_has_the_table_but_not_the_future():
    game = HighOrLow(cards=["7S", "KS"])
    game.begin()
    twin = game.clone(fresh=True)
    assert (twin.left, twin.source) == (game.left, Source.UNSEEDED)


def test_a_pickle_carries_unsaved_scores_and_a_clone_does_not():
    game = HighOrLow(scores=Scores.open("missing/scores.txt"))
    game.begin()
    with pytest.warns(UnsavedScoreWarning):
        game.exit()
    assert copy.deepcopy(game).unsaved == ()
    twin = pickle.loads(pickle.dumps(game))
    twin.repository = Scores()
    twin.store_scores()
    assert twin.repository.records() == list(game.unsaved) != []


@pytest.mark.parametrize("copier", ["deepcopy", "pickle"])
def test_a_subclass_keeps_its_type_and_attributes(copier):
    original = Named(["Ada"])
    twin = COPIERS[copier](original)
    assert (type(twin), twin.names) == (Named, ["Ada"])
    assert twin.names is not original.names


@pytest.mark.parametrize("text", ["", "\ud800", Deck().save(), HighOrLow().save() + "\0x"])
def test_text_that_is_not_a_save_of_this_game_is_refused(text):
    with pytest.raises(BadFormatError):
        HighOrLow.load(text)


def test_a_repository_refuses_to_be_copied():
    with pytest.raises(TypeError, match="cannot pickle or copy"):
        copy.deepcopy(Scores())


def test_a_refused_bet_can_cross_between_processes():
    error = pickle.loads(pickle.dumps(InvalidBetError(Verdict.EMPTY)))
    assert error.verdict is Verdict.EMPTY
