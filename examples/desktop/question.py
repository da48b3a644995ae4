"""A question in the place of the prompt, so that it hides nothing and takes no stray click."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from controls import Action, Controls


class Question(ttk.Frame):
    def __init__(self, parent: tk.Misc, controls: Controls, answers: dict[str, int]) -> None:
        """`answers` has each label and the place of its letter. The first is the safe one."""
        first = next(iter(answers))
        super().__init__(parent, name=first.lower(), style="Question.TFrame", padding=(10, 0, 3, 0))
        self.controls = controls
        self.actions: tuple[Action, ...] = ()
        self.words = ttk.Label(self, name="words", style="Question.TLabel")
        self.words.pack(side="left", fill="x", expand=True)
        self.buttons: list[ttk.Button] = []
        for index, (label, underline) in enumerate(answers.items()):
            name = label.split()[0].lower()
            button = ttk.Button(
                self, name=name, text=label, underline=underline, style="Answer.TButton"
            )
            button.pack(side="left", padx=3)
            keys = ("Return", "Escape") if index == 0 else ()
            controls.add(button, partial(self.answer, index), *keys)
            self.buttons.append(button)

    def ask(self, words: str, *actions: Action) -> None:
        self.words["text"], self.actions = words, actions
        self.place(relwidth=1, relheight=1)
        self.controls.ask()

    def answer(self, index: int) -> None:
        action, self.actions = self.actions[index], ()
        self.place_forget()
        action()
