"""The exceptions, and the one that each failed status becomes."""

import os
from typing import Any

from . import _native as native
from ._words import Verdict


class CardGamesError(Exception):
    """The base of every error of this package. A value of the wrong type is a plain TypeError."""

    status: str | None = None
    """The library's stable name for the failure, such as "not_available", if it has one."""


class InvalidArgumentError(CardGamesError, ValueError):
    """A value is out of range."""

    status = "invalid_argument"


class OutOfMemoryError(CardGamesError, MemoryError):
    """The library could not allocate memory."""

    status = "out_of_memory"


class NotAvailableError(CardGamesError):
    """That is not legal in this phase."""

    status = "not_available"


class InvalidBetError(CardGamesError, ValueError):
    """A bet was refused. The message tells the player what to type instead."""

    status = "invalid_bet"

    def __init__(self, verdict: Verdict, message: str | None = None) -> None:
        super().__init__(verdict)
        self._verdict = Verdict(verdict)
        self._message = message

    @property
    def verdict(self) -> Verdict:
        """What was wrong with the bet."""
        return self._verdict

    def __str__(self) -> str:
        return self._message or self._verdict.message


class NoMoreCardsError(CardGamesError):
    """The deck or the stacked list has run out."""

    status = "no_more_cards"


class CardUnavailableError(CardGamesError):
    """The rules forbid the next stacked card here."""

    status = "card_unavailable"


class InCallbackError(CardGamesError, RuntimeError):
    """A listener, visitor or repository tried to change the object that is calling it."""

    status = "in_callback"


class InUseError(CardGamesError, RuntimeError):
    """Another thread is in the middle of a call on this game, deck or validator."""


class ClosedError(CardGamesError, ValueError):
    """The repository has been closed, or the game released."""


class NoEntropyError(CardGamesError):
    """The operating system's random generator failed."""

    status = "no_entropy"


class BadFormatError(CardGamesError, ValueError):
    """A save, a history, the settings or a repository holds something that it should not."""

    status = "bad_format"
    line: int | None = None
    """The line at fault, counted from 1."""


class UnsupportedError(CardGamesError):
    """This build or repository cannot do that."""

    status = "unsupported"


class ScoreFileError(CardGamesError, OSError):
    """The scores could not be read or written. `filename` is the path; `errno` may be None."""

    status = "io_error"

    def __str__(self) -> str:
        # The library's message already has the path and the cause, and is safe to print.
        return Exception.__str__(self)

    def __reduce__(self) -> tuple[Any, ...]:
        fields = {"errno": self.errno, "strerror": self.strerror, "filename": self.filename}
        return type(self), self.args, vars(self) | fields


class BusyError(ScoreFileError, TimeoutError):
    """Someone else held the score file's lock for too long, or has the kept game."""

    status = "busy"


class BadScoreFileError(ScoreFileError, BadFormatError):
    """The file has a bad line, or is not a score file."""

    status = "bad_format"


class UnsupportedScoreFileError(ScoreFileError, UnsupportedError):
    """This build cannot use the score file in that way."""

    status = "unsupported"


class UnsavedScoreWarning(RuntimeWarning):
    """The repository refused a score. The game keeps it, and will try again."""


class UnsavedGameWarning(RuntimeWarning):
    """A game that is kept in a file could not be written there. The next command tries again."""


_KINDS: list[type[CardGamesError]] = [*CardGamesError.__subclasses__(), BusyError]
_BY_STATUS = {error.status: error for error in _KINDS}
_FOR_FILES = {error.status: error for error in (BadScoreFileError, UnsupportedScoreFileError)}
_REMEDIES = {
    native.CG_REMEDY_COLUMNS: 'use columns=, as in columns="name,score,date"; - skips a column',
    native.CG_REMEDY_DATE_ORDER: 'use date_order="dmy" or "mdy"',
    native.CG_REMEDY_SOURCE: 'use source="a new name"',
    native.CG_REMEDY_IMPORT: "Scores.import_from reads such lists",
}


def from_status(
    subject: Any,
    status: int,
    details: bytes,
    path: bytes | None,
    line: int,
    errno: int,
    remedy: int,
) -> CardGamesError:
    """Called by the native module, with the first handle of the call that failed."""
    name = native.cg_status_name(status)
    if name == InvalidBetError.status:
        refusal: InvalidBetError = subject._refused_bet()
        return refusal
    kind = _BY_STATUS.get(name, CardGamesError)
    if path is not None:
        kind = _FOR_FILES.get(name, kind)
    message = details.decode() or native.cg_status_message(status)
    unexplained = message == native.cg_status_message(status)
    if kind is NotAvailableError and unexplained and hasattr(subject, "_why_not"):
        message = subject._why_not()

    error = kind(f"{message} ({_REMEDIES[remedy]})" if remedy in _REMEDIES else message)
    if isinstance(error, BadFormatError):
        error.line = line or None
    if isinstance(error, ScoreFileError):
        error.errno = errno or None
        error.strerror = os.strerror(errno) if errno else message
        error.filename = None if path is None else os.fsdecode(path)
    return error
