"""The side of a game that records its results: the repository, the names and the way to leave."""

import inspect
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self, cast

from . import _native as native
from ._arguments import FilePath, encode_or_none, encode_path, wrong_type
from ._dealer import Dealer
from ._errors import UnsavedGameWarning, UnsavedScoreWarning
from ._event import event_from
from ._record import Record, Row, in_words, record_from
from ._scores import Scores

_UNSAVED = "Not saved: "


class Recorder(Dealer):
    """A base of Game."""

    __slots__ = ("_last_save",)
    _last_save: int  # the hash of the text that save() last returned

    @property
    def repository(self) -> Scores | None:
        """Where each game's result is recorded. It can be set between any two commands."""
        return cast("Scores | None", self._kept)

    @repository.setter
    def repository(self, scores: Scores | None) -> None:
        if scores is not None and not isinstance(scores, Scores):
            raise wrong_type("a Scores, such as Scores.open(path) or Scores.custom(object)", scores)
        native.set_scores(self, scores)

    @property
    def player(self) -> str | None:
        """The player's name in the records of games that end from now on."""
        return native.cg_game_get_player(self)

    @player.setter
    def player(self, name: str | None) -> None:
        native.cg_game_set_player(self, encode_or_none(name))

    @property
    def station(self) -> str | None:
        """The terminal's name in the records of games that end from now on."""
        return native.cg_game_get_station(self)

    @station.setter
    def station(self, name: str | None) -> None:
        native.cg_game_set_station(self, encode_or_none(name))

    @property
    def practice(self) -> bool:
        """Whether the game will be recorded as practice.

        It will if you set this, or if its cards were ever seeded or stacked, or a move undone.
        """
        return native.cg_game_is_practice(self)

    @practice.setter
    def practice(self, practice: bool) -> None:
        native.cg_game_set_practice(self, bool(practice))

    @property
    def unsaved(self) -> tuple[Record, ...]:
        """The scores that the repository refused, oldest first."""
        return tuple(map(record_from, native.cg_game_get_unsaved(self)))

    def store_scores(self) -> None:
        """Tries the unsaved scores again, in any phase, and raises the cause if any remain."""
        with self._naming_unsaved():
            native.cg_game_store_scores(self)

    def hold_scores(self, hold: bool = True) -> None:
        """Keeps each score in `unsaved`, and so in a save, until `store_scores` or `close`."""
        native.cg_game_hold_scores(self, bool(hold))

    def take_unsaved(self, other: Self) -> None:
        """Moves the unsaved scores of `other` to the end of this game's."""
        title = native.cg_game_get_title(self)
        if native.cg_game_get_title(other) != title:
            raise wrong_type(f"a game of {title}", other)
        native.cg_game_take_unsaved(self, other)

    def keep_in_file(self, path: FilePath) -> None:
        """Saves the game there, durably, at each command, for `Game.resume` after a crash.

        Exit removes the file. Until then, or until `release`, no other game can use it. If a save
        fails the command stands, and gives an UnsavedGameWarning.
        """
        native.cg_game_keep_in_file(self, encode_path(path))
        self._slow = True

    @property
    def scores_path(self) -> str | None:
        """The file or address, less its password, where a kept or resumed game's scores go."""
        return native.cg_game_get_scores_path(self)

    def release(self) -> None:
        """Lets go of the game without ending it, so that its file or save can be taken up again.

        This object is then closed, and leaving its `with` block does nothing.
        """
        if not self._closed:
            native.cg_game_release_file(self)
            self._close()

    @property
    def would_forfeit(self) -> bool:
        """Whether leaving or clearing the table now would give a real hand to the computer."""
        return native.cg_game_would_forfeit(self)

    def exit(self) -> None:
        """Leaves the table for good. A running game of High or Low ends, and is recorded."""
        native.cg_game_run(self, native.CG_COMMAND_EXIT, b"")

    def close(self) -> None:
        """Runs Exit from any phase, and then `store_scores`. See `would_forfeit`.

        The table can still be read. A game that was released stays as it is.
        """
        if self._closed:
            return
        with self._naming_unsaved():
            try:
                native.cg_game_leave(self)
            except KeyboardInterrupt as interrupt:
                with noted_on(interrupt):
                    native.cg_game_store_scores(self)
                raise

    def leave(self) -> None:
        """The same as `close`."""
        self.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, exception: BaseException | None, traceback: object) -> None:
        with noted_on(exception):
            self.close()

    def _dropped(self) -> None:
        """The native module calls this if the game has unsaved scores, or runs and is recorded."""
        just_saved = getattr(self, "_last_save", None) == hash(native.cg_game_save(self))
        if just_saved or native.cg_game_get_file(self) is not None:
            return
        lost = "; ".join(map(in_words, self.unsaved)) or "the game that was running"
        message = f"A {type(self).__name__} was dropped without close(). {_UNSAVED}{lost}"
        warnings.warn(message, ResourceWarning, stacklevel=2, source=self)

    @contextmanager
    def _naming_unsaved(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            if unsaved := self.unsaved:
                # A repository may raise one exception object again, so replace our old note.
                notes = [note for note in _notes(error) if not note.startswith(_UNSAVED)]
                error.__notes__ = [*notes, _UNSAVED + "; ".join(map(in_words, unsaved))]
            raise

    def _deliver(self, text: str, row: Row | None) -> None:
        event = event_from(text, row)
        try:
            self._tell(event)
        finally:
            if event.kind == "score_unsaved":
                _warn(UnsavedScoreWarning(f"A score is not saved yet: {event.message}"))
            elif event.kind == "save_failed":
                _warn(UnsavedGameWarning(f"The game's file is out of date: {event.message}"))


def _notes(error: BaseException) -> list[str]:
    return list(getattr(error, "__notes__", []))


@contextmanager
def noted_on(exception: BaseException | None) -> Iterator[None]:
    """Keeps a failure to close from hiding any exception that is on its way."""
    try:
        yield
    except Exception as error:
        if exception is None:
            raise
        details = [] if error is exception else _notes(error)
        for note in [f"Closing the game failed too: {type(error).__name__}: {error}", *details]:
            exception.add_note(note)


def _warn(warning: Warning) -> None:
    """Blames the first frame outside this package."""
    frame, level = inspect.currentframe(), 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(warning, stacklevel=level)
