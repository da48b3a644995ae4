"""High or Low in a window, with an admin's form for its high scores."""

import argparse
import os
import shlex
import signal
import sys
import tkinter as tk
import warnings
from contextlib import suppress
from functools import partial
from pathlib import Path

from admin_form import AdminForm
from cardgames import CardGamesError, Game, Scores, UnsavedGameWarning, UnsavedScoreWarning
from folders import data_folder, made
from play_form import PlayForm
from session import Session
from settings import Settings, SettingsError, load_settings
from widgets import apply_style, fill


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="desktop", description=__doc__)
    parser.add_argument(
        "file", nargs="?", help="the high scores (default: the cardgames program's own)"
    )
    parser.add_argument("--admin", action="store_true", help="open only the admin's form")
    parser.add_argument("--player", metavar="NAME", help="put this player's name on the scores")
    parser.add_argument(
        "--settings", type=Path, metavar="FILE", help="read this in place of your settings.ini"
    )
    deal = parser.add_argument_group("practice, which keeps scores only in a file that you name")
    source = deal.add_mutually_exclusive_group()
    source.add_argument("--seed", type=int, metavar="N", help="deal from this seed")
    source.add_argument(
        "--cards", type=partial(str.split, sep=","), metavar="7S,KS", help="deal these cards"
    )
    return parser


def open_root() -> tk.Tk:
    """Makes the main window. Closing it, or a signal to leave, ends the main loop."""
    root = tk.Tk(className="cardgames")
    root.protocol("WM_DELETE_WINDOW", root.quit)
    apply_style(root)

    # Python's handlers wait while Tk sleeps, so a signal wakes Tk through a pipe.
    woken, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.set_wakeup_fd(wake)
    root.tk.createfilehandler(woken, tk.READABLE, lambda *_: root.quit())
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
    return root


class AdminMenu(tk.Menu):
    def __init__(self, root: tk.Tk, source: str) -> None:
        super().__init__(root, name="menu", relief="flat", tearoff=False)
        self.root, self.source = root, source
        self.add_command(label="Admin…", underline=0, command=self.open_form)

    def open_form(self) -> None:
        self.close_form()
        window = tk.Toplevel(self.root, name="scores")
        fill(window, AdminForm(window, self.source))

    def close_form(self) -> None:
        if "scores" in self.root.children:
            self.root.children["scores"].destroy()

    def allow(self, allowed: bool) -> None:
        self.entryconfigure(0, state="normal" if allowed else "disabled")
        if not allowed:
            self.close_form()


def play(session: Session, source: str, settings: Settings) -> None:
    root = open_root()
    practice = " (practice: no score is kept)" if session.scores is None else ""
    root.title(session.game.title + practice)
    menu = AdminMenu(root, source)
    if settings.admin:
        root["menu"] = menu
    for warning in (UnsavedScoreWarning, UnsavedGameWarning):
        warnings.simplefilter("ignore", warning)  # the form shows them
    try:
        fill(root, PlayForm(root, session, menu.allow))
        root.mainloop()
    finally:
        session.game.leave()


def administer(source: str) -> None:
    root = open_root()
    fill(root, AdminForm(root, source))
    root.mainloop()


def complain(message: object) -> None:
    text = "".join(letter if letter.isprintable() else "?" for letter in str(message))
    print(f"desktop: {text}", file=sys.stderr)


def report_unsaved(session: Session, scores: Scores) -> None:
    for record in session.game.unsaved:
        whose = f", for {record.player}" if record.player else ""
        complain(f"not saved: high score {record.value}{whose}")
    with suppress(CardGamesError, OSError):
        destination = scores.address or str(scores.path)
        command = ["cardgames", "import", str(session.set_unsaved_aside()), "--scores", destination]
        complain(f"they are kept; to deliver them, run: {shlex.join(command)}")


def main() -> int:
    parser = make_parser()
    arguments = parser.parse_args()
    try:
        settings = load_settings(arguments.settings)
        flags = {"seed": arguments.seed, "cards": arguments.cards, "player": arguments.player}
        game = Game.new("high-or-low", station=settings.station, **flags, **settings.rules)
    except SettingsError as error:
        complain(error)
        return 2
    except CardGamesError as error:
        parser.error(str(error))
    named = arguments.file or settings.scores
    source = named or str(data_folder() / "high-scores.txt")
    session = None
    try:
        if arguments.admin:
            administer(source)
            return 0
        if arguments.file or not game.practice:
            if not named:
                made(data_folder())
            game.repository = scores = Scores.open(source)
            scores.prepare()
        session = Session(game)
        play(session, source, settings)
    except (CardGamesError, OSError, tk.TclError) as error:
        complain(error)
        if session and session.scores is not None and session.game.unsaved:
            report_unsaved(session, session.scores)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
