"""The look that both forms share."""

import tkinter as tk
from tkinter import font, ttk
from typing import Literal

FELT, DARK_FELT, FADED = "#14603f", "#0b3d2a", "#6f9c86"
GOLD, BRIGHT_GOLD, WARNING = "#f4c95d", "#ffdf8a", "#ffc9bd"
PAPER, INK = "#fffdf6", "#17202a"

FONTS = {
    "plain": ("TkDefaultFont", 10, "normal"),
    "strong": ("TkDefaultFont", 10, "bold"),
    "heading": ("TkDefaultFont", 12, "bold"),
    "figure": ("TkDefaultFont", 18, "bold"),
    "list": ("TkFixedFont", 10, "normal"),
}
LONGEST_WARNING = 180


def apply_style(root: tk.Tk) -> None:
    for name, (like, size, weight) in FONTS.items():
        family = font.nametofont(like).actual("family")
        root.tk.call("font", "create", name, "-family", family, "-size", size, "-weight", weight)
    root.configure(background=FELT)
    root.option_add("*Toplevel.background", FELT)
    root.option_add("*TEntry.font", "plain")
    # Tk's own Ctrl+A goes to the start of the line, so typing would add to the old bet.
    root.event_delete("<<LineStart>>", "<Control-a>", "<Control-Lock-A>")
    root.event_add("<<SelectAll>>", "<Control-a>", "<Control-Lock-A>")
    style = ttk.Style(root)
    style.theme_use("clam")
    style.configure(".", background=FELT, foreground=PAPER, font="plain")
    style.configure("Figure.TLabel", foreground=GOLD, font="figure")
    style.configure("Heading.TLabel", foreground=GOLD, font="heading")
    style.configure("Question.TFrame", background=PAPER)
    style.configure("Question.TLabel", background=PAPER, foreground=INK, font="strong")
    style.configure("Prompt.TLabel", background=DARK_FELT, font="strong", padding=12)
    style.configure("TEntry", foreground=INK, fieldbackground=PAPER, insertcolor=INK, padding=5)
    style.map("TEntry", fieldbackground=[("disabled", DARK_FELT)], foreground=[("disabled", PAPER)])
    style.configure("TButton", font="strong", relief="flat", padding=6)
    style.configure("TButton", background=GOLD, foreground=INK, focuscolor=INK)
    style.map(
        "TButton",
        background=[("disabled", DARK_FELT), ("focus", PAPER), ("active", BRIGHT_GOLD)],
        foreground=[("disabled", FADED)],
    )
    style.configure("Load.TButton", font="heading")
    style.configure("Answer.TButton", padding=(8, 3), width=-6)
    style.configure("Quiet.TButton", font="plain", padding=3, width=7, relief="solid")
    style.configure("Quiet.TButton", background=FELT, foreground=PAPER, focuscolor=PAPER)
    style.configure("Quiet.TButton", bordercolor=FADED, lightcolor=FELT, darkcolor=FELT)
    style.map(
        "Quiet.TButton", background=[("disabled", FELT), ("focus", INK), ("active", DARK_FELT)]
    )


def scale_fonts(scale: float) -> None:
    """Scales the play form's fonts. The admin's form uses none, or it could outgrow the screen."""
    for name in ("plain", "strong", "figure"):
        _, size, _ = FONTS[name]
        font.nametofont(name).configure(size=int(size * scale))


class Note(tk.Label):
    """Text that wraps within a fixed number of lines, so that nothing moves when it changes."""

    def __init__(
        self, parent: tk.Misc, name: str, lines: int, anchor: Literal["nw", "w"] = "nw"
    ) -> None:
        super().__init__(parent, name=name, width=1, height=lines, anchor=anchor, justify="left")
        self.configure(background=FELT, font="plain")
        self.bind("<Configure>", lambda event: self.configure(wraplength=event.width - 6))

    def show(self, text: str, *, warning: bool = False) -> None:
        if warning and len(text) > LONGEST_WARNING:  # its cause comes last, after a path
            text = f"{text[: LONGEST_WARNING // 2]}…{text[-LONGEST_WARNING // 2 :]}"
        self.configure(text=text, foreground=WARNING if warning else PAPER)


def fill(window: tk.Tk | tk.Toplevel, form: ttk.Frame, way: Literal["none", "y"]) -> None:
    """Centres the form. The window can be made larger than it, but no smaller."""
    form.pack(fill=way, expand=True)
    window.update_idletasks()
    window.minsize(form.winfo_reqwidth(), form.winfo_reqheight())


def set_enabled(widget: ttk.Widget, enabled: bool) -> None:
    widget.state(["!disabled" if enabled else "disabled"])


def dollars(amount: int) -> str:
    return f"{'-' if amount < 0 else ''}${abs(amount):,}"
