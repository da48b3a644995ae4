"""The player's form. It enables what the game calls legal, and shows what the game says."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

import card_images
from cardgames import (
    Card,
    CardGamesError,
    Command,
    Event,
    EventKind,
    InvalidArgumentError,
    InvalidBetError,
    Phase,
    Topic,
)
from keyboard import Keyboard
from question import Question
from session import Session
from widgets import Note, dollars, line_height, set_enabled

# Each command's letter, for Alt, and any other key.
MOVES = {
    Command.BEGIN: ["b"],
    Command.BET: ["p"],
    Command.HIGHER: ["h", "Up"],
    Command.LOWER: ["l", "Down"],
    Command.NEXT: ["n"],
}
ENDINGS = {Command.EXIT: ["x"], Command.RESET: ["r"]}


class PlayForm(ttk.Frame):
    def __init__(self, root: tk.Tk, session: Session, allow_admin: Callable[[bool], None]) -> None:
        super().__init__(root, name="play", padding=(16, 10))
        self.session = session
        self.game = session.game  # or, while it is offered, one whose program died
        self.allow_admin = allow_admin
        self.images: dict[Card | None, tk.PhotoImage] = {}
        self.keyboard = Keyboard(root)
        self.buttons: dict[Command, ttk.Button] = {}
        self.player, self.typed_bet = tk.StringVar(self), tk.StringVar(self)

        self.columnconfigure(0, weight=1)
        self.rowconfigure(4, weight=1)
        parts = [self.make_table(), self.make_prompt(), self.make_wager(), self.make_moves()]
        self.footnote = Note(self, "footnote", lines=5)
        for row, part in enumerate([*parts, self.footnote, self.make_endings()]):
            part.grid(row=row, sticky="nsew", pady=6)
        self.keyboard.on_enter[self.bet] = self.buttons[Command.BET]
        self.keyboard.on_enter[self.name] = self.buttons[Command.BEGIN]
        root.protocol("WM_DELETE_WINDOW", self.close)
        self.problem = ""
        self.offer_lost()

    def make_table(self) -> ttk.Frame:
        table = ttk.Frame(self, name="table")
        table.columnconfigure(2, weight=1)
        self.left = ttk.Label(table, name="left")
        self.right = ttk.Label(table, name="right")
        self.balance = ttk.Label(table, name="balance", style="Figure.TLabel", width=1)
        self.news = Note(table, "news", lines=2)
        self.left.grid(row=0, column=0, rowspan=3, sticky="n")
        self.right.grid(row=0, column=1, rowspan=3, sticky="n", padx=(10, 24))
        ttk.Label(table, text="Balance").grid(row=0, column=2, sticky="w")
        self.balance.grid(row=1, column=2, sticky="ew")
        self.news.grid(row=2, column=2, sticky="ew")
        return table

    def make_prompt(self) -> ttk.Frame:
        band = ttk.Frame(self, name="band", height=line_height() * 5 // 2)
        self.prompt = ttk.Label(band, name="prompt", style="Prompt.TLabel", anchor="center")
        self.prompt.place(relwidth=1, relheight=1)
        self.confirmation = Question(band, self.keyboard, {"No": 0, "Yes": 0})
        end = "End It and Record Its Score"  # not by its E, which lies next to Resume's R
        self.offer = Question(band, self.keyboard, {"Resume": 0, end: end.index("S")})
        return band

    def make_wager(self) -> ttk.Frame:
        wager = ttk.Frame(self, name="wager")
        self.bet = ttk.Entry(wager, name="bet", width=9, textvariable=self.typed_bet)
        self.verdict = Note(wager, "verdict", lines=2, anchor="w")
        ttk.Label(wager, text="Bet $").pack(side="left")
        self.bet.pack(side="left", padx=(4, 10))
        self.verdict.pack(side="left", fill="x", expand=True)
        return wager

    def make_moves(self) -> ttk.Frame:
        panel = ttk.Frame(self, name="buttons")
        for column, (command, keys) in enumerate(MOVES.items()):
            panel.columnconfigure(column, weight=1, uniform="buttons")
            button = self.add_button(panel, command, keys, "TButton")
            button.grid(row=0, column=column, sticky="ew", padx=2)
        return panel

    def make_endings(self) -> ttk.Frame:
        """Reset and Exit lie far from the moves, and do not look like them."""
        panel = ttk.Frame(self, name="endings")
        self.name = ttk.Entry(panel, name="player", width=20, textvariable=self.player)
        ttk.Label(panel, text="Player").pack(side="left")
        self.name.pack(side="left", padx=6)
        for command, keys in ENDINGS.items():
            self.add_button(panel, command, keys, "Quiet.TButton").pack(side="right", padx=(8, 2))
        return panel

    def add_button(
        self, panel: ttk.Frame, command: Command, keys: list[str], style: str
    ) -> ttk.Button:
        letter, *others = keys
        button = self.buttons[command] = ttk.Button(
            panel,
            name=command.value,
            text=command.label,
            style=style,
            underline=command.label.lower().index(letter),
            command=partial(self.choose, command),
        )
        self.keyboard.add(button, *others)
        return button

    def offer_lost(self) -> None:
        lost = self.session.find_lost()
        self.game = lost or self.session.game
        self.player.set(self.game.player or "")
        self.typed_bet.set("")
        if lost:
            self.offer.ask("This game was interrupted.", self.resume_lost, self.end_lost)
            self.show()
            return
        try:
            self.session.keep_copy()
        except (CardGamesError, OSError) as error:
            self.problem = f"This game would not outlive a crash: {error}"
        self.start()

    def resume_lost(self) -> None:
        self.session.resume(self.game)
        self.start()

    def end_lost(self) -> None:
        try:
            self.session.end(self.game)
        except CardGamesError as error:
            self.problem = f"That score is not saved yet, and waits for the next start: {error}"
        self.offer_lost()

    def start(self) -> None:
        self.game.listen(self.hear)
        self.show()

    def close(self) -> None:
        if self.offer.actions:
            self.quit()  # the game stays for the next start
        else:
            self.choose(Command.EXIT)

    def choose(self, command: Command) -> None:
        if command in ENDINGS and self.game.is_running:
            words = f"{command.label}, and end this game?"
            self.confirmation.ask(words, self.show, partial(self.run, command))
            self.show()
        else:
            self.run(command)

    def run(self, command: Command) -> None:
        self.verdict.show("")
        if not self.game.unsaved:
            self.problem = ""
        try:
            if command is Command.BEGIN:
                self.game.player = self.player.get().strip() or None
            self.game.run(command, self.typed_bet.get())
            self.session.catch_up()
        except (InvalidBetError, InvalidArgumentError) as refusal:
            self.verdict.show(str(refusal), warning=True)
        except CardGamesError as error:
            self.problem = str(error)
        self.show()
        if self.game.phase is Phase.EXITED:
            self.quit()

    def hear(self, event: Event) -> None:
        match event.kind:
            case EventKind.TABLE_CLEARED:
                self.typed_bet.set("")
            case EventKind.SCORE_UNSAVED:
                self.problem = (
                    f"The score is not saved yet, and will be tried again: {event.message}"
                )
            case EventKind.SCORE_RECORDED:
                self.problem = ""
            case EventKind.SAVE_FAILED if not self.problem:
                self.problem = f"This move would not outlive a crash: {event.message}"

    def show(self) -> None:
        game = self.game
        self.show_card(self.left, game.left)
        self.show_card(self.right, game.right)
        self.balance["text"] = dollars(game.balance)
        if bet := game.figures["bet"]:
            self.typed_bet.set(str(bet))
        self.news.show(game.say(Topic.PAYS) or game.say(Topic.RESULT))
        self.prompt["text"] = game.prompt
        self.footnote.show(self.problem or game.describe(), warning=bool(self.problem))
        self.allow_admin(not game.is_running)
        self.show_controls()

    def show_card(self, place: ttk.Label, card: Card | None) -> None:
        if card not in self.images:
            picture = card_images.back() if card is None else card_images.face(card)
            self.images[card] = tk.PhotoImage(master=self, data=picture)
        place.configure(image=self.images[card], text="face down" if card is None else card.label)

    def show_controls(self) -> None:
        legal = () if self.confirmation.actions or self.offer.actions else self.game.commands
        for command, button in self.buttons.items():
            set_enabled(button, command in legal)
        set_enabled(self.bet, Command.BET in legal)
        set_enabled(self.name, Command.BEGIN in legal)
        self.bet.selection_clear()
        if Command.BET in legal:
            self.bet.focus_set()
            self.bet.selection_range(0, "end")
            self.bet.icursor("end")
        elif legal:
            # Not on a guess, which a second press of Return would then make for the player.
            (self if Command.HIGHER in legal else self.buttons[legal[0]]).focus_set()
