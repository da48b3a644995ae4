"""A table as a picture, drawn with NumPy alone."""

import functools
from collections.abc import Iterable
from typing import TypeAlias

import numpy
from numpy.typing import NDArray

from ._card import Card, Suit

Frame: TypeAlias = NDArray[numpy.uint8]
Rows: TypeAlias = Iterable[tuple[str, Iterable[Card | None]]]
_Mask: TypeAlias = NDArray[numpy.bool_]
_Colour: TypeAlias = tuple[int, int, int]

_HEIGHT, _WIDTH, _MARGIN = 272, 496, 16
_CARD_HEIGHT, _CARD_WIDTH, _CARD_GAP, _CAPTION_HEIGHT = 78, 52, 6, 24
_FELT, _WHITE, _BLACK = (23, 87, 58), (255, 255, 255), (17, 17, 17)
_RED, _BLUE = (179, 18, 27), (39, 73, 140)

_FONT = {
    "0123456789$, ": """
        .###. ..#.. .###. ####. ...#. ##### .###. ##### .###. .###. ..#.. ..... .....
        #...# .##.. #...# ....# ..##. #.... #.... ....# #...# #...# .#### ..... .....
        #...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...# #.#.. ..... .....
        #...# ..#.. ...#. .###. #..#. ....# ####. ...#. .###. .#### .###. ..... .....
        #...# ..#.. ..#.. ....# ##### ....# #...# ..#.. #...# ....# ..#.# ..#.. .....
        #...# ..#.. .#... ....# ...#. #...# #...# ..#.. #...# ....# ####. ..#.. .....
        .###. .###. ##### ####. ...#. .###. .###. ..#.. .###. .###. ..#.. .#... .....""",
    "ABCEJKLM": """
        .###. ####. .###. ##### ....# #...# #.... #...#
        #...# #...# #...# #.... ....# #..#. #.... ##.##
        #...# #...# #.... #.... ....# #.#.. #.... #.#.#
        ##### ####. #.... ####. ....# ##... #.... #.#.#
        #...# #...# #.... #.... ....# #.#.. #.... #...#
        #...# #...# #...# #.... #...# #..#. #.... #...#
        #...# ####. .###. ##### .###. #...# ##### #...#""",
    "NOPQRTUY": """
        #...# .###. ####. .###. ####. ##### #...# #...#
        ##..# #...# #...# #...# #...# ..#.. #...# #...#
        ##..# #...# #...# #...# #...# ..#.. #...# .#.#.
        #.#.# #...# ####. #...# ####. ..#.. #...# ..#..
        #..## #...# #.... #.#.# #.#.. ..#.. #...# ..#..
        #..## #...# #.... #..#. #..#. ..#.. #...# ..#..
        #...# .###. #.... .##.# #...# ..#.. .###. ..#..""",
}


@functools.cache
def _glyph(letter: str) -> _Mask:
    letters = next(letters for letters in _FONT if letter in letters)
    rows = _FONT[letters].split()[letters.index(letter) :: len(letters)]
    dots = numpy.array([[dot == "#" for dot in row + "."] for row in rows])
    return dots.repeat(2, axis=0).repeat(2, axis=1)


def _text(text: str) -> _Mask:
    return numpy.hstack([_glyph(letter) for letter in text.upper()])


@functools.cache
def _pip(suit: Suit) -> _Mask:
    """Each is made of discs and wedges, mirrored about the upright axis. Here y runs down."""
    y = numpy.linspace(-1, 1, 36)[:, None]
    x = abs(y.T)

    def disc(across: float, down: float, radius: float) -> _Mask:
        return numpy.asarray(numpy.hypot(x - across, y - down) < radius)

    stem = (y > 0) & (x < 0.06 + 0.3 * y**3)
    shapes = {
        Suit.DIAMONDS: x / 0.75 + abs(y) < 1,
        Suit.HEARTS: disc(0.44, -0.42, 0.48) | (y > -0.15) & (x < 0.75 * (0.97 - y)),
        Suit.SPADES: disc(0.42, 0.22, 0.42) | (y < -0.02) & (x < 0.78 * (1 + y)) | stem,
        Suit.CLUBS: disc(0, -0.55, 0.42) | disc(0.48, 0.17, 0.42) | disc(0, 0, 0.25) | stem,
    }
    return numpy.asarray(shapes[suit])


def _paint(frame: Frame, top: int, left: int, mask: _Mask, colour: _Colour) -> None:
    frame[top : top + mask.shape[0], left : left + mask.shape[1]][mask] = colour


@functools.cache
def _face(card: Card | None) -> Frame:
    face = numpy.full((_CARD_HEIGHT, _CARD_WIDTH, 3), _WHITE, numpy.uint8)
    face[:: _CARD_HEIGHT - 1, :: _CARD_WIDTH - 1] = _FELT
    if card is None:
        down, across = numpy.indices((_CARD_HEIGHT - 8, _CARD_WIDTH - 8))
        _paint(face, 4, 4, (down + across) % 8 < 6, _BLUE)
    else:
        ink = _RED if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else _BLACK
        _paint(face, 6, 6, _text(card.rank.symbol), ink)
        _paint(face, 31, 8, _pip(card.suit), ink)
    return face


def table_frame(rows: Rows) -> Frame:
    """Up to two rows of cards, each under its caption."""
    frame = numpy.full((_HEIGHT, _WIDTH, 3), _FELT, numpy.uint8)
    for number, (caption, cards) in enumerate(rows):
        top = _MARGIN + number * (_HEIGHT - _MARGIN) // 2
        _paint(frame, top, _MARGIN, _text(caption), _WHITE)
        top += _CAPTION_HEIGHT
        for place, card in enumerate(cards):
            left = _MARGIN + place * (_CARD_WIDTH + _CARD_GAP)
            frame[top : top + _CARD_HEIGHT, left : left + _CARD_WIDTH] = _face(card)
    return frame
