"""The admin's form: the high scores' figures, the leaderboard and the takings."""

import tkinter as tk
from pathlib import Path
from tkinter import ttk

from cardgames import CardGamesError, Record, Scores, Summary
from keyboard import Keyboard
from settings import is_address
from theme import GOLD, INK, PAPER
from widgets import Note, dollars

LEADERS = 10


class AdminForm(ttk.Frame):
    def __init__(self, window: tk.Tk | tk.Toplevel, source: str) -> None:
        super().__init__(window, name="admin", padding=(16, 10))
        window.title("High or Low Scores")
        self.source = source
        self.figures = self.add_list("figures", "High scores", 3)
        self.leaders = self.add_list("leaders", "Leaderboard, without practice", LEADERS)
        self.leaders.pack(fill="both", expand=True)
        self.takings = self.add_list("takings", "Takings, without practice", 1)
        self.status = Note(self, "status", lines=4)
        self.status.show("Load Scores reads the scores as they stand.")
        load = ttk.Button(self, name="load", text="Load Scores", underline=0, command=self.load)
        for part in (self.status, load):
            part.pack(fill="x", pady=6)
        Keyboard(window).add(load, "Return", "Enter")
        load.focus_set()

    def add_list(self, name: str, title: str, lines: int) -> tk.Listbox:
        ttk.Label(self, text=title, style="Heading.TLabel").pack(fill="x", pady=(6, 2))
        box = tk.Listbox(self, name=name, height=lines, width=44, font="TkFixedFont")
        box.configure(background=PAPER, foreground=INK, selectbackground=GOLD)
        box.configure(borderwidth=6, relief="flat", highlightthickness=0)
        box.pack(fill="x")
        return box

    def load(self) -> None:
        for box in (self.figures, self.leaders, self.takings):
            box.delete(0, "end")
        try:
            with Scores.open(self.source) as scores:
                summary, best = scores.summary(), scores.top(LEADERS)
        except CardGamesError as error:
            self.status.show(str(error), warning=True)
            return
        self.figures.insert("end", *figures_of(summary))
        self.leaders.insert("end", *leaders_of(best))
        self.takings.insert("end", takings_of(summary))
        self.status.show(self.describe(summary))

    def describe(self, summary: Summary) -> str:
        name = "the database"
        if not is_address(self.source):
            name = Path(self.source).name.encode(errors="replace").decode()
            if not Path(self.source).exists():
                return f"No scores yet: there is no file {name}."
        skipped = [f'Line {line} is a heading: "{text}".' for line, text in summary.headings]
        return " ".join([f"{counted(summary.count, 'score')} in {name}.", *skipped])


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def figures_of(summary: Summary) -> list[str]:
    if summary.highest is None or summary.lowest is None:
        return []
    return [
        f"Highest  {dollars(summary.highest)}",
        f"Average  ${summary.average:,.2f}",
        f"Lowest   {dollars(summary.lowest)}",
    ]


def leaders_of(best: list[Record]) -> list[str]:
    scores = [dollars(int(record.value)) for record in best]
    return [
        f"{rank:2}. {score:>{len(scores[0])}}  {record.player or ''}"
        for rank, (score, record) in enumerate(zip(scores, best, strict=True), 1)
    ]


def takings_of(summary: Summary) -> str:
    if summary.takings is None:
        return "Unknown: only a database keeps balances."
    return f"{dollars(summary.takings.total)} from {counted(summary.takings.games, 'game')}"
