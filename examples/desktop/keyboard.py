"""The keys that press a window's buttons, with a doubled or held key counted once."""

import tkinter as tk
from tkinter import ttk

DOUBLE_MS = 400
ENTER = ("Return", "KP_Enter")


class Keyboard:
    """Alt and its underlined letter presses a button, as Enter and Space do the one in focus."""

    def __init__(self, window: tk.Tk | tk.Toplevel) -> None:
        self.shortcuts: list[tuple[str, ttk.Button]] = []
        self.on_enter: dict[tk.Misc, ttk.Button] = {}
        self.last_key = self.pressed_at = self.released_at = 0
        window.unbind_class("TButton", "<space>")
        window.bind("<Key>", self.press)
        window.bind("<Alt-Key>", lambda event: self.press(event, "alt-"))
        window.bind("<KeyRelease>", self.release)

    def add(self, button: ttk.Button, *keys: str) -> None:
        """Besides its letter, these keys press it. Of buttons that share one, any enabled one."""
        letter = button["text"][int(button["underline"])]
        self.shortcuts += [(key.lower(), button) for key in (f"alt-{letter}", *keys)]

    def release(self, event: "tk.Event[tk.Misc]") -> None:
        self.released_at = event.time

    def is_repeat(self, event: "tk.Event[tk.Misc]") -> bool:
        # X11 repeats a held key as a release and a press at the same instant.
        soon = 0 <= event.time - self.pressed_at < DOUBLE_MS or event.time == self.released_at
        repeat = soon and event.keycode == self.last_key
        self.last_key, self.pressed_at = event.keycode, event.time
        return repeat

    def press(self, event: "tk.Event[tk.Misc]", prefix: str = "") -> None:
        is_modifier = event.keysym.endswith(("_L", "_R"))
        if is_modifier or self.is_repeat(event):
            return
        name = prefix + event.keysym.lower().removeprefix("kp_")
        buttons = [button for key, button in self.shortcuts if key == name]
        if isinstance(event.widget, ttk.Button) and event.keysym in (*ENTER, "space"):
            buttons = [event.widget]
        elif event.widget in self.on_enter and event.keysym in ENTER:
            buttons = [self.on_enter[event.widget]]
        for button in buttons:
            if button.instate(["!disabled"]):
                button.invoke()
                return
