"""High or Low and Stick or Twist, with exact odds, a simulator and safe score files.

>>> game = HighOrLow(cards=["7S", "KS"])
>>> game.begin()
>>> game.bet(100)
>>> game.higher()
>>> game
<HighOrLow revealed: 7S KS, balance $700>
"""

import types as _types
from collections.abc import Mapping as _Mapping

from . import _native
from . import pictures as pictures
from ._arguments import escaped as escaped
from ._arguments import is_address as is_address
from ._bet import BetValidator as BetValidator
from ._card import Card as Card
from ._card import Rank as Rank
from ._card import Suit as Suit
from ._deck import Deck as Deck
from ._errors import BadFormatError as BadFormatError
from ._errors import BadScoreFileError as BadScoreFileError
from ._errors import BusyError as BusyError
from ._errors import CardGamesError as CardGamesError
from ._errors import CardUnavailableError as CardUnavailableError
from ._errors import ClosedError as ClosedError
from ._errors import InCallbackError as InCallbackError
from ._errors import InUseError as InUseError
from ._errors import InvalidArgumentError as InvalidArgumentError
from ._errors import InvalidBetError as InvalidBetError
from ._errors import NoEntropyError as NoEntropyError
from ._errors import NoMoreCardsError as NoMoreCardsError
from ._errors import NotAvailableError as NotAvailableError
from ._errors import OutOfMemoryError as OutOfMemoryError
from ._errors import ScoreFileError as ScoreFileError
from ._errors import UnsavedGameWarning as UnsavedGameWarning
from ._errors import UnsavedScoreWarning as UnsavedScoreWarning
from ._errors import UnsupportedError as UnsupportedError
from ._errors import UnsupportedScoreFileError as UnsupportedScoreFileError
from ._event import Event as Event
from ._game import GAMES as _GAMES
from ._game import Game as Game
from ._game import Sentence as Sentence
from ._high_or_low import HighOrLow as HighOrLow
from ._house import House as House
from ._odds import FirstMove as FirstMove
from ._odds import HighOrLowOdds as HighOrLowOdds
from ._odds import Hint as Hint
from ._odds import Odds as Odds
from ._odds import RankOdds as RankOdds
from ._odds import WholeGame as WholeGame
from ._options import Option as Option
from ._policy import Policy as Policy
from ._query import Query as Query
from ._record import Record as Record
from ._repository import Repository as Repository
from ._result import Band as Band
from ._result import Estimate as Estimate
from ._result import HighOrLowResult as HighOrLowResult
from ._result import Result as Result
from ._result import StickOrTwistResult as StickOrTwistResult
from ._scores import ImportReport as ImportReport
from ._scores import Scores as Scores
from ._simulation import SimulationInterrupt as SimulationInterrupt
from ._stick_or_twist import StickOrTwist as StickOrTwist
from ._summary import Standing as Standing
from ._summary import Summary as Summary
from ._summary import Takings as Takings
from ._summary import Wins as Wins
from ._words import Choice as Choice
from ._words import Command as Command
from ._words import EventKind as EventKind
from ._words import Outcome as Outcome
from ._words import Phase as Phase
from ._words import Place as Place
from ._words import Proof as Proof
from ._words import Reason as Reason
from ._words import RecordKind as RecordKind
from ._words import ScoresKind as ScoresKind
from ._words import Side as Side
from ._words import Source as Source
from ._words import Ties as Ties
from ._words import Topic as Topic
from ._words import Verdict as Verdict

__version__: str = _native.cg_version()

BET_STEP: int = _native.CG_BET_STEP
"""Every bet is a multiple of this many dollars."""
BANK_LIMIT: int = _native.CG_BANK_LIMIT
"""The greatest balance."""
MAX_PAYOUT: int = _native.CG_HIGHLOW_MAX_PAYOUT
"""High or Low's greatest payout, in bets won."""
TARGET_TOTAL: int = _native.CG_STICKTWIST_TARGET
"""A Stick or Twist hand above this total is bust."""
MAX_HAND_CARDS: int = _native.CG_STICKTWIST_MAX_CARDS
"""No Stick or Twist hand holds more cards than this."""
GAMES: _Mapping[str, str] = _types.MappingProxyType(_GAMES)
"""Each game's name, for `Game.new`, and its title."""

__all__ = [name for name in dir() if not name.startswith("_")]

# Pickles and tracebacks then name the package, and its private modules are free to change.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
