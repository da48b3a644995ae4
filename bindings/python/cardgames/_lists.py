"""Reads the library's lists, each of which is a function of an index."""

import itertools
from collections.abc import Callable, Iterator
from typing import Any, TypeVar, cast

_Item = TypeVar("_Item")


def listed(item_at: Callable[[int], _Item | None]) -> Iterator[_Item]:
    """A list that ends at its first 0 or NULL."""
    return cast("Iterator[_Item]", itertools.takewhile(bool, map(item_at, itertools.count())))


def listed_rows(row_at: Callable[[int], tuple[Any, ...]]) -> Iterator[tuple[Any, ...]]:
    """A list of rows that ends at the first one that starts with NULL."""
    return itertools.takewhile(lambda row: row[0] is not None, map(row_at, itertools.count()))
