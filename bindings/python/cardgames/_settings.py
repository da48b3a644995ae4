"""Splits a settings file into its lines' parts. The library judges them."""

import configparser
import os
import re
from collections.abc import Iterator

from . import _native as native
from ._errors import BadFormatError, InvalidArgumentError

_LONGEST_SETTING = 197  # the program's limit, in bytes
_LONGEST_COMMENT = 1 << 16
_SECTION = re.compile(r"\[([^];]*)\]\s*([;#].*)?")
_SHAPES = "write [SECTION], KEY = VALUE or a comment that starts with ;"


def read_settings(path: bytes) -> Iterator[tuple[bytes, bytes | None, bytes | None, int]]:
    """Each line's section, key, value and number. A section's own line has no key or value."""
    if native.cg_is_address(path):
        raise InvalidArgumentError("The settings must be a file, not a server's address.")
    section = None
    with open(path, encoding="utf-8", errors="surrogateescape") as file:
        for number, text in enumerate(iter(lambda: file.readline(_LONGEST_COMMENT), ""), 1):
            line = re.sub(r"^[\s\ufeff]+", "", text).removesuffix("\n")
            if "\0" in line:
                raise _refusal(path, number, "this is not UTF-8 text; save the file as UTF-8")
            if line[:1] in ("", ";", "#") and len(text) < _LONGEST_COMMENT:
                continue
            if len(_bytes(line)) > _LONGEST_SETTING:
                raise _refusal(path, number, f"the line is longer than {_LONGEST_SETTING} bytes")
            if heading := _SECTION.fullmatch(line):
                section = _bytes(heading[1])
                yield section, None, None, number
            elif section is None:
                raise _refusal(path, number, "start with a section's name, such as [general]")
            elif setting := _split(line):
                yield section, *setting, number
            else:
                raise _refusal(path, number, _SHAPES)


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
    error = BadFormatError(f"{os.fsdecode(path)}:{line}: {why}")
    error.line = line
    return error
