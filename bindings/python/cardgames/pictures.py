"""The library's drawing of each card, and of the back for None, as SVG or as pixels."""

import functools
import itertools
import math
import re
import struct
import zlib
from collections import defaultdict
from collections.abc import Iterator
from xml.etree import ElementTree

from . import _native as native
from ._arguments import whole
from ._card import Card
from ._errors import InvalidArgumentError

__all__ = ["png", "rgba", "svg"]

_Outline = list[complex]  # each point is x + yj
_SVG_HEIGHT = 140
_MOST_HEIGHT = 1400
_SAMPLES = 4  # across and down each pixel, to smooth the edges
_CURVE = [step / 8 for step in range(1, 9)]
_HALF_CIRCLE = [1j ** (1 + step / 3) for step in range(7)]


def svg(card: Card | str | None) -> str:
    """One `svg` element, 100 by 140, of paths alone."""
    return native.cg_card_svg(native.CG_CARD_NONE if card is None else Card(card).index)


def _width_for(height: int) -> int:
    """The width in pixels of a card that is `height` tall."""
    return round(height * 5 / 7)


def rgba(card: Card | str | None, height: int = _SVG_HEIGHT) -> bytes:
    """Red, green, blue and alpha for each pixel, in `height` rows: from 1 to 1,400."""
    if not 1 <= whole(height) <= _MOST_HEIGHT:
        raise InvalidArgumentError(f"height must be from 1 to {_MOST_HEIGHT:,}.")
    return _pixels(svg(card), whole(height))


def png(card: Card | str | None, height: int = _SVG_HEIGHT) -> bytes:
    """The pixels of `rgba` as a PNG file, which `tkinter.PhotoImage(data=...)` takes too."""
    pixels, width = rgba(card, height), _width_for(height)
    rows = (b"\0" + pixels[at : at + 4 * width] for at in range(0, len(pixels), 4 * width))
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0),  # 8 bits of RGBA
        b"IDAT" + zlib.compress(b"".join(rows)),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


@functools.lru_cache(maxsize=64)
def _pixels(drawing: str, height: int) -> bytes:
    """Paints each sample with the number of its colour, and then averages them."""
    scale = height * _SAMPLES / _SVG_HEIGHT
    rows = [bytearray(_width_for(height) * _SAMPLES) for _ in range(height * _SAMPLES)]
    palette = [b"\xff\xff\xff\x00"]
    for path in ElementTree.fromstring(drawing):
        outlines = list(_outlines(path.attrib["d"], scale))
        colour = bytes.fromhex(path.get("stroke", path.attrib["fill"])[1:]) + b"\xff"
        if colour not in palette:
            palette.append(colour)
        if "stroke" in path.attrib:
            for piece in _stroke(outlines, float(path.attrib["stroke-width"]) * scale / 2):
                _fill(rows, [piece], palette.index(colour))
        else:
            _fill(rows, outlines, palette.index(colour))
    pixels = bytearray(4 * _width_for(height) * height)
    for channel, levels in enumerate(zip(*palette, strict=True)):
        pixels[channel::4] = _averages(rows, bytes(levels).ljust(256))
    return bytes(pixels)


def _outlines(commands: str, scale: float) -> Iterator[_Outline]:
    """The library draws with M, L, Q and Z alone."""
    for subpath in re.findall("M[^M]+", commands):
        outline: _Outline = []
        for command, text in re.findall("([MLQZ])([^MLQZ]*)", subpath):
            numbers = [float(number) * scale for number in text.split()]
            points = list(map(complex, numbers[::2], numbers[1::2]))
            if command == "Q":
                start, (pull, end) = outline[-1], points
                points = [
                    (1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end for t in _CURVE
                ]
            outline += outline[:1] if command == "Z" else points
        yield outline


def _stroke(outlines: list[_Outline], radius: float) -> Iterator[_Outline]:
    """The shape of each straight piece of a line, with round ends."""
    for outline in outlines:
        for start, end in itertools.pairwise(outline):
            ahead = radius * (end - start) / abs(end - start) if end != start else radius
            behind = [ahead * turn for turn in _HALF_CIRCLE]
            yield [start + step for step in behind] + [end - step for step in behind]


def _fill(rows: list[bytearray], outlines: list[_Outline], colour: int) -> None:
    crossings: defaultdict[int, list[int]] = defaultdict(list)
    width = len(rows[0])
    for outline in outlines:
        for start, end in itertools.pairwise([*outline, outline[0]]):
            top, bottom = sorted(math.ceil(point.imag - 0.5) for point in (start, end))
            for y in range(max(top, 0), min(bottom, len(rows))):
                along = (y + 0.5 - start.imag) / (end.imag - start.imag)
                x = round(start.real + along * (end.real - start.real))
                crossings[y].append(min(max(x, 0), width))
    for y, edges in crossings.items():
        edges.sort()
        for left, right in zip(edges[::2], edges[1::2], strict=True):
            rows[y][left:right] = bytes([colour]) * (right - left)


def _averages(rows: list[bytearray], levels: bytes) -> bytes:
    """One channel. Every pixel is summed at once, as two bytes of one huge integer."""
    spread = bytearray(2 * len(rows) * len(rows[0]) // _SAMPLES**2)
    total = 0
    for down in range(_SAMPLES):
        samples = b"".join(rows[down::_SAMPLES]).translate(levels)
        for across in range(_SAMPLES):
            spread[::2] = samples[across::_SAMPLES]
            total += int.from_bytes(spread, "little")
    return (total // _SAMPLES**2).to_bytes(len(spread), "little")[::2]
