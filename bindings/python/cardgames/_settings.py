"""Splits a house's settings into sections, keys and values. The library judges them."""

import configparser
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TypeAlias

from . import _native as native
from ._arguments import encode, encode_path, wrong_type
from ._errors import BadFormatError, InvalidArgumentError, NotAvailableError, ScoreFileError

_LONGEST_SETTING = 197  # the program's limit, in bytes
_PIECE = 1 << 16  # no more of a line is held in memory
_SECTION = re.compile(r"\[([^]]*)\][\s\ufeff]*([;#].*)?")
_SHAPES = "write [SECTION], KEY = VALUE or a comment that starts with ;"


Entry: TypeAlias = tuple[bytes, bytes | None, bytes | None, int]
"""A section, key, value and line number. A section's own entry has no key or value."""


def own_file() -> str | None:
    """The user's own settings file, if there is one."""
    try:
        path = native.cg_house_default_settings_path()
    except NotAvailableError:  # no home folder
        return None
    return path if Path(path).exists() else None


def entries_of(settings: Mapping[str, Mapping[str, object]]) -> Iterator[Entry]:
    for section, values in settings.items():
        if not isinstance(values, Mapping):
            raise wrong_type(f"a mapping of the settings in {section!r}", values)
        yield encode(section), None, None, 0
        for key, value in values.items():
            if isinstance(value, bytes | os.PathLike):
                yield encode(section), encode(key), encode_path(value), 0
            elif value is not None:
                yield encode(section), encode(key), encode(str(value)), 0


def read_settings(path: bytes) -> Iterator[Entry]:
    if native.cg_is_address(path):
        raise InvalidArgumentError("The settings must be a file, not a server's address.")
    section = None
    for number, text in enumerate(_lines(path), 1):
        line = re.sub(r"^[\s\ufeff]+", "", text).removesuffix("\n")
        if "\0" in line:
            raise _refusal(path, number, "this is not UTF-8 text; save the file as UTF-8")
        if line.startswith((";", "#")) or (not line and len(text) < _PIECE):
            continue
        if len(_bytes(line)) > _LONGEST_SETTING:
            raise _refusal(path, number, f"the line is longer than {_LONGEST_SETTING} bytes")
        if heading := _SECTION.fullmatch(line):
            section = _bytes(heading[1])
            yield section, None, None, number
        elif line.startswith("["):
            raise _refusal(path, number, _SHAPES)
        elif section is None:
            raise _refusal(path, number, "start with a section's name, such as [general]")
        elif setting := _split(line):
            yield section, *setting, number
        else:
            raise _refusal(path, number, _SHAPES)


def _lines(path: bytes) -> Iterator[str]:
    try:
        with open(path, encoding="utf-8", errors="surrogateescape") as file:
            while piece := file.readline(_PIECE):
                yield piece
                while piece and not piece.endswith("\n"):  # the rest of a long comment
                    piece = file.readline(_PIECE)
    except OSError as cause:
        error = ScoreFileError(f"{os.fsdecode(path)}: {cause.strerror}")
        error.errno, error.strerror, error.filename = cause.errno, cause.strerror, os.fsdecode(path)
        raise error from None


def _split(line: str) -> tuple[bytes, bytes] | None:
    """configparser gets a line at a time, since it forgets where each value came from."""
    parser = configparser.ConfigParser(inline_comment_prefixes=";", interpolation=None)
    try:
        # As ASCII, so that only the blanks that the program knows can start a comment.
        parser.read_file(["[any]", _bytes(line).decode("ascii", "surrogateescape")])
        ((key, value),) = parser.items("any")
    except (configparser.Error, ValueError):
        return None
    return _bytes(key), _bytes(value)


def _bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def _refusal(path: bytes, line: int, why: str) -> BadFormatError:
    return bad_setting(f"{os.fsdecode(path)}:{line}: {why}", line)


def bad_setting(message: str, line: int | None) -> BadFormatError:
    error = BadFormatError(message)
    error.line = line
    return error
