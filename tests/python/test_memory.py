import contextlib
import gc
import pickle
import sys
import weakref

from cardgames import CardGamesError, HighOrLow, Record, Scores, StickOrTwist


def test_30000_games_that_their_owners_listen_to_are_collected_and_memory_stays_flat(run_script):
    output = run_script("""
        import gc, resource
        from cardgames import HighOrLow, StickOrTwist

        class Owner:
            collected = 0

            def __init__(self, number):
                self.game = (HighOrLow, StickOrTwist)[number % 2](seed=number)
                self.game.listen(self.hear)
                self.game.run(self.game.commands[0])

            def hear(self, event):
                self.last = event

            def __del__(self):
                Owner.collected += 1

        def resident_bytes_after(count):
            for number in range(count):
                Owner(number)
            gc.collect()
            with open("/proc/self/statm") as figures:
                return int(figures.read().split()[1]) * resource.getpagesize()

        early = resident_bytes_after(5_000)
        growth = resident_bytes_after(25_000) - early
        alive = sum(isinstance(each, HighOrLow | StickOrTwist) for each in gc.get_objects())
        print(Owner.collected, alive, growth)
    """)
    collected, alive, growth = map(int, output.split())
    assert (collected, alive) == (30_000, 0)
    assert growth < 25_000 * 16, "even the smallest allocation, leaked by each game, is more"


def test_a_repository_that_owns_its_game_is_collected_and_can_still_record_as_it_goes():
    rows = []

    class Casino:
        def __init__(self):
            self.game = HighOrLow(scores=Scores.custom(self))
            self.game.begin()

        def add(self, record):
            rows.append(record.value)

        def records(self):
            return []

        def __del__(self):
            self.game.close()

    game = weakref.ref(Casino().game)
    gc.collect()
    assert (game(), rows) == (None, [500])


def test_callbacks_errors_and_results_leak_no_python_objects(ledger):
    def work():
        ledger.rows.clear()
        scores = Scores.custom(ledger)
        scores.listen(lambda event: 1 / 0)
        with contextlib.suppress(ZeroDivisionError):
            scores.add_all([Record.high_score(10**15)] * 2)
        scores.summary(by="day"), scores.records()
        game = pickle.loads(pickle.dumps(HighOrLow(cards=["7S"])))
        game.begin()
        game.hint(), game.simulate(1, threads=1, progress=lambda *_: None).high_scores
        for failing in (StickOrTwist().twist, lambda: game.bet("x"), lambda: Scores.open(".")):
            with contextlib.suppress(CardGamesError):
                failing()

    def blocks_after(rounds):
        for _ in range(rounds):
            work()
        sys._clear_type_cache()
        gc.collect()
        return sys.getallocatedblocks()

    early = blocks_after(200)
    assert blocks_after(1000) - early < 500
