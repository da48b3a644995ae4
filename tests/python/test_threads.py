import os
import threading

import pytest
from cardgames import Deck, HighOrLow, InUseError, StickOrTwist


def test_a_game_in_the_middle_of_a_call_refuses_another_thread_and_later_accepts_it():
    game, outcomes = HighOrLow(), []

    def bet():
        try:
            outcomes.append(game.bet(10))
        except InUseError as error:
            outcomes.append(type(error))

    def bet_on_another_thread():
        thread = threading.Thread(target=bet)
        thread.start()
        thread.join()

    game.listen(lambda event: event.card and bet_on_another_thread())
    game.begin()
    bet_on_another_thread()
    assert (outcomes, game.open_bet) == ([InUseError, None], 10)


def test_threads_that_fight_over_one_game_record_each_hand_once(run_script):
    output = run_script("""
        import contextlib, pickle, sys
        from concurrent.futures import ThreadPoolExecutor
        from cardgames import InUseError, NotAvailableError, Scores, StickOrTwist

        game, overs = StickOrTwist(seed=1, scores=Scores()), []
        game.listen(lambda event: event.winner and overs.append(event))
        actions = [game.start, game.twist, game.stick, game.play_again, game.scores, game.__repr__]

        def play(_):
            while len(overs) < 300:
                for action in [*actions, lambda: pickle.loads(pickle.dumps(game))]:
                    with contextlib.suppress(InUseError, NotAvailableError):
                        action()

        sys.setswitchinterval(1e-5)
        with ThreadPoolExecutor(3) as pool:
            list(pool.map(play, range(3)))
        print(game.wins == game.repository.wins(), len(overs) == len(game.repository.records()))
    """)
    assert output == "True True\n"


@pytest.mark.parametrize(
    "scores", ["Scores()", "Scores.open('s.txt')", "Scores.open('s.db')", "Scores.custom(Slow())"]
)
def test_threads_share_a_repository_while_its_listeners_change(run_script, scores):
    output = run_script(f"""
        import time
        from concurrent.futures import ThreadPoolExecutor
        from cardgames import HighOrLow, Scores

        class Slow(list):
            def add(self, record):
                time.sleep(0.0001)  # gives up the GIL while the library holds its lock
                self.append(record)

            def records(self):
                return self

        scores, heard = {scores}, []
        scores.listen(heard.append)

        def play(_):
            listener = scores.listen(lambda event: scores.summary())
            with HighOrLow(scores=scores) as game:
                game.begin()
            scores.unlisten(listener)

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(play, range(100)))
        print(scores.summary().count, len(heard))
    """)
    assert output == "100 100\n"


def test_closing_a_repository_under_other_threads_stops_them_with_an_error(run_script):
    output = run_script("""
        from concurrent.futures import ThreadPoolExecutor
        from cardgames import Scores

        def read(scores):
            while True:
                scores.summary()

        errors = set()
        with ThreadPoolExecutor(2) as pool:
            for _ in range(50):
                with Scores.open("s.db") as scores:
                    readers = [pool.submit(read, scores) for _ in range(2)]
                    scores.add_high_score(10)
                errors |= {type(reader.exception()).__name__ for reader in readers}
        print(*errors)
    """)
    assert output == "ClosedError\n"


def test_the_interpreter_can_exit_while_daemon_threads_simulate(run_script):
    output = run_script("""
        import os, sys, threading, time
        from cardgames import HighOrLow

        class SlowToGo:
            def __del__(self, sleep=time.sleep, write=os.write):
                sleep(0.3)  # long enough for the run to ask for the GIL during shutdown
                write(1, b"survived")

        sys.lingering = SlowToGo()
        threading.stack_size(64 << 20)  # too big to be cached, so an ended thread's is unmapped
        for running in [threading.Event() for _ in range(3)]:
            options = {"games": 10**15, "threads": 2, "progress": lambda *_, e=running: e.set()}
            threading.Thread(target=HighOrLow().simulate, kwargs=options, daemon=True).start()
            assert running.wait(60)
    """)
    assert output == "survived"


@pytest.mark.parametrize("name", ["s.txt", "s.db"])
def test_a_process_pool_forked_while_a_thread_writes_can_use_the_repository(run_script, name):
    output = run_script(f"""
        import threading
        from concurrent.futures import ProcessPoolExecutor
        from cardgames import Scores

        def add_in_child(inherited):
            (scores if inherited else Scores.open({name!r})).add_win("computer")

        def keep_writing():
            while not done.is_set():
                scores.add_win("player")
                writing.set()

        scores, writing, done = Scores.open({name!r}), threading.Event(), threading.Event()
        if __name__ == "__main__":
            threading.Thread(target=keep_writing).start()
            try:
                writing.wait()
                for number in range(20):
                    with ProcessPoolExecutor(1) as pool:
                        pool.submit(add_in_child, number % 2).result()
            finally:
                done.set()
            print(scores.wins().computer)
    """)
    assert output == "20\n"


def deal_from_deck(deck):
    deck.shuffle()
    return [deck.draw() for _ in range(20)]


def deal_from_game(game):
    cards = []
    for _ in range(10):
        game.start()
        cards += game.player_cards
        if game.winner is None:
            game.stick()
        game.play_again()
    return cards


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize(("kind", "deal"), [(Deck, deal_from_deck), (StickOrTwist, deal_from_game)])
@pytest.mark.parametrize(("seed", "different_deals"), [(None, 4), (1, 1)])
def test_forked_children_get_different_cards_unless_seeded(kind, deal, seed, different_deals):
    dealer, deals = kind(seed=seed), set()
    deal(dealer)
    for _ in range(4):
        reader, writer = os.pipe()
        if (child := os.fork()) == 0:
            try:
                os.write(writer, repr(deal(dealer)).encode())
            finally:
                os._exit(0)
        os.close(writer)
        with open(reader) as pipe:
            deals.add(pipe.read())
        os.waitpid(child, 0)
    assert "" not in deals
    assert len(deals) == different_deals
