"""The listeners of a game, deck, validator or repository."""

from collections import deque
from collections.abc import Callable
from typing import Any, Self

from . import _native as native
from ._callbacks import check_callback, started
from ._errors import InvalidArgumentError
from ._event import Event, event_from
from ._record import Row

Listener = Callable[[Event], object]


def _identity(listener: Listener) -> object:
    try:
        hash(listener)
    except TypeError:
        return id(listener)
    return listener


class Emitter(native.Handle):
    """A handle that has listeners."""

    __slots__ = ("__weakref__", "_keys", "_listeners")
    # A key for each listen(). The int is the native call it came in, whose events it will not hear.
    _listeners: dict[object, tuple[Listener, int]]
    # Each listener's keys, so that removing one searches nothing.
    _keys: dict[object, deque[object]]

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        self = super().__new__(cls)
        self._listeners = {}
        self._keys = {}
        return self

    def listen(self, listener: Listener) -> Listener:
        """Calls `listener` with each Event from now on, and returns it, to suit a decorator.

        A command takes effect as a whole before its events are delivered. If a listener raises,
        the other events are still delivered, and then the command raises that exception.
        """
        check_callback(listener, "A listener")
        key = object()
        self._listeners[key] = listener, self._current_call()
        self._keys.setdefault(_identity(listener), deque()).append(key)
        self._note_listeners(self._listeners)
        return listener

    def unlisten(self, listener: Listener) -> None:
        """Undoes one `listen(listener)`."""
        identity = _identity(listener)
        keys = self._keys.pop(identity, None)
        removed = None
        while keys and not removed:
            removed = self._listeners.pop(keys.popleft(), None)
        if keys:
            self._keys[identity] = keys
        if not removed and not self._remove_equal(listener):
            raise InvalidArgumentError("That listener is not listening.")
        self._note_listeners(self._listeners)

    def _remove_equal(self, listener: Listener) -> bool:
        """Finds what `_keys` cannot: an unhashable twin, or a key lost in a race of threads."""
        return any(
            candidate == listener and self._listeners.pop(key, None)
            for key, (candidate, _) in self._listeners.copy().items()
        )

    def _current_call(self) -> int:
        return self._calls

    def _deliver(self, text: str, row: Row | None) -> None:
        self._tell(event_from(text, row))

    def _tell(self, event: Event) -> None:
        failure: BaseException | None = None
        call = self._calls
        for key, (listener, added_in) in self._listeners.copy().items():
            if added_in == call or key not in self._listeners:
                continue
            try:
                if (answer := listener(event)) is not None:
                    started(answer, "A listener")
            except BaseException as error:
                if failure is None or not isinstance(error, Exception):
                    failure = error
        if failure is not None:
            try:
                raise failure
            finally:
                failure = None  # or its traceback would hold it in a cycle

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(f"cannot pickle or copy a {type(self).__name__}")
