"""A game's options. The library's table is their only list and their only check."""

import functools
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Protocol, TypeAlias, TypeVar

from . import _native as native
from ._arguments import encode, whole, wrong_type
from ._errors import InvalidArgumentError

Value: TypeAlias = int | float | str | None

_Read = TypeVar("_Read", covariant=True)
_SPACE = re.compile(r"\s")
_KEYWORDS = {"balance": "starting_balance", "computer-cards": "computer_opening_cards"}
_LIBRARY_SPELLINGS = {ours: name for name, ours in _KEYWORDS.items()}


class Rule(Protocol[_Read]):
    def __get__(self, game: object, kind: object = None) -> _Read: ...
    def __set__(self, game: object, value: Value) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Option:
    """One rule that a game lets you choose, as it stood when you asked."""

    name: str
    value: Value
    default: Value
    help: str
    """A few words on what it sets."""
    allowed: str
    """The allowed values, in words."""
    suggestions: tuple[Value, ...]
    """Values for a menu, the default first."""
    replaces: str | None
    """Only one of the two is in force: choosing either puts the other back to its default."""


def _spelled(name: str) -> str:
    return _KEYWORDS.get(name, name.replace("-", "_"))


def _value_from(text: str) -> Value:
    if text.isdigit():
        return int(text)
    if text.replace(".", "", 1).isdigit():
        return float(text)
    return None if text == "none" else text


def _text_from(value: object) -> str:
    if isinstance(value, str):
        return value
    if (type(value) is int and value.bit_length() < 64) or isinstance(value, float | Decimal):
        return str(value)
    if not hasattr(value, "__index__"):
        raise wrong_type("a number or a str", value)
    return str(Decimal(whole(value)))  # str() refuses a huge int


_Table: TypeAlias = dict[str, dict[str, Any]]


@functools.cache
def _table(kind: str) -> _Table:
    """The labels of that game's options, by the library's names."""
    game = native.Handle()
    native.cg_game_new(game, kind.encode())
    return {row["name"]: row for row in json.loads(native.cg_game_labels_json(game))["options"]}


def _respelled(text: str, table: _Table) -> str:
    """The library's words, with Python's names for the options."""
    text, quote, value = text.partition('"')
    text = re.sub(
        r"^\S+(?= must)|\w+(-\w+)+",
        lambda word: _spelled(word[0]) if word[0] in table else word[0],
        text,
    )
    return text + quote + value


@functools.lru_cache
def _library_name(kind: str, name: str) -> str:
    if not isinstance(name, str):
        raise wrong_type("an option's name", name)
    plain = name.lower().replace("-", "_")
    found = _LIBRARY_SPELLINGS.get(plain, plain.replace("_", "-"))
    if found not in _table(kind):
        names = ", ".join(map(_spelled, _table(kind)))
        raise InvalidArgumentError(f"There is no option {name!r}. Choose from: {names}.")
    return found


def value_of(game: native.Handle, name: str) -> Value:
    """The value of the option that the library calls `name`."""
    return _value_from(native.cg_game_get_option(game, name.encode()))


def rule(check: Callable[[Any], Value]) -> Callable[[Callable[[Any], _Read]], Rule[_Read]]:
    """Like `property`, with a setter that gives the checked value to the option of that name."""

    def make(read: Callable[[Any], object]) -> Any:
        return property(read, lambda game, value: set_options(game, {read.__name__: check(value)}))

    return make


def options_of(game: native.Handle) -> dict[str, Option]:
    table = _table(native.cg_game_get_name(game))
    return {
        _spelled(name): Option(
            name=_spelled(name),
            value=value_of(game, name),
            default=_value_from(row["default"]),
            help=_respelled(row["help"], table),
            allowed=_respelled(row["allowed"], table),
            suggestions=tuple(map(_value_from, row["suggestions"])),
            replaces=row["replaces"] and _spelled(row["replaces"]),
        )
        for name, row in table.items()
    }


def set_options(game: native.Handle, values: Mapping[str, object]) -> None:
    """Changes these, all or none, and keeps the rest. None is the default."""
    kind = native.cg_game_get_name(game)
    table = _table(kind)
    chosen = {_library_name(kind, name): value for name, value in values.items()}
    if len(chosen) < len(values):
        raise InvalidArgumentError(f"One option is given twice among: {', '.join(values)}.")
    pairs = [native.cg_game_get_rules(game)]
    for name, value in chosen.items():
        default, replaced = table[name]["default"], table[name]["replaces"]
        text = default if value is None else _text_from(value)
        if replaced in chosen and text != default:
            raise InvalidArgumentError(f"Give {_spelled(name)} or {_spelled(replaced)}, not both.")
        if _SPACE.search(text):  # which would start another pair
            allowed = _respelled(table[name]["allowed"], table)
            raise InvalidArgumentError(f"{_spelled(name)} must be {allowed}, not {text!r}")
        pairs.append(f"{name}={text}")
    try:
        native.cg_game_set_rules(game, encode(" ".join(pairs)))
    except InvalidArgumentError as error:
        raise InvalidArgumentError(_respelled(str(error), table)) from None
