"""A question in the place of the prompt, so that it hides nothing and takes no stray click."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from keyboard import Keyboard
from widgets import set_enabled

Action = Callable[[], None]


class Question(ttk.Frame):
    def __init__(self, parent: tk.Misc, keyboard: Keyboard, answers: dict[str, int]) -> None:
        """`answers` has each label and the place of its letter. The first is the safe one."""
        first = next(iter(answers))
        super().__init__(parent, name=first.lower(), style="Question.TFrame", padding=(10, 0, 3, 0))
        self.actions: tuple[Action, ...] = ()
        self.words = ttk.Label(self, name="words", style="Question.TLabel")
        self.buttons: list[ttk.Button] = []
        for index, (label, underline) in enumerate(answers.items()):
            button = ttk.Button(
                self,
                name=label.split()[0].lower(),
                text=label,
                underline=underline,
                style="Answer.TButton",
                state="disabled",
                command=partial(self.answer, index),
            )
            button.pack(side="right", padx=3)
            # The next question may appear under the same pointer.
            button.bind("<Double-Button-1>", lambda _: "break")
            keyboard.add(button, *(["Escape"] if index == 0 else []))
            self.buttons.append(button)
        self.words.pack(side="left")

    def ask(self, words: str, *actions: Action) -> None:
        self.words["text"], self.actions = words, actions
        for button in self.buttons:
            set_enabled(button, True)
        self.place(relwidth=1, relheight=1)
        self.buttons[0].focus_set()

    def answer(self, index: int) -> None:
        action, self.actions = self.actions[index], ()
        for button in self.buttons:
            set_enabled(button, False)
        self.place_forget()
        action()
