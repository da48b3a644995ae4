import struct
import zlib
from xml.etree import ElementTree

import numpy
import pytest
from cardgames import Card, InvalidArgumentError, pictures


def pixels_of(card, height):
    return numpy.frombuffer(pictures.rgba(card, height), numpy.uint8).reshape(height, -1, 4)


def test_every_card_and_the_back_have_a_drawing_of_their_own():
    drawings = {card.svg for card in Card.all()} | {pictures.svg(None)}
    assert len(drawings) == 53
    assert {ElementTree.fromstring(each).get("viewBox") for each in drawings} == {"0 0 100 140"}


@pytest.mark.parametrize(("card", "is_red"), [("AH", True), ("AS", False)])
def test_an_ace_is_white_with_round_corners_and_its_pip_in_the_middle(card, is_red):
    pixels = pixels_of(card, 140)
    red, green, _, alpha = pixels[70, 50]
    assert (red > 150, green < 80, alpha) == (is_red, True, 255)
    assert (pixels.shape, pixels[0, 0, 3]) == ((140, 100, 4), 0)
    assert pixels[8, 70].min() > 240


def test_a_png_holds_those_pixels():
    png = pictures.png("10D", 70)
    assert struct.unpack(">8s4x4sII", png[:24]) == (b"\x89PNG\r\n\x1a\n", b"IHDR", 50, 70)
    rows = numpy.frombuffer(zlib.decompress(png[41:-16]), numpy.uint8).reshape(70, -1)
    assert rows[:, 1:].tobytes() == pictures.rgba("10D", 70)


def test_any_height_within_the_limits_is_drawn():
    assert pixels_of(None, 1).shape == (1, 1, 4)
    for height in 0, 1401:
        with pytest.raises(InvalidArgumentError, match="1,400"):
            pictures.png(None, height)
