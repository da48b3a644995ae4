"""Nothing awaits a callback, so one that needs awaiting is refused and never passes for done."""

import asyncio
import functools

import pytest
from cardgames import HighOrLow, Record, Scores, UnsavedScoreWarning

pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")


async def coroutine(*_):
    pass


async def async_generator(*_):
    yield


def generator(*_):
    yield


class AsyncCallable:
    async def __call__(self, *_):
        pass


def with_a_record():
    scores = Scores()
    scores.add_high_score(10)
    return scores


def listen_and_play(listener):
    game = HighOrLow()
    game.listen(listener)
    game.begin()


NEVER_RUN = [coroutine, async_generator, generator, AsyncCallable(), functools.partial(coroutine)]
USES = [
    listen_and_play,
    lambda visitor: with_a_record().visit(visitor),
    lambda progress: HighOrLow().simulate(10**12, threads=1, progress=progress),
]


@pytest.mark.parametrize("function", NEVER_RUN)
@pytest.mark.parametrize("use", USES)
def test_a_callback_whose_body_would_not_run_is_refused_when_given(use, function):
    with pytest.raises(TypeError, match="cannot be"):
        use(function)


@pytest.mark.parametrize("use", USES)
def test_a_callback_that_returns_a_coroutine_fails(use):
    with pytest.raises(TypeError, match="returned an awaitable"):
        use(lambda *_: coroutine())


@pytest.mark.parametrize("method", ["add", "records", "add_all", "prepare"])
def test_a_repository_with_an_async_method_is_refused_when_given(ledger, method):
    setattr(ledger, method, coroutine)
    with pytest.raises(TypeError, match=rf"{method}\(\) cannot be async"):
        Scores.custom(ledger)


def test_a_repository_may_yield_its_records(ledger):
    def records():
        yield Record.high_score(70)

    ledger.records = records
    assert Scores.custom(ledger).summary().highest == 70


def test_a_score_whose_add_returns_an_awaitable_stays_unsaved(ledger):
    ledger.add = lambda record: coroutine()
    game, kinds = HighOrLow(scores=Scores.custom(ledger)), []
    game.listen(lambda event: kinds.append(event.kind))
    game.begin()
    with pytest.warns(UnsavedScoreWarning), pytest.raises(TypeError, match="awaitable"):
        game.exit()
    assert ("score_recorded" in kinds, len(game.unsaved)) == (False, 1)


def test_a_listener_may_start_a_task():
    async def play():
        queue = asyncio.Queue()
        listen_and_play(lambda event: asyncio.create_task(queue.put(event.kind)))
        return await queue.get()

    assert asyncio.run(play()) == "game_started"
