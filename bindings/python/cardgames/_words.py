"""The library's words as enums. Each member is also the string that the JSON protocol uses."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import Any, Generic, TypeVar

from . import _native as native
from ._lists import listed


def _add_the_rest(members: dict[str, Any], name_of: Callable[[int], str]) -> None:
    """Gives an enum any words of the library that it does not list, such as a new game's."""
    for word in listed(lambda index: name_of(index + 1)):
        if word.upper() not in members:
            members[word.upper()] = word


class Command(StrEnum):
    """A command of any game."""

    BEGIN = auto()
    BET = auto()
    HIGHER = auto()
    LOWER = auto()
    NEXT = auto()
    RESET = auto()
    START = auto()
    SCORES = auto()
    STICK = auto()
    TWIST = auto()
    PLAY_AGAIN = auto()
    EXIT = auto()
    FORFEIT = auto()
    """Only a move in a replay."""
    _add_the_rest(vars(), native.cg_command_name)

    @property
    def label(self) -> str:
        """For a button, such as "Next Card"."""
        return native.cg_command_label(COMMANDS.number[self])

    @property
    def help(self) -> str:
        """A sentence that says what the command does."""
        return native.cg_command_help(COMMANDS.number[self])

    @classmethod
    def _missing_(cls, value: object) -> "Command | None":
        """Lets `Command("Play Again")` read whatever the library does."""
        if not isinstance(value, str):
            return None
        try:
            (number,) = native.cg_command_parse(value.encode())
        except ValueError:
            return None
        return COMMANDS.word[number]


class Phase(StrEnum):
    """A phase of any game."""

    IDLE = auto()
    BETTING = auto()
    GUESSING = auto()
    REVEALED = auto()
    OPENING = auto()
    PLAYING = auto()
    OVER = auto()
    EXITED = auto()
    _add_the_rest(vars(), native.cg_phase_name)

    @property
    def label(self) -> str:
        """For a title, such as "Game Over"."""
        return native.cg_phase_label(PHASES.number[self])


class Verdict(StrEnum):
    """What the validator thinks of a bet."""

    EMPTY = auto()
    WHITESPACE = auto()
    NOT_INTEGER = auto()
    NOT_POSITIVE = auto()
    OVER_BALANCE = auto()
    NOT_MULTIPLE = auto()
    VALID = auto()
    OVER_LIMIT = auto()
    UNDER_MINIMUM = auto()

    @property
    def is_valid(self) -> bool:
        """Whether the bet can be placed. Test this: a verdict itself is always true."""
        return self is Verdict.VALID

    @property
    def label(self) -> str:
        """A few words for a small space, such as "Too high"."""
        return native.cg_verdict_label(VERDICTS.number[self])

    @property
    def message(self) -> str:
        """A sentence that tells the player what to type instead."""
        return native.cg_verdict_message(VERDICTS.number[self])


class Side(StrEnum):
    """A side in Stick or Twist."""

    PLAYER = auto()
    COMPUTER = auto()


class Place(StrEnum):
    """Where a card is dealt to."""

    PLAYER = auto()
    COMPUTER = auto()
    LEFT = auto()
    RIGHT = auto()
    _add_the_rest(vars(), native.cg_place_name)


class Outcome(StrEnum):
    """How a bet was settled."""

    WON = auto()
    LOST = auto()
    PUSH = auto()
    _add_the_rest(vars(), native.cg_outcome_name)


class Reason(StrEnum):
    """Why a game ended."""

    BROKE = auto()
    BANK_LIMIT = auto()
    RESET = auto()
    EXIT = auto()
    BUST = auto()
    TWENTY_ONE = auto()
    SHOWDOWN = auto()
    FORFEIT = auto()
    _add_the_rest(vars(), native.cg_reason_name)


class Ties(StrEnum):
    """What two cards of equal rank do to a bet."""

    LOSE = auto()
    PUSH = auto()


class EventKind(StrEnum):
    """What happened. Later versions may add kinds, so ignore any that you don't know."""

    GAME_STARTED = auto()
    CARD_DEALT = auto()
    CARD_MOVED = auto()
    BET_PLACED = auto()
    BET_REJECTED = auto()
    BET_SETTLED = auto()
    GAME_OVER = auto()
    SCORE_RECORDED = auto()
    SCORE_UNSAVED = auto()
    WINS_REPORTED = auto()
    TABLE_CLEARED = auto()
    PHASE_CHANGED = auto()
    DECK_SHUFFLED = auto()
    CARD_DRAWN = auto()
    BET_CHECKED = auto()
    RECORD_ADDED = auto()
    MOVE_UNDONE = auto()
    SAVE_FAILED = auto()
    _add_the_rest(vars(), native.cg_event_kind_name)


class Topic(StrEnum):
    """What a game can tell its player about."""

    PROMPT = auto()
    """What to do now, or how the game ended."""
    RESULT = auto()
    """How the round or hand on the table turned out."""
    PAYS = auto()
    """What each guess would win, while one is due."""
    VERDICT = auto()
    """What to type in place of the last bet that was refused."""
    RULES = auto()
    SCORES = auto()
    """What the Scores command just reported."""


class RecordKind(StrEnum):
    """What a record holds."""

    HIGH_SCORE = auto()
    WIN = auto()


class Source(StrEnum):
    """Where a game or a deck gets its cards."""

    UNSEEDED = auto()
    SEEDED = auto()
    STACKED = auto()
    FAIR = auto()


class Proof(StrEnum):
    """What a replay found of a fair game's proof. One that fails makes no replay."""

    UNREVEALED = auto()
    UNCHECKED = auto()
    """This build has no libsodium."""
    CHECKED = auto()


class ScoresKind(StrEnum):
    """How a repository keeps its records."""

    MEMORY = auto()
    TEXT = auto()
    SQLITE = auto()
    CUSTOM = auto()
    POSTGRESQL = auto()
    LIST = auto()
    """A file that is being imported."""


class Choice(StrEnum):
    """One cell of a chart. BEST is whichever move is better for the cards seen."""

    STICK = auto()
    TWIST = auto()
    BEST = auto()


_Word = TypeVar("_Word", bound=StrEnum)


class Numbering(Generic[_Word]):
    """An enum's members and their C enumerators, in tables: calling an enum class is slow."""

    def __init__(self, words: type[_Word], prefix: str) -> None:
        self.number: dict[_Word, int] = {
            word: getattr(native, prefix + word.name) for word in words
        }
        self.word = {number: word for word, number in self.number.items()}


COMMANDS = Numbering(Command, "CG_COMMAND_")
PHASES = Numbering(Phase, "CG_PHASE_")
VERDICTS = Numbering(Verdict, "CG_VERDICT_")
SIDES = Numbering(Side, "CG_SIDE_")
PLACES = Numbering(Place, "CG_PLACE_")
OUTCOMES = Numbering(Outcome, "CG_OUTCOME_")
REASONS = Numbering(Reason, "CG_REASON_")
RECORD_KINDS = Numbering(RecordKind, "CG_RECORD_")
PROOFS = Numbering(Proof, "CG_PROOF_")
TOPICS = Numbering(Topic, "CG_TOPIC_")
SOURCES = Numbering(Source, "CG_SOURCE_")
SCORES_KINDS = Numbering(ScoresKind, "CG_SCORES_")
CHOICES = Numbering(Choice, "CG_CHOICE_")
