"""The game of High or Low."""

from collections.abc import Iterable
from typing import cast

from . import _native as native
from ._arguments import call_within, positive_or_zero, whole, whole_or_none, word_or_none
from ._bet import offer_from
from ._card import CARDS, Card, Rank, rank_number
from ._game import Game
from ._odds import HighOrLowOdds, RankOdds, WholeGame, whole_game_from
from ._options import rule, value_of
from ._result import HighOrLowResult
from ._scores import Scores
from ._simulation import (
    STAKE_RANGE,
    Columns,
    Progress,
    RankPercents,
    checked,
    new_settings,
    run_sample,
    run_simulation,
    set_staking,
)
from ._words import COMMANDS, OUTCOMES, Command, Outcome, Phase, Ties


class HighOrLow(Game, _plays="high-or-low"):
    """Bet on whether the right card is higher or lower than the left one.

    A rule left as None keeps its default; each is also a property, which can be set while no game
    is running. A `seed` or stacked `cards` fix the deal. Each game's high score goes to `scores`.
    """

    __slots__ = ()

    def __init__(
        self,
        *,
        suits: int | None = None,
        payout: int | None = None,
        ties: Ties | str | None = None,
        starting_balance: int | None = None,
        min_bet: int | None = None,
        max_bet: int | None = None,
        house_edge: float | str | None = None,
        seed: int | None = None,
        cards: Iterable[Card | str] | None = None,
        fair: bool = False,
        scores: Scores | None = None,
        player: str | None = None,
        station: str | None = None,
        practice: bool = False,
        keep_history: bool = False,
    ) -> None:
        native.cg_game_new(self, b"high-or-low")
        self._configure(
            suits=whole_or_none(suits),
            payout=whole_or_none(payout),
            ties=word_or_none(ties),
            starting_balance=whole_or_none(starting_balance),
            min_bet=whole_or_none(min_bet),
            max_bet=whole_or_none(max_bet),
            house_edge=house_edge,
            seed=seed,
            cards=cards,
            fair=fair,
            scores=scores,
            player=player,
            station=station,
            practice=practice,
            keep_history=keep_history,
        )

    def begin(self) -> None:
        """Starts a game by drawing the left card."""
        native.cg_highlow_begin(self)

    def bet(self, amount: int | str) -> None:
        """Places a bet, given as a number or as typed, or raises InvalidBetError.

        With both cards up, a valid bet first does what `next` does.
        """
        offer = offer_from(amount)
        if isinstance(offer, bytes):
            native.cg_highlow_bet_text(self, offer)
        else:
            native.cg_highlow_bet(self, offer)

    def higher(self) -> None:
        """Guesses higher, draws the right card and settles the bet."""
        native.cg_highlow_higher(self)

    def lower(self) -> None:
        """Guesses lower, draws the right card and settles the bet."""
        native.cg_highlow_lower(self)

    def next(self) -> None:
        """Moves the right card to the left."""
        native.cg_highlow_next(self)

    def reset(self) -> None:
        """Ends a running game, voiding an open bet, and goes back to the starting balance."""
        native.cg_highlow_reset(self)

    @property
    def balance(self) -> int:
        """The balance in dollars, an open bet included."""
        return native.cg_highlow_get_balance(self)

    @property
    def open_bet(self) -> int:
        """The bet that waits for a guess, or 0."""
        return native.cg_highlow_get_bet(self)

    @property
    def left(self) -> Card | None:
        """The left card, or None while it is face down."""
        return CARDS.get(native.cg_highlow_get_left(self))

    @property
    def right(self) -> Card | None:
        """The right card, or None while it is face down."""
        return CARDS.get(native.cg_highlow_get_right(self))

    @property
    def pays(self) -> dict[Command, int]:
        """What each guess would win on the open bet; empty unless a guess is due."""
        if self.phase is not Phase.GUESSING:
            return {}
        return {
            guess: native.cg_highlow_get_pays(self, COMMANDS.number[guess])
            for guess in (Command.HIGHER, Command.LOWER)
        }

    @property
    def guess(self) -> Command | None:
        """The guess of the round on the table, while the right card is up."""
        return COMMANDS.word.get(native.cg_highlow_get_guess(self))

    @property
    def outcome(self) -> Outcome | None:
        """How that round was settled."""
        return OUTCOMES.word.get(native.cg_highlow_get_outcome(self))

    @property
    def change(self) -> int:
        """How far that round moved the balance; 0 if there is none."""
        return native.cg_highlow_get_change(self)

    @rule(whole)
    def suits(self) -> int:
        """1 (spades; the default) or 4."""
        return cast(int, value_of(self, "suits"))

    @rule(whole)
    def payout(self) -> int:
        """How many bets a right guess wins, unless there is a house edge; 2 by default."""
        return cast(int, value_of(self, "payout"))

    @rule(word_or_none)
    def ties(self) -> Ties:
        """What two cards of equal rank do to the bet; by default it is lost."""
        return Ties(str(value_of(self, "ties")))

    @rule(whole)
    def starting_balance(self) -> int:
        """The balance that each game starts with; 500 by default."""
        return cast(int, value_of(self, "balance"))

    @rule(whole)
    def min_bet(self) -> int:
        """The least bet; 10 by default. A game ends when the balance is below it."""
        return cast(int, value_of(self, "min-bet"))

    @rule(whole_or_none)
    def max_bet(self) -> int | None:
        """The table's limit; None by default."""
        return cast("int | None", value_of(self, "max-bet"))

    @property
    def house_edge(self) -> float | None:
        """The house's edge in per cent, which pays each guess by its odds in place of `payout`."""
        return cast("float | None", value_of(self, "house-edge"))

    @house_edge.setter
    def house_edge(self, value: float | str | None) -> None:
        Game.set_option(self, "house_edge", value)

    def rank_odds(self, left: Rank | int | str, *, stake: int | None = None) -> RankOdds:
        """The hint for any left card of this rank, with its returns as in `odds`."""
        rank = rank_number(left)
        allowed = f"A rank must be from {min(Rank)} to {max(Rank)}."
        best, higher, lower, _ = call_within(allowed, native.cg_highlow_rank_odds, self, rank)
        expected, sharp = self._returns(rank, stake)
        return RankOdds(
            best=COMMANDS.word[best],
            win_probability={Command.HIGHER: higher, Command.LOWER: lower},
            expected_return=expected,
            sharp_return=sharp,
        )

    def odds(self, *, stake: int | None = None) -> HighOrLowOdds:
        """The exact odds of a round with the likelier guess, under this game's rules.

        A house edge rounds each win down, so the return then depends on the `stake`: by default
        50, and always brought within the table's limits.
        """
        chance, _ = native.cg_highlow_odds(self)
        expected, sharp = self._returns(native.CG_RANK_NONE, stake)
        return HighOrLowOdds(win_probability=chance, expected_return=expected, sharp_return=sharp)

    def _returns(self, rank: int, stake: int | None) -> tuple[float, float]:
        bet, expected = call_within(
            STAKE_RANGE, native.cg_highlow_stake_odds, self, rank, positive_or_zero(stake)
        )
        return expected, native.cg_highlow_sharp_odds(self, rank, bet)[0]

    def whole_game(
        self,
        rounds: int = 100,
        *,
        stake: int | None = None,
        target: int | None = None,
        progress: Progress | None = None,
    ) -> WholeGame:
        """Exactly what `simulate` estimates for a flat `stake`, and the chances of a `target`.

        A question that is too large is refused at once. `progress(done, wanted)` may return False
        to stop the work, which raises NotAvailableError.
        """
        answer = native.Handle()
        question = positive_or_zero(stake), rounds, positive_or_zero(target)
        native.cg_highlow_whole_game(self._stand_in(), *question, checked(progress), answer)
        return whole_game_from(answer, target is not None)

    def simulate(
        self,
        games: int | None = None,
        *,
        stake: int | None = None,
        stake_percent: int | None = None,
        percent_by_rank: RankPercents | None = None,
        rounds: int | None = None,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> HighOrLowResult:
        """Plays whole games with the likelier guess under this game's rules, leaving it alone.

        Each round bets `stake` dollars (by default 50), or `stake_percent` of the balance, or the
        left card's `percent_by_rank`: 13 percentages from two to ace, or a mapping from ranks. A
        rank with 0 or none gets the minimum bet. A game has at most `rounds` rounds (by default
        100). The rest is as in `StickOrTwist.simulate`.
        """
        settings = new_settings(games, seed, threads, progress)
        set_staking(settings, stake, stake_percent, percent_by_rank, rounds)
        return cast(HighOrLowResult, run_simulation(self._stand_in(), settings))

    def sample(
        self,
        games: int | None = None,
        *,
        stake: int | None = None,
        stake_percent: int | None = None,
        percent_by_rank: RankPercents | None = None,
        rounds: int | None = None,
        seed: int | None = None,
        threads: int | None = None,
    ) -> Columns:
        """The games that `simulate` counts, a row each, as columns that pandas and NumPy take.

        They are rounds, rounds_won, high_score and final_balance.
        """
        settings = new_settings(games, seed, threads, None)
        set_staking(settings, stake, stake_percent, percent_by_rank, rounds)
        return run_sample(self._stand_in(), settings)

    def _in_brief(self) -> str:
        bet = f", bet ${self.open_bet:,}" if self.open_bet else ""
        cards = f"{self.left or '??'} {self.right or '??'}"
        return f"{self.phase}: {cards}, balance ${self.balance:,}{bet}"
