"""The game of Stick or Twist."""

from collections.abc import Iterable
from typing import cast

from . import _native as native
from ._arguments import whole, whole_or_none, word_or_none
from ._card import Card
from ._event import Event
from ._game import Game
from ._odds import Hint, Odds
from ._options import rule, value_of
from ._policy import Policy, PolicyLike, native_policy, policy_from
from ._result import StickOrTwistResult
from ._scores import Scores
from ._simulation import Columns, Progress, new_settings, run_sample, run_simulation
from ._summary import Wins
from ._words import SIDES, Side

_PLAYER = native.CG_SIDE_PLAYER
_COMPUTER = native.CG_SIDE_COMPUTER


class StickOrTwist(Game, _plays="stick-or-twist"):
    """Get nearer to 21 than the computer, with every card face up.

    A `seed` or stacked `cards` fix the deal. Each game's winner goes to `scores`.
    """

    __slots__ = ()

    def __init__(
        self,
        *,
        computer_opening_cards: int | None = None,
        computer_draws: str | None = None,
        seed: int | None = None,
        cards: Iterable[Card | str] | None = None,
        fair: bool = False,
        scores: Scores | None = None,
        player: str | None = None,
        station: str | None = None,
        practice: bool = False,
        keep_history: bool = False,
    ) -> None:
        native.cg_game_new(self, b"stick-or-twist")
        self._configure(
            computer_opening_cards=whole_or_none(computer_opening_cards),
            computer_draws=word_or_none(computer_draws),
            seed=seed,
            cards=cards,
            fair=fair,
            scores=scores,
            player=player,
            station=station,
            practice=practice,
            keep_history=keep_history,
        )

    def start(self) -> None:
        """Deals from a fresh deck. The deal alone may decide the game."""
        native.cg_sticktwist_start(self)

    def stick(self) -> None:
        """The computer draws, as `computer_draws` says, and the game ends."""
        native.cg_sticktwist_stick(self)

    def twist(self) -> None:
        """The player draws, and then the computer does unless it is ahead."""
        native.cg_sticktwist_twist(self)

    def play_again(self) -> None:
        """Clears the hands for the next `start`."""
        native.cg_sticktwist_play_again(self)

    def scores(self) -> Wins:
        """Reports the win counts of the named player, or of everyone, or without a repository
        this table's own.
        """
        events: list[Event] = []
        listener = self.listen(events.append)
        try:
            native.cg_sticktwist_scores(self)
        finally:
            self.unlisten(listener)
        return next(event.wins for event in events if event.wins is not None)

    @property
    def player_total(self) -> int:
        """The total of the player's hand."""
        return native.cg_sticktwist_get_total(self, _PLAYER)

    @property
    def computer_total(self) -> int:
        """The total of the computer's hand."""
        return native.cg_sticktwist_get_total(self, _COMPUTER)

    @property
    def winner(self) -> Side | None:
        """Who won the game on the table, or None until it ends."""
        return SIDES.word.get(native.cg_sticktwist_get_winner(self))

    @property
    def player_cards(self) -> tuple[Card, ...]:
        """The player's hand, in the order dealt."""
        return self._hand(_PLAYER)

    @property
    def computer_cards(self) -> tuple[Card, ...]:
        """The computer's hand, in the order dealt."""
        return self._hand(_COMPUTER)

    @property
    def wins(self) -> Wins:
        """The win counts of this table's own games, whatever the repository says."""
        return Wins(
            player=native.cg_sticktwist_get_wins(self, _PLAYER),
            computer=native.cg_sticktwist_get_wins(self, _COMPUTER),
        )

    @rule(whole)
    def computer_opening_cards(self) -> int:
        """How many cards the computer is dealt: 1, or 2 by default. Set it between hands."""
        return cast(int, value_of(self, "computer-cards"))

    @rule(word_or_none)
    def computer_draws(self) -> str:
        """How the computer draws after Stick: "once" by default, "to-17" or "until-level"."""
        return cast(str, value_of(self, "computer-draws"))

    def hint(self) -> Hint:
        """The chance of winning after each move, with the best play from then on."""
        return Game.hint(self._stand_in())

    def odds(self, policy: PolicyLike = "best") -> Odds:
        """The exact odds of a whole game under a Policy, or anything that makes one."""
        (chance,) = native.cg_sticktwist_odds(self._stand_in(), native_policy(policy, self))
        return Odds(win_probability=chance)

    def chart(self, policy: PolicyLike = "best") -> Policy:
        """The policy's move at each pair of totals that a game can reach.

        A cell stays `Choice.BEST` only where the move depends on which cards were seen.
        """
        chart = native.Handle()
        native.cg_sticktwist_chart(self._stand_in(), native_policy(policy, self), chart)
        return policy_from(chart)

    def simulate(
        self,
        games: int | None = None,
        *,
        policy: PolicyLike = "best",
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> StickOrTwistResult:
        """Plays `games` games (by default a million) under this game's rules, leaving it alone.

        A `seed` gives the same counts on any number of `threads`; the default is one a processor.
        Other Python threads run meanwhile. `progress(played, wanted)` is called about 20 times a
        second, and may return False to stop early. Ctrl-C raises SimulationInterrupt.
        """
        settings = new_settings(games, seed, threads, progress)
        native.cg_simulation_set_policy(settings, native_policy(policy, self))
        result = run_simulation(self._stand_in(), settings)
        return cast(StickOrTwistResult, result)

    def sample(
        self,
        games: int | None = None,
        *,
        policy: PolicyLike = "best",
        seed: int | None = None,
        threads: int | None = None,
    ) -> Columns:
        """The games that `simulate` counts, a row each, as columns that pandas and NumPy take.

        They are player_opening and computer_opening (the totals dealt), twists, player_total,
        computer_total and won (1 or 0).
        """
        settings = new_settings(games, seed, threads, None)
        native.cg_simulation_set_policy(settings, native_policy(policy, self))
        return run_sample(self._stand_in(), settings)

    def _hand(self, side: int) -> tuple[Card, ...]:
        # Another thread may have cleared the table since the cards were counted.
        return tuple(filter(None, self._cards_at(side)))

    def _in_brief(self) -> str:
        text = str(self.phase)
        if self.player_cards:
            player = " ".join(map(str, self.player_cards))
            computer = " ".join(map(str, self.computer_cards))
            text += f": player {player} ({self.player_total})"
            text += f", computer {computer} ({self.computer_total})"
        return text + (f", {self.winner} wins" if self.winner else "")
