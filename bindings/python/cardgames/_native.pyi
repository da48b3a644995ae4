"""The native module, for checkers. Its functions and constants are those of the C headers."""

from typing import Any

class Handle:
    _kept: object
    _calls: int
    _verdict: int
    _slow: bool
    _closed: bool
    _filled: bool
    def _close(self) -> None: ...
    def _note_listeners(self, listeners: object, /) -> None: ...

def __getattr__(name: str) -> Any: ...
