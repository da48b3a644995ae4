"""A table of any game as HTML, for notebooks."""

from html import escape
from typing import TYPE_CHECKING

from .pictures import svg

if TYPE_CHECKING:
    from ._game import Game

_SIZED = '<svg style="width:60px;height:84px;margin-right:6px"'


def table_html(game: "Game") -> str:
    """The title, the cards at each place, the figures, and what the player should do next."""
    labels, places, values = game.labels, game.places, game.figures
    hands = "".join(
        f'<div style="display:inline-block;margin:8px 16px 8px 0">{escape(place["label"])}<br>'
        f"{''.join(map(svg, places[place['name']])).replace('<svg', _SIZED)}</div>"
        for place in labels["places"]
    )
    figures = ", ".join(
        f"{figure['label']}: {'$' if figure['is_money'] else ''}{values[figure['name']]:,}"
        for figure in labels["figures"]
    )
    return (
        '<div style="display:inline-block;padding:12px 16px;border-radius:10px;'
        'background:#17573a;color:#fff;font:14px sans-serif">'
        f"<b>{escape(game.title)}</b><br>{hands}<br>{escape(figures)}<br>{escape(game.prompt)}</div>"
    )
