"""The rules that tell a meant key or click from a slip. cli/table/pace.c has the same.

They see only presses and times, which are in milliseconds. A key that types text is named by its
one character, and any other as Tk names it.
"""

import math
from enum import Enum, auto

STRAY = "That key does nothing here. Tab and Enter reach every button."
WORD = "A word makes no move. Pause, then press one key at a time."
BURST = "Keys that are held or run together make no move. Pause, then press one."
SAME_SPOT_PIXELS = 20


class Role(Enum):
    TYPING = auto()  # it edits a field or moves the focus, and never waits
    COMMAND = auto()  # it acts once it has stood alone for a moment
    STRAY = auto()  # a letter that is no command


class Wait(Enum):
    COMMAND = auto()  # to see whether a command's key stands alone
    TEXT = auto()  # a letter now would join the last one, or the last digit, in a word
    PAUSE = auto()  # after a slip, until no key has come for a while
    QUESTION = auto()  # so that a question is read before it is answered
    CLICK = auto()  # after a click that acted


LENGTHS = {Wait.COMMAND: 150, Wait.TEXT: 150, Wait.PAUSE: 500, Wait.QUESTION: 500, Wait.CLICK: 300}


class Pace:
    def __init__(self) -> None:
        self.ends: dict[Wait, int] = {}
        self.command = ""
        self.doubled = False
        self.spot = (0, 0)
        self.slip = ""  # why the last key started a pause, if it did

    @property
    def is_deaf(self) -> bool:
        return Wait.PAUSE in self.ends or Wait.QUESTION in self.ends

    def start(self, wait: Wait, now: int) -> None:
        self.ends[wait] = now + LENGTHS[wait]

    def pause(self, now: int) -> None:
        self.ends.pop(Wait.COMMAND, None)
        self.start(Wait.PAUSE, now)

    def judge(self, key: str, role: Role) -> str:
        waiting = Wait.COMMAND in self.ends
        # Many people follow a letter with Enter, so that too is only a doubled key.
        if waiting and key in (self.command, "Return"):
            return BURST if self.doubled else ""
        if Wait.TEXT in self.ends and len(key) == 1 and (waiting or role is not Role.TYPING):
            return WORD
        if role is Role.STRAY:
            return STRAY
        return BURST if waiting else ""

    def key(self, key: str, role: Role, now: int) -> bool:
        """Whether it acts at once."""
        ignored = Wait.PAUSE in self.ends if role is Role.STRAY else self.is_deaf
        self.slip = "" if ignored else self.judge(key, role)
        self.ends.pop(Wait.CLICK, None)
        if len(key) == 1:
            self.start(Wait.TEXT, now)
        if self.slip or Wait.PAUSE in self.ends:
            self.pause(now)
            return False
        if ignored or role is Role.TYPING:
            return not ignored
        self.doubled = Wait.COMMAND in self.ends
        if not self.doubled:
            self.command = key
        self.start(Wait.COMMAND, now)
        return False

    def click(self, spot: tuple[int, int], now: int) -> bool:
        """Whether it acts. A second click is dropped whichever button has come to lie under it."""
        same_spot = math.dist(spot, self.spot) <= SAME_SPOT_PIXELS
        if self.is_deaf or (Wait.CLICK in self.ends and same_spot):
            return False
        self.spot = spot
        self.ends.pop(Wait.COMMAND, None)
        self.start(Wait.CLICK, now)
        return True

    def tick(self, now: int) -> bool:
        """Ends the waits that are over, and says whether `command` acts."""
        waiting = Wait.COMMAND in self.ends
        self.ends = {wait: end for wait, end in self.ends.items() if end > now}
        return waiting and Wait.COMMAND not in self.ends
