"""Random commands, legal or not, against a view that knows only the events."""

import copy
import pickle

import pytest
from cardgames import (
    BetValidator,
    CardGamesError,
    HighOrLow,
    InvalidBetError,
    NotAvailableError,
    Scores,
    StickOrTwist,
    Verdict,
)
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

SEEDS = st.integers(0, 2**64 - 1)
BETS = st.integers(1, 20).map(lambda tens: tens * 10) | st.integers() | st.text("01 +x\0")


class GameMachine(RuleBasedStateMachine):
    def sit_at(self, game):
        self.game, self.scores, self.phase, self.endings = game, Scores(), game.phase, []
        self.clear()
        self.connect()

    def connect(self):
        self.game.repository = self.scores
        self.game.listen(self.hear)

    def hear(self, event):
        self.phase = event.phase or self.phase
        if event.kind == "game_over":
            self.endings.append(self.score_for(event))
        self.draw(event)

    def send(self, command, *arguments):
        """Uses the method on the game, and run() on a copy, which must agree."""
        before, twin, legal = self.game.save(), copy.deepcopy(self.game), self.game.commands
        try:
            getattr(self.game, command)(*arguments)
        except CardGamesError as error:
            assert type(error) is (InvalidBetError if command in legal else NotAvailableError)
            assert self.game.save() == before
            return False
        assert command in legal
        twin.run(command, *arguments)
        assert twin.clone().save() == self.game.clone().save()  # a clone has no id
        return True

    @rule()
    def carry_on_from_a_pickle(self):
        self.game = pickle.loads(pickle.dumps(self.game))
        self.connect()

    @precondition(lambda self: len(self.endings) > 2)
    @rule()
    def close(self):
        self.game.close()
        assert "exit" not in self.game.commands

    @invariant()
    def each_game_is_recorded_once(self):
        assert self.phase is self.game.phase
        assert [record.value for record in self.scores.records()] == self.endings


class HighOrLowMachine(GameMachine):
    @initialize(seed=SEEDS, suits=st.sampled_from([1, 4]), ties=st.sampled_from(["lose", "push"]))
    def sit(self, **options):
        self.balance = self.high_score = 100
        self.sit_at(HighOrLow(starting_balance=100, **options))

    def clear(self):
        self.cards = {"left": None, "right": None}

    def score_for(self, event):
        return self.high_score

    def draw(self, event):
        match event.kind:
            case "card_dealt":
                self.cards[event.place] = event.card
            case "card_moved":
                self.cards = {"left": event.card, "right": None}
            case "bet_settled":
                self.balance += event.change
                self.high_score = max(self.high_score, event.balance)
            case "table_cleared":
                self.clear()
                self.balance = self.high_score = event.balance

    @rule(command=st.sampled_from(["begin", "higher", "lower", "next", "reset"]))
    def command(self, command):
        self.send(command)

    @rule(bet=BETS)
    def bet(self, bet):
        valid = BetValidator().judge(bet, self.balance) is Verdict.VALID
        legal = "bet" in self.game.commands
        assert self.send("bet", bet) == (valid and legal)

    @rule(guess=st.sampled_from(["higher", "lower"]), everything=st.booleans())
    def play_a_round(self, guess, everything):
        self.send("begin")
        self.send("bet", self.balance if everything else 10)
        self.send(guess)

    @invariant()
    def the_events_rebuild_the_table(self):
        assert self.cards == {"left": self.game.left, "right": self.game.right}
        assert self.balance == self.game.balance >= self.game.open_bet
        assert self.game.left is None or self.game.left != self.game.right


class StickOrTwistMachine(GameMachine):
    @initialize(seed=SEEDS, computer_opening_cards=st.sampled_from([1, 2]))
    def sit(self, **options):
        self.sit_at(StickOrTwist(**options))

    def clear(self):
        self.hands, self.winner = {"player": (), "computer": ()}, None

    def score_for(self, event):
        self.winner = event.winner
        return event.winner

    def draw(self, event):
        if event.kind == "card_dealt":
            self.hands[event.place] += (event.card,)
            assert event.total == sum(card.points for card in self.hands[event.place])
        elif event.kind == "table_cleared":
            self.clear()

    @rule(command=st.sampled_from(["start", "stick", "twist", "scores", "play_again"]))
    def command(self, command):
        self.send(command)

    @rule(move=st.sampled_from(["stick", "twist"]))
    def play_on(self, move):
        for command in ("play_again", "start", move):
            self.send(command)

    @invariant()
    def the_events_rebuild_the_table(self):
        game = self.game
        assert self.hands == {"player": game.player_cards, "computer": game.computer_cards}
        cards = game.player_cards + game.computer_cards
        assert len(set(cards)) == len(cards)
        assert game.player_total + game.computer_total == sum(card.points for card in cards)
        assert (game.winner, game.wins) == (self.winner, self.scores.wins())


@pytest.mark.parametrize("machine", [HighOrLowMachine, StickOrTwistMachine])
def test_any_series_of_commands_keeps_the_game_consistent(machine):
    quick = settings(
        max_examples=60,
        stateful_step_count=40,
        derandomize=True,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
    run_state_machine_as_test(machine, settings=quick)
