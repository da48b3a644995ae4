"""The house that the cardgames program runs, for any other front end."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal, TypeVar, cast, overload

from . import _native as native
from ._arguments import FilePath, encode, encode_path
from ._errors import BadScoreFileError, InvalidArgumentError, NotAvailableError
from ._game import Game, checked_name
from ._high_or_low import HighOrLow
from ._lists import listed
from ._recorder import noted_on
from ._scores import Scores
from ._settings import bad_setting, entries_of, own_file, read_settings
from ._stick_or_twist import StickOrTwist

_Game = TypeVar("_Game", bound=Game)


class House(native.Handle):
    """Settings, repositories, and a copy of each recorded game, so that none goes missing.

    `settings` is a file, or a mapping of sections such as {"high-or-low": {"max-bet": 200}}. By
    default it is the user's own file, if there is one. `scores` and `station` overrule it.
    In a mapping, None leaves a setting out. Threads may share a house.
    """

    __slots__ = ("_lock",)

    def __init__(
        self,
        settings: FilePath | Mapping[str, Mapping[str, object]] | None = None,
        *,
        scores: FilePath | None = None,
        station: str | None = None,
    ) -> None:
        self._lock = threading.RLock()
        if settings is None:
            settings = own_file() or {}
        if isinstance(settings, Mapping):
            path, entries = None, entries_of(settings)
        else:
            path = encode_path(settings)
            entries = read_settings(path)
        native.cg_house_new(self, path)
        try:
            for entry in entries:
                native.cg_house_set(self, *entry)
            native.cg_house_check(self)
        except BadScoreFileError as error:  # CG_BAD_FORMAT becomes this, even for a setting
            raise bad_setting(str(error), error.line) from None
        if scores is not None:
            native.cg_house_set_scores_path(self, encode_path(scores))
        if station is not None:
            native.cg_house_set_station(self, encode(station))

    @property
    def scores(self) -> str | None:
        """The file or address that was named for the scores, if any, password included."""
        return native.cg_house_get_scores_path(self)

    @property
    def hints(self) -> bool:
        """Whether players may have hints."""
        return native.cg_house_offers_hints(self)

    @property
    def admin(self) -> bool:
        """Whether players' menus may offer the scores and the admin's form."""
        return native.cg_house_offers_admin(self)

    @property
    def open_games(self) -> int:
        """How many games on this machine are being played, interrupted or waiting."""
        return native.cg_house_count_open_games(self)[0]

    def open_scores(self, name: str, *, prepare: bool = False) -> Scores:
        """Where that game's scores go. Only `prepare` creates anything."""
        scores = Scores.__new__(Scores)
        native.cg_house_open_scores(self, scores, checked_name(name), bool(prepare))
        return scores

    @overload
    def new_game(self, name: Literal["high-or-low"], **keywords: Any) -> HighOrLow: ...
    @overload
    def new_game(self, name: Literal["stick-or-twist"], **keywords: Any) -> StickOrTwist: ...
    @overload
    def new_game(self, name: str, **keywords: Any) -> Game: ...
    def new_game(self, name: str, **keywords: Any) -> Game:
        """Like `Game.new`, with the house's rules and station. It is recorded once you `start`."""
        if keywords.get("scores") is not None:
            raise InvalidArgumentError("The house chooses the repository: use House(scores=path).")
        game = Game._made_by(lambda game: native.cg_house_new_game(self, game, checked_name(name)))
        game._configure(**keywords)
        return game

    def find_interrupted(self, like: _Game) -> _Game | None:
        """A game that the player of `like` was cut off from, before `start` would end it.

        Start it in the place of `like`, or else `release` it.
        """
        try:
            found = Game._made_by(lambda game: native.cg_house_find_interrupted(self, game, like))
        except NotAvailableError:
            return None
        found._slow = True
        return cast(_Game, found)

    def start(self, game: Game) -> list[str]:
        """Gives a game its repository, a history and a copy, and returns notes for the user.

        It also ends this station's interrupted games, and delivers waiting scores. An outage is
        only a note. The game counts unless it is then `practice`.
        """
        scores = Scores.__new__(Scores)
        try:
            return self._notes_of(native.cg_house_start, game, scores)
        finally:
            # Even after Ctrl-C: C calls back into `scores`, so the game must keep it alive.
            if scores._filled:
                native.note_scores_from_house(game, scores)
                game._slow = True

    def leave(self, game: Game) -> list[str]:
        """Like `game.close()`, but a score that is refused waits on disk, with a note."""
        return (
            [] if getattr(game, "_closed", False) else self._notes_of(native.cg_house_leave, game)
        )

    @contextmanager
    def play(self, name: str, **keywords: Any) -> Iterator[Game]:
        """`new_game` and `start`, and then `leave`. Their notes are dropped."""
        game = self.new_game(name, **keywords)
        self.start(game)
        try:
            yield game
        except BaseException as exception:
            with noted_on(exception):
                self.leave(game)
            raise
        self.leave(game)

    def settle(self, *, divert: bool = False) -> list[str]:
        """Ends every interrupted game on this machine, delivers every waiting score, and says so.

        It raises if any is left. With `divert`, one that its own repository refuses goes to ours.
        """
        return self._notes_of(native.cg_house_settle, bool(divert))

    def _notes_of(self, call: Callable[..., object], *arguments: object) -> list[str]:
        with self._lock:
            call(self, *arguments)
            return list(listed(lambda index: native.cg_house_note_at(self, index)))
