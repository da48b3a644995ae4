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

from . import _native, pictures
from ._arguments import escaped, is_address
from ._bet import BetValidator
from ._card import Card, Rank, Suit
from ._deck import Deck
from ._errors import (
    BadFormatError,
    BadScoreFileError,
    BusyError,
    CardGamesError,
    CardUnavailableError,
    ClosedError,
    InCallbackError,
    InUseError,
    InvalidArgumentError,
    InvalidBetError,
    NoEntropyError,
    NoMoreCardsError,
    NotAvailableError,
    OutOfMemoryError,
    ScoreFileError,
    UnsavedGameWarning,
    UnsavedScoreWarning,
    UnsupportedError,
    UnsupportedScoreFileError,
)
from ._event import Event
from ._game import GAMES as _GAMES
from ._game import Game, Sentence
from ._high_or_low import HighOrLow
from ._house import House, Settlement
from ._odds import FirstMove, HighOrLowOdds, Hint, Odds, RankOdds, WholeGame
from ._options import Option
from ._policy import Policy
from ._query import Query
from ._record import Record
from ._repository import Repository
from ._result import Band, Estimate, HighOrLowResult, Result, StickOrTwistResult
from ._scores import ImportReport, Scores
from ._simulation import SimulationInterrupt
from ._stick_or_twist import StickOrTwist
from ._summary import Standing, Summary, Takings, Wins
from ._words import (
    Choice,
    Command,
    EventKind,
    Outcome,
    Phase,
    Place,
    Proof,
    Reason,
    RecordKind,
    ScoresKind,
    Side,
    Source,
    Ties,
    Topic,
    Verdict,
)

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

__all__ = [
    "BANK_LIMIT",
    "BET_STEP",
    "GAMES",
    "MAX_HAND_CARDS",
    "MAX_PAYOUT",
    "TARGET_TOTAL",
    "BadFormatError",
    "BadScoreFileError",
    "Band",
    "BetValidator",
    "BusyError",
    "Card",
    "CardGamesError",
    "CardUnavailableError",
    "Choice",
    "ClosedError",
    "Command",
    "Deck",
    "Estimate",
    "Event",
    "EventKind",
    "FirstMove",
    "Game",
    "HighOrLow",
    "HighOrLowOdds",
    "HighOrLowResult",
    "Hint",
    "House",
    "ImportReport",
    "InCallbackError",
    "InUseError",
    "InvalidArgumentError",
    "InvalidBetError",
    "NoEntropyError",
    "NoMoreCardsError",
    "NotAvailableError",
    "Odds",
    "Option",
    "OutOfMemoryError",
    "Outcome",
    "Phase",
    "Place",
    "Policy",
    "Proof",
    "Query",
    "Rank",
    "RankOdds",
    "Reason",
    "Record",
    "RecordKind",
    "Repository",
    "Result",
    "ScoreFileError",
    "Scores",
    "ScoresKind",
    "Sentence",
    "Settlement",
    "Side",
    "SimulationInterrupt",
    "Source",
    "Standing",
    "StickOrTwist",
    "StickOrTwistResult",
    "Suit",
    "Summary",
    "Takings",
    "Ties",
    "Topic",
    "UnsavedGameWarning",
    "UnsavedScoreWarning",
    "UnsupportedError",
    "UnsupportedScoreFileError",
    "Verdict",
    "WholeGame",
    "Wins",
    "escaped",
    "is_address",
    "pictures",
]

# Pickles and tracebacks then name the package, and its private modules are free to change.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
