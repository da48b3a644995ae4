"""A game, its repository and its copy in the state folder. See docs/cli.md for that folder."""

from contextlib import suppress
from pathlib import Path

from cardgames import BusyError, CardGamesError, HighOrLow, NotAvailableError, Scores, ScoresKind
from folders import made, state_folder

MOST_COPIES = 100


class Session:
    """Before play, resume or end each game that `find_lost` gives, and then `keep_copy`."""

    def __init__(self, game: HighOrLow) -> None:
        self.game = game
        self.scores = game.repository
        self.house_rules, self.house_options = game.rules, game.options.values()
        self.copies = [state_folder() / f"{game.name}-{n + 1}.save" for n in range(MOST_COPIES)]
        self.unsearched = iter(self.copies if self.scores is not None else [])
        self.equip(game)

    def equip(self, game: HighOrLow) -> None:
        game.repository = self.scores
        game.keep_history(self.scores is not None and self.scores.kind is not ScoresKind.TEXT)

    def suits(self, lost: HighOrLow) -> bool:
        """Practice must not reach the house's scores, nor one terminal's game another's player."""
        ours = self.game
        same_place = (lost.practice, lost.station) == (ours.practice, ours.station)
        return same_place and ours.player in (None, lost.player)

    def find_lost(self) -> HighOrLow | None:
        """The next running game whose program died. A live program holds its copy's lock."""
        for path in self.unsearched:
            with suppress(CardGamesError, OSError):
                if not path.exists():
                    continue
                lost = HighOrLow.resume(path)
                if lost.is_running and self.suits(lost):
                    return lost
                # Between games there is nothing to ask about, though a score may be waiting.
                if not lost.is_running and (self.suits(lost) or not lost.unsaved):
                    self.end(lost)
        return None

    def resume(self, lost: HighOrLow) -> None:
        self.equip(lost)
        self.game = lost

    def catch_up(self) -> None:
        """A table that was resumed under older settings takes the present ones between games."""
        game = self.game
        if game.is_running or game.practice or game.rules == self.house_rules:
            return
        for name in reversed(game.options):  # so that no option stands in another's way
            game.set_option(name, None)
        for option in self.house_options:
            if option.value != option.default:
                game.set_option(option.name, option.value)

    def end(self, lost: HighOrLow) -> None:
        """Records its score. If that fails, its file stays for the next start."""
        self.equip(lost)
        lost.leave()

    def keep_copy(self) -> None:
        if self.scores is None:
            return
        made(state_folder())
        for path in self.copies:
            with suppress(BusyError, NotAvailableError):
                return self.game.keep_in_file(path)
        raise OSError(f"the state folder has copies of {MOST_COPIES} games already")

    def set_unsaved_aside(self) -> Path:
        """Moves the scores that the repository refused to a database of their own."""
        first = self.game.unsaved[0].id or "scores"
        path = made(state_folder()) / f"unsaved-{first[:12]}.sqlite"
        self.game.repository = Scores.open(path, kind=ScoresKind.SQLITE)
        self.game.store_scores()
        return path
