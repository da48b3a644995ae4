"""Splits a settings file into its lines' parts. The library judges them."""

import configparser
import os
import re
from collections.abc import Iterator

from . import _native as native
from ._errors import BadFormatError, InvalidArgumentError

# Read as ASCII, so that Python trims only the blanks that the program does.
_ENCODING = "ascii", "surrogateescape"
_BYTE_ORDER_MARK = b"\xef\xbb\xbf".decode(*_ENCODING)
_LONGEST_LINE = 1 << 16


class _Parser(configparser.ConfigParser):
    SECTCRE = re.compile(r"\[(?P<header>[^]]*)\]\s*([;#].*)?$")


def read_settings(path: bytes) -> Iterator[tuple[bytes, bytes | None, bytes | None, int]]:
    """Each line's section, key, value and number. A section's own line has no key or value."""
    if native.cg_is_address(path):
        raise InvalidArgumentError("The settings must be a file, not a server's address.")
    section = None
    with open(path, encoding=_ENCODING[0], errors=_ENCODING[1]) as file:
        for number, text in enumerate(iter(lambda: file.readline(_LONGEST_LINE), ""), 1):
            line = text.removeprefix(_BYTE_ORDER_MARK).strip()
            if "\0" in line:
                raise _refusal(path, number, "this is not UTF-8 text; save the file as UTF-8")
            if len(text) == _LONGEST_LINE:
                raise _refusal(path, number, "the line is too long")
            if not line or line[0] in ";#":
                continue
            # It is given a line at a time, since it forgets where each value came from.
            parser = _Parser(inline_comment_prefixes=";", interpolation=None, default_section="]")
            try:
                parser.read_file([line] if line[0] == "[" else ["[any]", line])
            except configparser.Error:
                why = "write [SECTION], KEY = VALUE or a comment that starts with ;"
                raise _refusal(path, number, why) from None
            if line[0] == "[":
                section = parser.sections()[0].encode(*_ENCODING)
                yield section, None, None, number
            elif section is None:
                why = "a setting must follow its section's name, such as [general]"
                raise _refusal(path, number, why)
            else:
                ((key, value),) = parser.items("any")
                yield section, key.encode(*_ENCODING), value.encode(*_ENCODING), number


def _refusal(path: bytes, line: int, why: str) -> BadFormatError:
    error = BadFormatError(f"{os.fsdecode(path)}:{line}: {why}")
    error.line = line
    return error
