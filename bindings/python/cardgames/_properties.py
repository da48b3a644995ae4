"""Properties that give way to a subclass's own attribute.

A subclass written for an earlier release may set `self.name` or `self.max_bet`. A plain property
of that name, added since, would make that an error, or change the game's rules.
"""

import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    added_property = property
    added_setting = property
else:

    class added_property:
        def __init__(self, read: Callable[[object], object]) -> None:
            self.fget, self.__doc__ = read, read.__doc__

        def __get__(self, instance: object, kind: type | None = None) -> object:
            return self if instance is None else self.fget(instance)

    class added_setting(property):
        """It warns, since a newer subclass may have meant the game's setting."""

        def __get__(self, instance: object, kind: type | None = None) -> object:
            own, name = getattr(instance, "__dict__", {}), self.fget.__name__
            return own[name] if name in own else super().__get__(instance, kind)

        def __set__(self, instance: object, value: object) -> None:
            own, name = getattr(instance, "__dict__", None), self.fget.__name__
            if own is None:
                self.fset(instance, value)
                return
            if name not in own:
                warnings.warn(
                    f"The game ignores {type(instance).__name__}'s own {name}. To set the game's, "
                    f"pass {name}= to its constructor, or give the class __slots__. "
                    f"To keep your own quietly, put `{name} = None` in the class.",
                    RuntimeWarning,
                    stacklevel=2,
                )
            own[name] = value

        def __delete__(self, instance: object) -> None:
            if self.fget.__name__ not in getattr(instance, "__dict__", ()):
                raise AttributeError(self.fget.__name__)
            del instance.__dict__[self.fget.__name__]
