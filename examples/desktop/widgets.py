"""The look that both forms share."""

import tkinter as tk
from tkinter import font, ttk
from typing import Literal

from theme import BRIGHT_GOLD, DARK_FELT, FADED, FELT, GOLD, INK, PAPER, WARNING

LONGEST_WARNING = 180


def apply_style(root: tk.Tk) -> None:
    family = font.nametofont("TkDefaultFont").actual("family")
    root.configure(background=FELT)
    root.option_add("*Menu.background", DARK_FELT)
    root.option_add("*Menu.foreground", PAPER)
    style = ttk.Style(root)
    style.theme_use("clam")
    style.configure(".", background=FELT, foreground=PAPER, font=(family, 10))
    style.configure("Figure.TLabel", foreground=GOLD, font=(family, 18, "bold"))
    style.configure("Heading.TLabel", foreground=GOLD, font=(family, 12, "bold"))
    style.configure("Question.TFrame", background=PAPER)
    style.configure("Question.TLabel", background=PAPER, foreground=INK, font=(family, 10, "bold"))
    style.configure("Prompt.TLabel", background=DARK_FELT, font=(family, 10, "bold"), padding=8)
    style.configure("Warning.TLabel", foreground=WARNING)
    style.configure("TEntry", foreground=INK, fieldbackground=PAPER, insertcolor=INK, padding=5)
    style.map("TEntry", fieldbackground=[("disabled", DARK_FELT)], foreground=[("disabled", PAPER)])
    style.configure("TButton", font=(family, 10, "bold"), relief="flat", padding=6)
    style.configure("TButton", background=GOLD, foreground=INK, focuscolor=INK)
    style.map(
        "TButton",
        background=[("disabled", DARK_FELT), ("active", BRIGHT_GOLD)],
        foreground=[("disabled", FADED)],
    )
    style.configure("Answer.TButton", padding=(8, 3), width=-6)
    style.configure("Quiet.TButton", font=(family, 10), padding=3, width=7, relief="solid")
    style.configure("Quiet.TButton", background=FELT, foreground=PAPER, focuscolor=PAPER)
    style.configure("Quiet.TButton", bordercolor=FADED, lightcolor=FELT, darkcolor=FELT)
    style.map("Quiet.TButton", background=[("disabled", FELT), ("active", DARK_FELT)])


def line_height() -> int:
    return font.Font(font=ttk.Style().lookup(".", "font")).metrics("linespace")


class Note(ttk.Frame):
    """Text that wraps within a fixed number of lines, so that nothing moves when it changes."""

    def __init__(
        self, parent: tk.Misc, name: str, lines: int, anchor: Literal["nw", "w"] = "nw"
    ) -> None:
        super().__init__(parent, name=name, height=lines * line_height() + 2)
        self.label = ttk.Label(self, name="text", anchor=anchor)
        self.label.place(relwidth=1, relheight=1)
        self.bind("<Configure>", lambda event: self.label.configure(wraplength=event.width - 6))

    def show(self, text: str, *, warning: bool = False) -> None:
        if warning and len(text) > LONGEST_WARNING:  # its cause comes last, after a path
            text = f"{text[: LONGEST_WARNING // 2]}…{text[-LONGEST_WARNING // 2 :]}"
        self.label.configure(text=text, style="Warning.TLabel" if warning else "TLabel")


def fill(window: tk.Tk | tk.Toplevel, form: ttk.Frame) -> None:
    """The window can be made larger than the form, but no smaller."""
    form.pack(fill="both", expand=True)
    window.update_idletasks()
    window.minsize(form.winfo_reqwidth(), form.winfo_reqheight())


def set_enabled(widget: ttk.Widget, enabled: bool) -> None:
    widget.state(["!disabled" if enabled else "disabled"])


def dollars(amount: int) -> str:
    return f"{'-' if amount < 0 else ''}${abs(amount):,}"
