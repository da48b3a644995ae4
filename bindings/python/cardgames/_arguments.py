"""Checks and conversions that arguments share."""

import operator
import os
from collections.abc import Callable
from enum import Enum
from typing import Any, TypeAlias, TypeVar

from . import _native as native
from ._errors import InvalidArgumentError

_Member = TypeVar("_Member", bound=Enum)

FilePath: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes]

SEED_RANGE = "A seed must be from 0 to 2**64 - 1."


def wrong_type(expected: str, value: object) -> TypeError:
    return TypeError(f"expected {expected}, not {type(value).__name__}")


def encode(text: str) -> bytes:
    """UTF-8 in which a lone surrogate survives, for the library to refuse like any other junk."""
    if not isinstance(text, str):
        raise wrong_type("a str", text)
    return str.encode(text, "utf-8", "surrogatepass")


def encode_or_none(text: str | None) -> bytes | None:
    return None if text is None else encode(text)


def encode_path(path: FilePath) -> bytes:
    try:
        encoded = os.fsencode(path)
    except UnicodeEncodeError:
        encoded = None
    # Neither message repeats the path, which may hold a password.
    if encoded is None:
        raise InvalidArgumentError("No file can have that name: it is not valid Unicode.")
    if isinstance(path, os.PathLike) and native.cg_is_address(encoded):
        raise InvalidArgumentError(
            "Give a server's address as a str, or a file of such a name by its absolute path."
        )
    return encoded


def is_address(text: str) -> bool:
    """Whether this is meant for a server, valid or not. It may then hold a password."""
    return native.cg_is_address(encode(text))


def escaped(name: str) -> str:
    """A name to show to people, in which a direction override or the like is spelled out."""
    return native.cg_escape_text(encode(name))


def whole(number: object) -> int:
    """Takes anything with __index__, as NumPy's integers have, except a bool."""
    if isinstance(number, bool) or not hasattr(number, "__index__"):
        raise wrong_type("an int", number)
    return operator.index(number)


def whole_or_none(number: int | None) -> int | None:
    return None if number is None else whole(number)


def positive_or_zero(number: int | None) -> int:
    """For C's arguments in which 0 means "not given". A 0 that is given must still be refused."""
    return 0 if number is None else whole(number) or -1


def word_or_none(word: str | None) -> str | None:
    if word is not None and not isinstance(word, str):
        raise wrong_type("a str", word)
    return word


def member(words: type[_Member], word: str) -> _Member:
    """The member of `words` that is, or is spelled, `word`."""
    if not isinstance(word, str):
        raise wrong_type(f"a {words.__name__} or a str", word)
    try:
        return words(word)
    except ValueError:
        allowed = ", ".join(each.value for each in words)
        raise InvalidArgumentError(f"{word!r} is not one of: {allowed}.") from None


def call_within(allowed: str, function: Callable[..., object], *arguments: Any) -> Any:
    """Calls a native function, and says what is `allowed` if the library finds it out of range."""
    try:
        return function(*arguments)
    except InvalidArgumentError:
        raise InvalidArgumentError(allowed) from None
