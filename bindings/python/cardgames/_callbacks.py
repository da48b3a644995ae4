"""Checks on the caller's functions. The library calls them and awaits nothing."""

import inspect
from typing import TypeVar

from ._arguments import wrong_type

_Answer = TypeVar("_Answer")


def check_callback(function: object, role: str, *, may_yield: bool = False) -> None:
    """Refuses what cannot be called, and a function whose body a call would not run."""
    if not callable(function):
        raise wrong_type("a callable", function)
    for each in (function, type(function).__call__):
        if inspect.iscoroutinefunction(each) or inspect.isasyncgenfunction(each):
            raise TypeError(f"{role} cannot be async: nothing would await it")
        if inspect.isgeneratorfunction(each) and not may_yield:
            raise TypeError(f"{role} cannot be a generator: nothing would run it")


def finished(answer: _Answer, role: str) -> _Answer:
    """A callback's answer, unless it is work that has yet to be awaited."""
    if answer is not None and inspect.isawaitable(answer):
        if inspect.iscoroutine(answer):
            answer.close()
        raise TypeError(f"{role} returned an awaitable, which nothing would await")
    return answer


def started(answer: _Answer, role: str) -> _Answer:
    """Like `finished`, but a task will do: it runs whether or not anyone awaits it."""
    return answer if hasattr(answer, "add_done_callback") else finished(answer, role)
