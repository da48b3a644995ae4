"""A table as a picture, of the library's cards under captions."""

import functools
from collections.abc import Iterable
from typing import TypeAlias

import numpy
from numpy.typing import NDArray

from . import pictures
from ._card import Card

Frame: TypeAlias = NDArray[numpy.uint8]
Rows: TypeAlias = Iterable[tuple[str, Iterable[Card | None]]]
_Mask: TypeAlias = NDArray[numpy.bool_]

_HEIGHT, _WIDTH, _MARGIN = 272, 496, 16
_CARD_HEIGHT, _CARD_WIDTH, _CARD_GAP, _CAPTION_HEIGHT = 77, 55, 3, 24
_FELT, _WHITE = (23, 87, 58), (255, 255, 255)

_FONT = {
    "0123456789$, ": """
        .###. ..#.. .###. ####. ...#. ##### .###. ##### .###. .###. ..#.. ..... .....
        #...# .##.. #...# ....# ..##. #.... #.... ....# #...# #...# .#### ..... .....
        #...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...# #.#.. ..... .....
        #...# ..#.. ...#. .###. #..#. ....# ####. ...#. .###. .#### .###. ..... .....
        #...# ..#.. ..#.. ....# ##### ....# #...# ..#.. #...# ....# ..#.# ..#.. .....
        #...# ..#.. .#... ....# ...#. #...# #...# ..#.. #...# ....# ####. ..#.. .....
        .###. .###. ##### ####. ...#. .###. .###. ..#.. .###. .###. ..#.. .#... .....""",
    "ABCELMNOPRTUY": """
        .###. ####. .###. ##### #.... #...# #...# .###. ####. ####. ##### #...# #...#
        #...# #...# #...# #.... #.... ##.## ##..# #...# #...# #...# ..#.. #...# #...#
        #...# #...# #.... #.... #.... #.#.# ##..# #...# #...# #...# ..#.. #...# .#.#.
        ##### ####. #.... ####. #.... #.#.# #.#.# #...# ####. ####. ..#.. #...# ..#..
        #...# #...# #.... #.... #.... #...# #..## #...# #.... #.#.. ..#.. #...# ..#..
        #...# #...# #...# #.... #.... #...# #..## #...# #.... #..#. ..#.. #...# ..#..
        #...# ####. .###. ##### ##### #...# #...# .###. #.... #...# ..#.. .###. ..#..""",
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
def _face(card: Card | None) -> Frame:
    pixels = numpy.frombuffer(pictures.rgba(card, _CARD_HEIGHT), numpy.uint8)
    pixels = pixels.reshape(_CARD_HEIGHT, _CARD_WIDTH, 4)
    opacity = pixels[..., 3:] / 255
    return numpy.asarray(opacity * pixels[..., :3] + (1 - opacity) * _FELT + 0.5, numpy.uint8)


def table_frame(rows: Rows) -> Frame:
    """Up to two rows of cards, each under its caption."""
    frame = numpy.full((_HEIGHT, _WIDTH, 3), _FELT, numpy.uint8)
    for number, (caption, cards) in enumerate(rows):
        top = _MARGIN + number * (_HEIGHT - _MARGIN) // 2
        letters = _text(caption)
        frame[top : top + len(letters), _MARGIN : _MARGIN + letters.shape[1]][letters] = _WHITE
        top += _CAPTION_HEIGHT
        for place, card in enumerate(cards):
            left = _MARGIN + place * (_CARD_WIDTH + _CARD_GAP)
            frame[top : top + _CARD_HEIGHT, left : left + _CARD_WIDTH] = _face(card)
    return frame
