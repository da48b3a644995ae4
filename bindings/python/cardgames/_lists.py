"""Reads the library's lists, each of which is a function of an index."""

import itertools
from collections.abc import Callable, Iterator
from typing import TypeVar, TypeVarTuple

_Item = TypeVar("_Item")
_Rest = TypeVarTuple("_Rest")


def listed(item_at: Callable[[int], _Item | None]) -> Iterator[_Item]:
    """A list that ends at its first 0 or NULL."""
    for index in itertools.count():
        if not (item := item_at(index)):
            return
        yield item


def listed_rows(row_at: Callable[[int], tuple[str | None, *_Rest]]) -> Iterator[tuple[str, *_Rest]]:
    """A list of texts, each with its numbers, that ends at its first NULL."""
    for index in itertools.count():
        row = row_at(index)
        if row[0] is None:
            return
        yield row[0], *row[1:]
