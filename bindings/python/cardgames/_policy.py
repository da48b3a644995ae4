"""Ways to play Stick or Twist."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from . import _native as native
from ._arguments import call_within, encode, member, whole, wrong_type
from ._card import Card
from ._errors import InvalidArgumentError
from ._words import CHOICES, Choice


class Array(Protocol):
    """An array or a number of NumPy's, PyTorch's or JAX's."""

    def tolist(self) -> Any: ...


Totals: TypeAlias = tuple[int, int]
Move: TypeAlias = Choice | str | int | Array | None
PolicyLike: TypeAlias = (
    str | Mapping[Totals, Move] | Callable[[int, int], Move] | Sequence[Sequence[Move]] | Array
)

_TARGET = native.CG_STICKTWIST_TARGET
TOTALS = _TARGET + max(card.points for card in Card.all())
"""How many totals a hand can show, counting from 0."""

_CELLS = [(player, computer) for player in range(_TARGET) for computer in range(_TARGET)]
_ASKINGS = 8
_MARKS = {Choice.STICK: "S", Choice.TWIST: "T", Choice.BEST: "?", None: "."}
_SHADES = {Choice.STICK: "#f6d8a8", Choice.TWIST: "#b9dcf5", Choice.BEST: "#ddd", None: "#fff"}
_KEY = "S stick, T twist, ? the better move for the cards seen"


class Policy(Mapping[Totals, Choice]):
    """A read-only chart from (player's total, computer's total) to a Choice.

    Make one from "best" or "stick-at-N", or from a mapping, a function or an array by both totals.
    A move is a Choice, or 0 to stick and 1 to twist; a missing one is played best. Totals of 21 or
    more are passed over. A function is asked several times about each pair below 21, and must not
    change its answer. `str()` draws the chart, and so does a notebook.
    """

    __slots__ = ("_cells",)

    def __init__(self, chart: PolicyLike = "best") -> None:
        self._cells = _cells_of(native_policy(chart))

    def __getitem__(self, totals: Totals) -> Choice:
        return self._cells[totals]

    def __iter__(self) -> Iterator[Totals]:
        return iter(self._cells)

    def __len__(self) -> int:
        return len(self._cells)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ({totals: choice.value for totals, choice in self.items()},)

    def __repr__(self) -> str:
        counts = (f"{list(self.values()).count(choice)} {choice}" for choice in Choice)
        return f"<{type(self).__name__}: {', '.join(counts)}>"

    def __str__(self) -> str:
        players, computers = self._axes()
        lines = ["you \\ computer" + "".join(f"{computer:3}" for computer in computers)]
        for player in players:
            marks = (_MARKS[self.get((player, computer))] for computer in computers)
            lines.append(f"{player:14}" + "".join(f"{mark:>3}" for mark in marks))
        return "\n".join([*lines, _KEY])

    def _repr_html_(self) -> str:
        players, computers = self._axes()
        headings = "".join(f'<th scope="col">{computer}</th>' for computer in computers)
        rows = [f"<tr><th>you \\ computer</th>{headings}</tr>"]
        for player in players:
            cells = "".join(
                f'<td style="background:{_SHADES[choice]};color:#111;text-align:center">'
                f"{_MARKS[choice]}</td>"
                for choice in (self.get((player, computer)) for computer in computers)
            )
            rows.append(f'<tr><th scope="row">{player}</th>{cells}</tr>')
        return f"<table><caption>{_KEY}</caption>{''.join(rows)}</table>"

    def _axes(self) -> tuple[list[int], list[int]]:
        return sorted({player for player, _ in self}), sorted({computer for _, computer in self})


def native_policy(chart: PolicyLike, game: native.Handle | None = None) -> native.Handle:
    """`game` is where it will be played, if that is known."""
    if isinstance(chart, str):
        policy = native.Handle()
        allowed = f"A policy's name is 'best' or 'stick-at-N', with N from 0 to {_TARGET}."
        call_within(allowed, native.cg_policy_parse, policy, encode(chart))
        return policy
    if isinstance(chart, Mapping):
        return _handle_of(_from_mapping(chart))
    if callable(chart):
        return _handle_of(_from_function(chart, game))
    return _handle_of(_from_array(chart))


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


def _choice_from(move: object) -> Choice | None:
    move = _plain(move)
    if move is None or isinstance(move, str):
        return None if move is None else member(Choice, move)
    if isinstance(move, list | tuple):
        raise TypeError("expected one move, not several: of Q-values, take the argmax")
    if not isinstance(move, int | float):
        raise wrong_type("a Choice, a str, 0 or 1", move)
    if move not in (0, 1):
        raise InvalidArgumentError("As a number, a move is 0 (stick) or 1 (twist).")
    return Choice.TWIST if move else Choice.STICK


def _from_mapping(chart: Mapping[Totals, Move]) -> dict[Totals, Choice | None]:
    choices = {}
    for totals, move in chart.items():
        if not isinstance(totals, tuple) or len(totals) != 2:
            raise wrong_type("a pair of totals", totals)
        player, computer = map(whole, totals)
        if not (0 <= player < TOTALS and 0 <= computer < TOTALS):
            raise InvalidArgumentError(f"A chart's totals must be from 0 to {TOTALS - 1}.")
        if player < _TARGET and computer < _TARGET:
            choices[player, computer] = _choice_from(move)
    return choices


def _from_array(chart: object) -> dict[Totals, Choice | None]:
    rows = _plain(chart)
    if isinstance(rows, bytes) or not isinstance(rows, Sequence):
        raise wrong_type("a policy's name, a mapping, a function or an array", chart)
    rows = [_plain(row) for row in rows[:_TARGET]]
    if sum(isinstance(row, list | tuple) and len(row) >= _TARGET for row in rows) < _TARGET:
        raise InvalidArgumentError(
            f"An array of moves must be at least {_TARGET} by {_TARGET}: "
            "by the player's total and then the computer's, each from 0."
        )
    return {(player, computer): _choice_from(rows[player][computer]) for player, computer in _CELLS}


def _from_function(
    ask: Callable[[int, int], Move], game: native.Handle | None
) -> dict[Totals, Choice | None]:
    """It may waver where no game goes, as a learner does that breaks its ties at random."""
    answers = {cell: {_choice_from(ask(*cell)) for _ in range(_ASKINGS)} for cell in _CELLS}
    wavering = {cell for cell, moves in answers.items() if len(moves) > 1}
    choices = {cell: None if cell in wavering else answers[cell].pop() for cell in _CELLS}
    if wavering and (met := wavering & _cells_met(_handle_of(choices), game)):
        raise InvalidArgumentError(
            f"A policy is a fixed chart, but this function gave different moves for {min(met)}. "
            "Make it choose without chance, or play it in an environment."
        )
    return choices


def _cells_met(policy: native.Handle, game: native.Handle | None) -> set[Totals]:
    """With no game, those of either opening."""
    if game is not None:
        chart = native.Handle()
        native.cg_sticktwist_chart(game, policy, chart)
        return set(_cells_of(chart))
    game, met = native.Handle(), set()
    native.cg_game_new(game, b"stick-or-twist")
    for cards in (b"1", b"2"):
        native.cg_game_set_option(game, b"computer-cards", cards)
        met |= _cells_met(policy, game)
    return met


def _handle_of(choices: dict[Totals, Choice | None]) -> native.Handle:
    policy = native.Handle()
    native.cg_policy_new(policy)
    for cell in _CELLS:
        choice = choices.get(cell)
        number = native.CG_CHOICE_NONE if choice is None else CHOICES.number[choice]
        native.cg_policy_set_choice(policy, *cell, number)
    return policy


def policy_from(handle: native.Handle) -> Policy:
    return Policy(_cells_of(handle))


def _cells_of(policy: native.Handle) -> dict[Totals, Choice]:
    numbers = {totals: native.cg_policy_get_choice(policy, *totals) for totals in _CELLS}
    return {totals: CHOICES.word[number] for totals, number in numbers.items() if number}
