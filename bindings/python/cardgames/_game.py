"""Any game, through one class."""

import functools
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self, cast, overload

from . import _native as native
from ._arguments import FilePath, encode, encode_or_none, encode_path, member, wrong_type
from ._bet import offer_from
from ._card import CARDS, Card
from ._errors import BadFormatError, InvalidArgumentError, InvalidBetError, NotAvailableError
from ._listeners import Emitter
from ._lists import listed, listed_rows
from ._notebook import table_html
from ._odds import Hint
from ._options import Option, Value, options_of, set_options
from ._record import Record, row_from
from ._recorder import Recorder
from ._scores import Scores
from ._words import (
    COMMANDS,
    PHASES,
    PLACES,
    PROOFS,
    REASONS,
    SOURCES,
    TOPICS,
    VERDICTS,
    Command,
    Phase,
    Place,
    Proof,
    Reason,
    Source,
    Topic,
)

if TYPE_CHECKING:
    from ._high_or_low import HighOrLow
    from ._stick_or_twist import StickOrTwist

GAMES: dict[str, str] = dict(
    zip(listed(native.cg_game_name_at), listed(native.cg_game_title_at), strict=True)
)


def checked_name(name: str) -> bytes:
    if not isinstance(name, str):
        raise wrong_type("a game's name", name)
    if name not in GAMES:
        raise InvalidArgumentError(f"{name!r} is not one of: {', '.join(GAMES)}.")
    return name.encode()


@functools.cache
def _commands_of(name: str) -> tuple[Command, ...]:
    game = Emitter.__new__(Emitter)
    native.cg_game_new(game, name.encode())
    numbers = listed(lambda index: native.cg_game_command_at(game, index))
    return tuple(COMMANDS.word[number] for number in numbers)


class _AllCommands:
    """ALL_COMMANDS, for a game that has no class of its own."""

    def __get__(self, game: "Game | None", kind: type) -> tuple[Command, ...]:
        return tuple(Command) if game is None else _commands_of(native.cg_game_get_name(game))


@dataclass(frozen=True)
class Sentence:
    """One of the library's sentences, for you to translate."""

    key: str
    """Stable, such as "you_win"."""
    first: int
    """The first number in it, or 0."""
    second: int


_CLASSES: "dict[str, type[Game]]" = {}


class Game(Recorder):
    """A table of any game: see `new` and `load`. HighOrLow and StickOrTwist add typed methods.

    A command outside its phases raises NotAvailableError, and a refused command changes nothing.
    A game belongs to one thread at a time.
    """

    __slots__ = ()
    _set_seed = native.cg_game_set_seed
    _set_unseeded = native.cg_game_set_unseeded
    _set_cards = native.cg_game_set_cards
    _clone = native.cg_game_clone
    _only_game: ClassVar[str | None] = None

    ALL_COMMANDS: ClassVar[tuple[Command, ...]] = cast(Any, _AllCommands())
    """The game's commands, legal now or not, in menu order."""

    def __init_subclass__(cls, *, _plays: str | None = None, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if _plays is not None:
            cls._only_game, cls.ALL_COMMANDS = _plays, _commands_of(_plays)
            _CLASSES[_plays] = cls

    def __init__(self) -> None:
        raise TypeError("Game is only a base class: use Game.new(name), HighOrLow or StickOrTwist")

    @overload
    @staticmethod
    def new(name: Literal["high-or-low"], **keywords: Any) -> "HighOrLow": ...
    @overload
    @staticmethod
    def new(name: Literal["stick-or-twist"], **keywords: Any) -> "StickOrTwist": ...
    @overload
    @staticmethod
    def new(name: str, **keywords: Any) -> "Game": ...
    @staticmethod
    def new(name: str, **keywords: Any) -> "Game":
        """Makes any of GAMES, as its own class if it has one.

        The keywords are the game's `options`, and `seed`, `cards`, `fair`, `scores`, `player`,
        `station`, `practice` and `keep_history`. One that is None keeps its default.
        """
        game = Game._made_by(lambda game: native.cg_game_new(game, checked_name(name)))
        game._configure(**keywords)
        return game

    def _configure(
        self,
        *,
        seed: int | None = None,
        cards: Iterable[Card | str] | None = None,
        fair: bool = False,
        scores: Scores | None = None,
        player: str | None = None,
        station: str | None = None,
        practice: bool = False,
        keep_history: bool = False,
        **options: object,
    ) -> None:
        if chosen := {name: value for name, value in options.items() if value is not None}:
            set_options(self, chosen)
        if seed is not None or cards is not None:
            if fair:
                raise InvalidArgumentError("A fair game takes no seed and no cards.")
            self._choose_source(seed, cards)
        elif fair:
            native.cg_game_set_fair(self)
        if scores is not None:
            self.repository = scores
        if player is not None:
            self.player = player
        if station is not None:
            self.station = station
        if practice:
            self.practice = True
        if keep_history:
            self.keep_history()

    @classmethod
    def load(cls, text: str) -> Self:
        """Reads what `save` wrote, or raises BadFormatError. `Game.load` picks the class."""
        return cls._made_by(lambda game: native.cg_game_load(game, encode(text)))

    @classmethod
    def resume(cls, path: FilePath) -> Self:
        """Loads the game that `keep_in_file` left, and goes on keeping it there.

        Give it to `House.start`, or open its `scores_path` as its `repository` and `store_scores`.
        NotAvailableError means that there is no game to resume, and BusyError that it is in use.
        """
        game = cls._made_by(lambda game: native.cg_game_resume(game, encode_path(path)))
        game._slow = True
        return game

    @classmethod
    def replay(cls, history: str | Record) -> Self:
        """A game that stands before the first move of a history: see `replay_move`.

        BadFormatError names the line of a history that breaks the rules or its own proof, or the
        figure of a record that is not what its moves give.
        """
        if isinstance(history, Record):
            native.cg_history_check_record(row_from(history))
            history = history.history or ""
        return cls._made_by(lambda game: native.cg_game_new_replay(game, encode(history)))

    @classmethod
    def verify(cls, history: str, *, commitment: str, phrase: str = "") -> Self:
        """The player's check of a fair game, with what they noted before play. Returns its replay.

        BadFormatError says why it is not a whole game that was dealt under those two.
        """
        native.cg_history_verify(encode(history), encode(commitment), encode(phrase))
        return cls.replay(history)

    @classmethod
    def _made_by(cls, make: Callable[[native.Handle], None]) -> Self:
        game = Emitter.__new__(cls)
        make(game)
        name = native.cg_game_get_name(game)
        if cls is Game:
            game.__class__ = cast("type[Self]", _CLASSES.get(name, Game))
        elif cls._only_game not in (None, name):
            game._close()  # or the traceback would keep its file locked
            error = BadFormatError(f"That is a game of {GAMES[name]}, not a {cls.__name__}.")
            error.line = 1
            raise error
        return game

    @property
    def name(self) -> str:
        """Such as "high-or-low"."""
        return native.cg_game_get_name(self)

    @property
    def title(self) -> str:
        """Such as "High or Low"."""
        return native.cg_game_get_title(self)

    @property
    def options(self) -> dict[str, Option]:
        """Each option by name, with its value and what it allows."""
        return options_of(self)

    def set_option(self, name: str, value: Value) -> None:
        """Changes a rule between games, to a number, text as typed, or None for its default."""
        set_options(self, {name: value})

    @property
    def rules(self) -> str:
        """The options that differ from the defaults, as a record has them: "suits=4 ties=push"."""
        return native.cg_game_get_rules(self)

    def set_rules(self, rules: str) -> None:
        """Sets every option, or none, from text such as `rules` gives."""
        native.cg_game_set_rules(self, encode(rules))

    @property
    def state(self) -> dict[str, Any]:
        """All that the player may see, as the JSON protocol has it."""
        return cast("dict[str, Any]", json.loads(native.cg_game_state_json(self)))

    @property
    def labels(self) -> dict[str, Any]:
        """What to call the commands, places, figures and options, as the JSON protocol has it."""
        return cast("dict[str, Any]", json.loads(native.cg_game_labels_json(self)))

    def run(self, command: Command | str, amount: int | str = "") -> None:
        """Runs a command given as a Command, a name or a label. Only Bet reads `amount`."""
        own: Any = command if command in self.ALL_COMMANDS else self._own_command(command)
        number = COMMANDS.number[own]
        text = b""
        if number == native.CG_COMMAND_BET:
            offer = offer_from(amount)
            text = b"%d" % offer if isinstance(offer, int) else offer
        native.cg_game_run(self, number, text)

    def hint(self) -> Hint:
        """The chance of winning after each move that is due, with the best play from then on."""
        best, moves = native.cg_game_hint(self)
        chances, changes = {}, {}
        for number, chance, change in moves:
            move = COMMANDS.word[number]
            chances[move] = chance
            if change is not None:
                changes[move] = change
        return Hint(
            best=COMMANDS.word[best], win_probability=chances, expected_change=changes or None
        )

    def clear_table(self) -> None:
        """Makes ready for the next game: by Reset or Play Again. See `would_forfeit`."""
        native.cg_game_clear_table(self)

    @property
    def phase(self) -> Phase:
        """The phase."""
        return PHASES.word[native.cg_game_get_phase(self)]

    @property
    def commands(self) -> tuple[Command, ...]:
        """The commands that are legal now, in menu order."""
        is_legal, number = native.cg_game_is_legal, COMMANDS.number
        return tuple([each for each in self.ALL_COMMANDS if is_legal(self, number[each])])

    @property
    def is_running(self) -> bool:
        """Whether a game has started and not yet ended."""
        return native.cg_game_is_running(self)

    @property
    def reason(self) -> Reason | None:
        """Why the game on the table ended, or None until it does."""
        return REASONS.word.get(native.cg_game_get_reason(self))

    @property
    def places(self) -> dict[Place, tuple[Card | None, ...]]:
        """The cards at each place on the table, in the order dealt. One face down is None."""
        numbers = listed(lambda index: native.cg_game_place_at(self, index))
        return {PLACES.word[number]: tuple(self._cards_at(number)) for number in numbers}

    @property
    def figures(self) -> dict[str, int]:
        """The numbers to show beside the cards, such as "balance" or "player_total"."""
        return dict(listed_rows(lambda index: native.cg_game_figure_at(self, index)))

    @property
    def prompt(self) -> str:
        """A sentence that tells the player what to do now, or how the game ended."""
        return native.cg_game_get_prompt(self)

    def describe(self) -> str:
        """The rules, under this game's options, as one paragraph for the player."""
        return native.cg_game_say(self, TOPICS.number[Topic.RULES])

    def say(self, topic: Topic | str) -> str:
        """What the game has to tell the player about a topic now, in English. It may be empty."""
        return native.cg_game_say(self, TOPICS.number[member(Topic, topic)])

    def sentences(self, topic: Topic | str) -> list[Sentence]:
        """The sentences of `say`, as keys and numbers."""
        number = TOPICS.number[member(Topic, topic)]
        rows = listed_rows(lambda index: native.cg_game_sentence_at(self, number, index))
        return [Sentence(key, *numbers) for key, *numbers in rows]

    def keep_history(self, keep: bool = True) -> None:
        """Starts keeping histories, with the next game if the table is not clear; or stops."""
        native.cg_game_keep_history(self, bool(keep))

    @property
    def history(self) -> str | None:
        """The moves of the game on the table, if they are kept, as text that is safe to show."""
        try:
            return native.cg_game_get_history(self)
        except NotAvailableError:
            return None

    @property
    def can_undo(self) -> bool:
        """Whether there is a move in the history, and the game is neither recorded nor fair."""
        return native.cg_game_can_undo(self)

    def undo(self) -> None:
        """Takes back the last move. Seeded or stacked cards go back too."""
        if not self.can_undo:
            raise NotAvailableError(
                "A fair game, or one with a repository, cannot undo."
                if self.repository is not None or self.commitment
                else "There is no move to undo. keep_history() keeps them until the table clears."
            )
        native.cg_game_undo(self)

    def replay_move(self) -> Command | None:
        """Plays a replay's next move, with the ordinary events. None means that none is left."""
        if self.repository is not None:
            raise NotAvailableError("A replay records nothing, so it cannot have a repository.")
        return COMMANDS.word.get(native.cg_game_replay_move(self)[0])

    @property
    def source(self) -> Source:
        """Where the cards come from."""
        return SOURCES.word[native.cg_game_get_source(self)]

    @property
    def commitment(self) -> str | None:
        """At a fair table, the SHA-256 of the secret key that deals this game or the next."""
        return native.cg_game_get_commitment(self)

    @property
    def phrase(self) -> str | None:
        """The player's part in a fair deal. Set it while the table is clear, for each game."""
        return native.cg_game_get_phrase(self)

    @phrase.setter
    def phrase(self, phrase: str | None) -> None:
        native.cg_game_set_phrase(self, encode_or_none(phrase))

    @property
    def proof(self) -> Proof | None:
        """How far a replay of a fair game could be checked."""
        return PROOFS.word.get(native.cg_game_get_proof(self))

    def save(self) -> str:
        """Everything but the listeners and the repository, as text that C can load too.

        A save is not signed, and gives away a seeded or fair future: keep it from players.
        """
        text = native.cg_game_save(self)
        self._last_save = hash(text)
        return text

    def _stand_in(self) -> Self:
        """A copy for long work without the GIL, so that other threads can still use the game."""
        twin = self._bare_clone(fresh=True)
        twin._slow = True
        return twin

    def _cards_at(self, place: int) -> list[Card | None]:
        count = native.cg_game_get_card_count(self, place)
        return [CARDS.get(native.cg_game_get_card(self, place, index)) for index in range(count)]

    def _own_command(self, command: Command | str) -> Command:
        with suppress(InvalidArgumentError):
            if (own := member(Command, command)) in self.ALL_COMMANDS:
                return own
        allowed = ", ".join(self.ALL_COMMANDS)
        raise InvalidArgumentError(f"{str(command)!r} is not one of: {allowed}.")

    def _why_not(self) -> str:
        legal = ", ".join(self.commands) or "none"
        return f"That is not available in the phase '{self.phase}'. Legal commands: {legal}."

    def _refused_bet(self) -> InvalidBetError:
        verdict = VERDICTS.word[self._verdict]
        return InvalidBetError(verdict, native.cg_game_say(self, TOPICS.number[Topic.VERDICT]))

    def _in_brief(self) -> str:
        return f"{self.name} {native.cg_game_state_json(self)}"

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {'released' if self._closed else self._in_brief()}>"

    def _repr_html_(self) -> str:
        return table_html(self)
