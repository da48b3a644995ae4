"""What both games share: legal commands, a repository and the way to leave."""

import inspect
import itertools
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from types import TracebackType
from typing import Any, ClassVar, Self, cast

from . import _native as native
from ._arguments import call_within, member, wrong_type
from ._dealer import Dealer
from ._errors import InvalidArgumentError, NotAvailableError, UnsavedScoreWarning
from ._event import event_from
from ._record import Record, Row, in_words, record_from
from ._scores import Scores
from ._words import COMMANDS, PHASES, Command, Phase

_UNSAVED = "Not saved: "


@dataclass(frozen=True, kw_only=True, slots=True)
class GameFunctions:
    """One game's native functions for the methods of Game."""

    get_phase: Callable[[native.Handle], int]
    is_legal: Callable[[native.Handle, int], bool]
    get_prompt: Callable[[native.Handle], str]
    describe: Callable[[native.Handle], str]
    exit: Callable[[native.Handle], None]
    set_scores: Callable[[native.Handle, native.Handle | None], None]
    get_unsaved: Callable[[native.Handle], list[Row]]
    store_scores: Callable[[native.Handle], None]
    take_unsaved: Callable[[native.Handle, native.Handle], None]


def list_commands(command_at: Callable[[int], int]) -> tuple[Command, ...]:
    numbers = itertools.takewhile(bool, map(command_at, itertools.count()))
    return tuple(COMMANDS.word[number] for number in numbers)


class Game(Dealer):
    """The base of HighOrLow and StickOrTwist.

    A command outside its phases raises NotAvailableError, and a refused command changes nothing.
    A game belongs to one thread at a time.
    """

    __slots__ = ()
    _game: ClassVar[GameFunctions]

    ALL_COMMANDS: ClassVar[tuple[Command, ...]]
    """The game's commands, legal now or not, in menu order."""

    def __init__(self) -> None:
        raise TypeError("Game is only a base class: make a HighOrLow or a StickOrTwist")

    @property
    def phase(self) -> Phase:
        """The phase."""
        return PHASES.word[self._game.get_phase(self)]

    @property
    def commands(self) -> tuple[Command, ...]:
        """The commands that are legal now, in menu order."""
        is_legal, number = self._game.is_legal, COMMANDS.number
        return tuple([each for each in self.ALL_COMMANDS if is_legal(self, number[each])])

    @property
    def prompt(self) -> str:
        """A sentence that tells the player what to do now, or how the game ended."""
        return self._game.get_prompt(self)

    def describe(self) -> str:
        """The rules, under this game's options, as one paragraph for the player."""
        return self._game.describe(self)

    def exit(self) -> None:
        """Leaves the table for good. A running game of High or Low ends, and is recorded."""
        self._game.exit(self)

    @property
    def repository(self) -> Scores | None:
        """Where each game's result is recorded. It can be set between any two commands."""
        return cast("Scores | None", self._kept)

    @repository.setter
    def repository(self, scores: Scores | None) -> None:
        if scores is not None and not isinstance(scores, Scores):
            raise wrong_type("a Scores, such as Scores.open(path) or Scores.custom(object)", scores)
        self._game.set_scores(self, scores)

    @property
    def unsaved(self) -> tuple[Record, ...]:
        """The scores that the repository refused, oldest first."""
        return tuple(map(record_from, self._game.get_unsaved(self)))

    def store_scores(self) -> None:
        """Tries the unsaved scores again, in any phase, and raises the cause if any remain."""
        try:
            self._game.store_scores(self)
        except BaseException as error:
            self._note_unsaved(error)
            raise

    def take_unsaved(self, other: Self) -> None:
        """Moves the unsaved scores of `other` to the end of this game's."""
        self._game.take_unsaved(self, other)

    def close(self) -> None:
        """Runs Exit where that is legal, and then `store_scores`. The table can still be read."""
        try:
            if Command.EXIT in self.commands:
                self.exit()
        except KeyboardInterrupt as interrupt:
            with _noted_on(interrupt):
                self.store_scores()
            raise
        except BaseException:
            self.store_scores()
            raise
        self.store_scores()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        exception: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        with nullcontext() if exception is None else _noted_on(exception):
            self.close()

    def _note_unsaved(self, error: BaseException) -> None:
        # A repository may raise the same object each time.
        notes = [each for each in getattr(error, "__notes__", []) if not each.startswith(_UNSAVED)]
        if unsaved := self.unsaved:
            error.__notes__ = [*notes, _UNSAVED + "; ".join(map(in_words, unsaved))]

    def _stand_in(self) -> Self:
        """A copy for long work without the GIL, so that other threads can still use the game."""
        return self._bare_clone(fresh=True)

    def _own_command(self, command: Command | str) -> Command:
        try:
            own = member(Command, command)
        except InvalidArgumentError:
            own = None
        if own is None or own not in self.ALL_COMMANDS:
            allowed = ", ".join(self.ALL_COMMANDS)
            raise InvalidArgumentError(f"{str(command)!r} is not one of: {allowed}.")
        return own

    def _set_rule(self, allowed: str, setter: Callable[..., object], value: object) -> None:
        try:
            call_within(allowed, setter, self, value)
        except NotAvailableError:
            raise NotAvailableError("The rules can be changed only between games.") from None

    def _why_not(self) -> str:
        legal = ", ".join(self.commands) or "none"
        return f"That is not available in the phase '{self.phase}'. Legal commands: {legal}."

    def _deliver(self, raw: tuple[Any, ...]) -> None:
        event = event_from(raw)
        try:
            self._tell(event)
        finally:
            if event.kind == "score_unsaved":
                message = f"A score is not saved yet: {event.message}"
                warnings.warn(message, UnsavedScoreWarning, stacklevel=_level_of_caller())


@contextmanager
def _noted_on(exception: BaseException) -> Iterator[None]:
    """Keeps a failure to close from hiding the exception that is on its way."""
    try:
        yield
    except Exception as error:
        exception.add_note(f"Closing the game failed too: {type(error).__name__}: {error}")
        for note in list(getattr(error, "__notes__", [])) if error is not exception else []:
            exception.add_note(note)


def _level_of_caller() -> int:
    """The stack level, counted from the function that asks, of the first frame outside here."""
    frame, level = inspect.currentframe(), 0
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    return level
