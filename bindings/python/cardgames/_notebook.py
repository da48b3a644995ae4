"""A table of cards as HTML, for notebooks."""

from collections.abc import Iterable, Mapping
from html import escape

from ._card import Card, Suit

_CARD = (
    "display:inline-block;box-sizing:border-box;width:50px;height:70px;margin:4px 6px 0 0;"
    "border:1px solid #777;border-radius:6px;font:bold 18px/68px sans-serif;text-align:center;"
    "vertical-align:top;"
)
_BACK = "background:repeating-linear-gradient(45deg,#27498c 0 5px,#5876b5 5px 8px)"


def _card_html(card: Card | None) -> str:
    if card is None:
        label, face, style = "face-down card", "", _BACK
    else:
        ink = "#b3121b" if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else "#111"
        label, face = card.label, card.rank.symbol + card.suit.symbol
        style = f"background:#fff;color:{ink}"
    return f'<span role="img" aria-label="{label}" style="{_CARD}{style}">{face}</span>'


def table_html(title: str, rows: Mapping[str, Iterable[Card | None]], prompt: str) -> str:
    """A title, a row of cards under each caption, and what the player should do next."""
    hands = "".join(
        f'<div style="margin:8px 0">{escape(caption)}<br>{"".join(map(_card_html, cards))}</div>'
        for caption, cards in rows.items()
    )
    return (
        '<div style="display:inline-block;padding:12px 16px;border-radius:10px;'
        'background:#17573a;color:#fff;font:14px sans-serif">'
        f"<b>{escape(title)}</b>{hands}{escape(prompt)}</div>"
    )
