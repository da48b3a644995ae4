"""The admin's form: the high scores' figures, the leaderboard and the takings."""

import time
import tkinter as tk
from collections.abc import Iterable, Iterator
from itertools import groupby
from tkinter import ttk

from cardgames import CardGamesError, House, Query, Record, Scores, Summary, escaped
from controls import Controls
from widgets import GOLD, INK, PAPER, Note, dollars, fill

LEADERS = 10
REFRESH_MS = 2000


class AdminForm(ttk.Frame):
    def __init__(self, window: tk.Tk | tk.Toplevel, house: House) -> None:
        super().__init__(window, name="admin", padding=(16, 10))
        window.title("High or Low Scores")
        self.house = house
        self.timer = self.after_idle(self.focus_set)
        self.bind("<Destroy>", lambda _: self.after_cancel(self.timer))
        self.figures = self.add_list("figures", "High scores", 3)
        self.leaders = self.add_list("leaders", "Leaderboard", LEADERS)
        self.takings = self.add_list("takings", "Takings", 5)
        self.status = Note(self, "status", lines=3)
        self.status["font"] = "TkDefaultFont"
        self.status.show("Load Scores reads the scores, and keeps them up to date.")
        load = ttk.Button(self, name="load", text="Load Scores", underline=0, style="Load.TButton")
        for part in (self.status, load):
            part.pack(fill="x", pady=6)
        controls = Controls(self, lambda words: self.status.show(words, warning=True))
        controls.add(load, self.load, "Return")
        controls.offer([load])
        controls.listen()
        fill(window, self, "y")

    def add_list(self, name: str, title: str, lines: int) -> tk.Listbox:
        ttk.Label(self, text=title, style="Heading.TLabel").pack(fill="x", pady=(6, 2))
        frame = ttk.Frame(self, name=name)
        box = tk.Listbox(frame, name="lines", height=lines, width=64, font="list", takefocus=False)
        box.configure(background=PAPER, foreground=INK, selectbackground=GOLD)
        box.configure(borderwidth=6, relief="flat", highlightthickness=0)
        bar = ttk.Scrollbar(frame, command=box.yview)
        box["yscrollcommand"] = bar.set
        bar.pack(side="right", fill="y")
        for part in (box, frame):
            part.pack(fill="both", expand=True)
        return box

    def load(self) -> None:
        started = time.monotonic()
        try:
            with self.house.open_scores("high-or-low") as scores:
                summary = Query(scores).summary(by="day")
                best = Query(scores).top(LEADERS)
                self.status.show(describe(scores, summary))
            lists: list[Iterable[str]] = [
                figures_of(summary),
                leaders_of(best),
                takings_of(summary),
            ]
        except CardGamesError as error:
            self.status.show(str(error), warning=True)
            lists = [(), (), ()]
        for box, lines in zip((self.figures, self.leaders, self.takings), lists, strict=True):
            top, _ = box.yview()
            box.delete(0, "end")
            box.insert("end", *lines)
            box.yview_moveto(top)
        # A repository that is slow to read is read less often, so that the form stays usable.
        took_ms = round(1000 * (time.monotonic() - started))
        self.after_cancel(self.timer)
        self.timer = self.after(max(REFRESH_MS, 10 * took_ms), self.load)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def describe(scores: Scores, summary: Summary) -> str:
    name = escaped(scores.path.name) if scores.path else "the database"
    if scores.path and not scores.path.exists():
        return f"No scores yet: there is no file {name}."
    practice = "practice " if "high_score" in summary.of_practice else ""
    words = [f"{counted(summary.count, f'{practice}score')} in {name}."]
    if summary.practice_left_out:
        words.append(f"Left out: {counted(summary.practice_left_out, 'practice game')}.")
    words += [f'Line {line} is a heading: "{escaped(text)}".' for line, text in summary.headings]
    return " ".join(words)


def figures_of(summary: Summary) -> Iterator[str]:
    if summary.highest is not None and summary.lowest is not None:
        yield f"Highest  {dollars(summary.highest)}"
        yield f"Average  ${summary.average:,.2f}"
        yield f"Lowest   {dollars(summary.lowest)}"


def leaders_of(best: list[Record]) -> Iterator[str]:
    width = max((len(dollars(int(record.value))) for record in best), default=0)
    for rules, records in groupby(best, lambda record: record.rules or ""):
        yield f"Rules: {escaped(rules)}" if rules else "Default rules"
        for record in records:
            when = f"{record.time.astimezone():%Y-%m-%d %H:%M}" if record.time else ""
            score, name = dollars(int(record.value)), escaped(record.player or "")
            yield f"{record.place:2}. {score:>{width}}  {when:16}  {name}"


def takings_of(summary: Summary) -> Iterator[str]:
    """The whole, and then each day from the latest."""
    days = [(day.key or "(no date)", day) for day in reversed(summary.groups)]
    for name, part in [("In all", summary), *days]:
        if part.takings is None:
            yield f"{name:10} too large to add up"
        elif (takings := part.takings).games:
            line = f"{name:10} {dollars(takings.total):>9} from {counted(takings.games, 'game')}"
            if takings.edge is not None:
                line += f"; edge {takings.edge:.2%}"
                if takings.wagered_games < takings.games:
                    line += f" in {takings.wagered_games:,} of them"
            yield line
