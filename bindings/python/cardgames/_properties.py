"""A read-only property that gives way to a subclass's own attribute.

A subclass written for an earlier release may set `self.name` or `self.history`. A plain property
of that name, added since, would make that an error.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    added_property = property
else:

    class added_property:
        def __init__(self, read: Callable[[object], object]) -> None:
            self.fget, self.__doc__ = read, read.__doc__

        def __get__(self, instance: object, kind: type | None = None) -> object:
            return self if instance is None else self.fget(instance)
