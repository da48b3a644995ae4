"""High or Low in a window, with an admin's form for its high scores."""

import argparse
import os
import signal
import sys
import tkinter as tk
import warnings
from functools import partial
from pathlib import Path

from admin_form import AdminForm
from cardgames import (
    CardGamesError,
    HighOrLow,
    House,
    UnsavedGameWarning,
    UnsavedScoreWarning,
    escaped,
)
from play_form import REPEAT, PlayForm
from widgets import apply_style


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


def complain(message: object) -> None:
    print(f"desktop: {escaped(str(message))}", file=sys.stderr)


def play(root: tk.Tk, house: House, game: HighOrLow) -> None:
    for warning in (UnsavedScoreWarning, UnsavedGameWarning):
        warnings.simplefilter("ignore", warning)  # the form shows them
    form = PlayForm(root, house, game)
    try:
        if not form.failure:
            root.mainloop()
    finally:
        if form.started:
            leave(house, form.game)
    if form.repeated:
        complain(REPEAT)
    if form.failure:
        raise form.failure


def leave(house: House, game: HighOrLow) -> None:
    try:
        for note in house.leave(game):
            complain(note)
    except CardGamesError:
        for record in game.unsaved:
            whose = f", for {record.player}" if record.player else ""
            complain(f"not saved: high score {record.value}{whose}")
        raise


def main() -> int:
    given = make_parser().parse_args()
    try:
        house = House(given.settings, scores=given.file)
        game = house.new_game(
            "high-or-low", seed=given.seed, cards=given.cards, player=given.player
        )
    except (CardGamesError, OSError) as error:
        complain(error)
        return 2
    try:
        root = open_root()
        if given.admin:
            AdminForm(root, house)
            root.mainloop()
        else:
            play(root, house, game)
    except (CardGamesError, tk.TclError) as error:
        complain(error)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
