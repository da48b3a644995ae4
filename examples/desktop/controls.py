"""A form's buttons, and the keys and clicks that press them by the rules of pace.py."""

import time
import tkinter as tk
from collections.abc import Callable, Collection
from dataclasses import dataclass
from tkinter import ttk

from pace import BURST, STRAY, WORD, Pace, Role, Wait
from widgets import set_enabled

Action = Callable[[], object]

TABS = ("Tab", "ISO_Left_Tab")
BET_KEYS = (*"0123456789", "BackSpace")
EDITS = ("BackSpace", "Delete", "Insert", "Left", "Right", "Home", "End", "Control")
CONTROL_HELD, ALT_HELD = 0x4, 0x8


@dataclass
class Control:
    action: Action
    keys: tuple[str, ...]
    is_move: bool  # it is dimmed for a moment after a click


def now() -> int:
    return time.monotonic_ns() // 1_000_000


def name_of(event: "tk.Event[tk.Misc]") -> str:
    if int(event.state) & CONTROL_HELD:
        return "Control"
    if len(event.char) == 1 and event.char.isprintable():
        return event.char.casefold()[0]
    return event.keysym.removeprefix("KP_").replace("Enter", "Return")


class Controls:
    def __init__(self, form: ttk.Frame, say: Callable[[str], None]) -> None:
        """`say` shows why a key made no move."""
        self.form, self.say = form, say
        self.pace = Pace()
        self.buttons: dict[ttk.Button, Control] = {}
        self.offered: Collection[ttk.Button] = ()
        self.bet_field: ttk.Entry | None = None
        self.timer = ""
        self.released = (0, 0)

    def add(self, button: ttk.Button, action: Action, *keys: str, is_move: bool = False) -> None:
        """Its underlined letter presses it too, with or without Alt."""
        underline = int(button["underline"])
        letter = [button["text"][underline].lower()] if underline >= 0 else []
        self.buttons[button] = Control(action, (*letter, *keys), is_move)
        button["command"] = lambda: self.click(button)

    def listen(self) -> None:
        """Call it once the form is built. Keys then come here before any widget sees them."""
        tag, widgets = f"keys{self.form}", [self.form.master]
        self.form.bind_class(tag, "<Key>", self.press)
        self.form.bind_class(tag, "<KeyRelease>", self.release)
        self.form.bind("<Destroy>", lambda _: self.cancel_timer(), add=True)
        for widget in widgets:
            widget.bindtags((tag, *widget.bindtags()))
            widgets += widget.winfo_children()

    def offer(self, buttons: Collection[ttk.Button]) -> None:
        self.offered = buttons
        self.refresh()

    def ask(self) -> None:
        """Call it as a question opens."""
        self.pace.start(Wait.QUESTION, now())

    def refresh(self) -> None:
        """Dims whatever waits, and sets the timer for the first wait to end."""
        for button, control in self.buttons.items():
            waits = self.pace.is_deaf or (control.is_move and Wait.CLICK in self.pace.ends)
            set_enabled(button, button in self.offered and not waits)
        self.cancel_timer()
        if self.pace.ends:
            end = min(self.pace.ends.values())
            self.timer = self.form.after(max(0, end - now()), self.tick_when_idle, end)

    def cancel_timer(self) -> None:
        if self.timer:
            self.form.after_cancel(self.timer)

    def tick_when_idle(self, end: int) -> None:
        # Queued keys go first, so a word typed during a slow write is not taken for commands.
        self.timer = self.form.after_idle(self.tick, end)

    def tick(self, end: int) -> None:
        if self.pace.tick(end):
            self.command(self.pace.command)
        self.refresh()

    def click(self, button: ttk.Button) -> None:
        if self.pace.click(button.winfo_pointerxy(), now()):
            self.act(button)
        self.refresh()

    def buttons_for(self, key: str) -> list[ttk.Button]:
        shown = [button for button in self.buttons if button.master.winfo_manager()]
        return [button for button in shown if key in self.buttons[button].keys]

    def role_of(self, key: str, event: "tk.Event[tk.Misc]") -> Role:
        in_field = isinstance(event.widget, ttk.Entry) and not int(event.state) & ALT_HELD
        if key in TABS:
            return Role.TYPING
        if len(key) == 1 and key.isalpha() and (not in_field or event.widget is self.bet_field):
            return Role.COMMAND if self.buttons_for(key) else Role.STRAY
        return Role.TYPING if in_field and (len(key) == 1 or key in EDITS) else Role.COMMAND

    def release(self, event: "tk.Event[tk.Misc]") -> None:
        self.released = (event.keycode, event.time)

    def press(self, event: "tk.Event[tk.Misc]") -> str | None:
        if event.keysym.endswith(("_L", "_R", "_Lock", "_Shift")):
            return None
        key = name_of(event)
        bet = self.bet_field
        if key in BET_KEYS and bet and event.widget is not bet and bet.instate(["!disabled"]):
            bet.focus_set()  # from the button that Tab reached, or Enter would place the old bet
            bet.event_generate("<Key>", keysym=key)
            return "break"
        role = self.role_of(key, event)
        # X11 repeats a held key as a release and a press at the same instant.
        if role is Role.COMMAND and self.released == (event.keycode, event.time):
            self.refuse(BURST)
            return "break"
        types = self.pace.key(key, role, now())
        if self.pace.slip:
            self.refuse(self.pace.slip)
        elif types and key not in TABS:
            self.say("")
        self.refresh()
        return None if types else "break"

    def refuse(self, slip: str) -> None:
        self.pace.pause(now())
        self.say(slip)
        if self.bet_field and slip in (WORD, STRAY):
            self.bet_field.delete(0, "end")
        self.refresh()

    def command(self, key: str) -> None:
        focus, buttons = self.form.focus_lastfor(), self.buttons_for(key)
        if isinstance(focus, ttk.Button) and key in ("Return", " "):
            buttons = [focus]
        if offered := [button for button in buttons if button in self.offered]:
            self.act(offered[0])
        elif len(buttons) == 1:
            self.say(f"{buttons[0]['text']} is not available now.")
        else:
            self.say(STRAY)

    def act(self, button: ttk.Button) -> None:
        self.form.focus_set()  # or a second Enter would press the button again
        self.say("")
        self.buttons[button].action()
