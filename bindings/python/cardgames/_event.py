"""Events: copies of what the library reports, which may be kept."""

from dataclasses import dataclass
from typing import Any

from ._card import CARDS, Card
from ._record import Record, Wins, record_from
from ._words import (
    COMMANDS,
    EVENT_KINDS,
    OUTCOMES,
    PHASES,
    PLACES,
    REASONS,
    SIDES,
    VERDICTS,
    Command,
    EventKind,
    Outcome,
    Phase,
    Place,
    Reason,
    Side,
    Verdict,
)


@dataclass(frozen=True, kw_only=True, repr=False)
class Event:
    """Something that happened. A field that its kind lacks is None."""

    kind: EventKind
    place: Place | None = None
    """Where the card was dealt to."""
    card: Card | None = None
    """The card dealt, moved or drawn."""
    total: int | None = None
    """That hand's total with this card."""
    verdict: Verdict | None = None
    guess: Command | None = None
    amount: int | None = None
    """The bet."""
    outcome: Outcome | None = None
    change: int | None = None
    """How far the balance really moved."""
    balance: int | None = None
    """The balance afterwards."""
    reason: Reason | None = None
    winner: Side | None = None
    wins: Wins | None = None
    phase: Phase | None = None
    """The new phase."""
    message: str | None = None
    """Why a score or a game is unsaved."""
    record: Record | None = None
    """The record that was stored."""

    def as_dict(self) -> dict[str, Any]:
        """The event as the JSON protocol has it, in plain values for `json.dumps`."""
        fields: dict[str, Any] = {}
        for name, value in vars(self).items():
            if isinstance(value, Wins):
                fields |= vars(value)
            elif isinstance(value, Record):
                # No protocol line shows a game's high score.
                if self.kind == "record_added":
                    fields[name] = value.as_dict()
            elif value is not None:
                plain = value if isinstance(value, int) else str(value)
                fields["to" if name == "place" else name] = plain
        return fields

    def __repr__(self) -> str:
        fields = (
            f"{name}={(str(value) if isinstance(value, str) else value)!r}"
            for name, value in vars(self).items()
            if value is not None
        )
        return f"Event({', '.join(fields)})"


def event_from(raw: tuple[Any, ...]) -> Event:
    """Reads what the native module packs, where 0 mostly stands for a missing field."""
    (number, card, place, total, amount, balance, change, verdict, guess, outcome, reason, winner,
     phase, player_wins, computer_wins, message, row) = raw  # fmt: skip
    kind = EVENT_KINDS.word[number]
    # Setting only the fields that are there is several times as fast as a frozen __init__.
    event = object.__new__(Event)
    fields = vars(event)
    fields["kind"] = kind
    if place:
        fields["place"] = PLACES.word[place]
    if card in CARDS:
        fields["card"] = CARDS[card]
    if total:
        fields["total"] = total
    if verdict:
        fields["verdict"] = VERDICTS.word[verdict]
    if guess:
        fields["guess"] = COMMANDS.word[guess]
    if amount:
        fields["amount"] = amount
    if outcome:
        fields.update(outcome=OUTCOMES.word[outcome], change=change)
    if balance or outcome or kind == "bet_checked":
        fields["balance"] = balance
    if reason:
        fields["reason"] = REASONS.word[reason]
    if winner:
        fields["winner"] = SIDES.word[winner]
    if kind == "wins_reported":
        fields["wins"] = Wins(player=player_wins, computer=computer_wins)
    if phase:
        fields["phase"] = PHASES.word[phase]
    if message:
        fields["message"] = message
    if row:
        fields["record"] = record_from(row)
    return event
