"""The player's form. It enables what the game calls legal, and shows what the game says."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from admin_form import AdminForm
from cardgames import (
    CardGamesError,
    Command,
    Event,
    EventKind,
    HighOrLow,
    House,
    InvalidArgumentError,
    InvalidBetError,
    Phase,
    Topic,
    pictures,
)
from controls import Controls
from pace import WORD
from question import Question
from widgets import Note, dollars, fill, scale_fonts, set_enabled

CARD_HEIGHT = 70
LARGEST_SCALE = 4
REPEAT = "This game was recorded before, so its first result stands."
# Each command's letter, if it has one, and any other key.
MOVES = {
    Command.BEGIN: ["B", "Return"],
    Command.BET: ["", "Return"],
    Command.HIGHER: ["H", "Up"],
    Command.LOWER: ["L", "Down"],
    Command.NEXT: ["N"],
}
ENDINGS = {Command.RESET: ["R"], Command.EXIT: ["x"]}


class PlayForm(ttk.Frame):
    def __init__(self, root: tk.Tk, house: House, game: HighOrLow) -> None:
        super().__init__(root, name="play", padding=(16, 10))
        self.root, self.house, self.new_game = root, house, game
        self.game = house.find_interrupted(game) or game
        self.started = False
        self.failure: CardGamesError | None = None  # what kept play from starting
        self.problem = ""
        self.repeated = False  # Exit found the game already recorded; __main__ says so
        self.scale = 1.0
        self.images: dict[ttk.Label, tk.PhotoImage] = {}  # Tk drops an image that Python frees
        self.controls = Controls(self, lambda words: self.verdict.show(words, warning=True))
        self.buttons: dict[Command, ttk.Button] = {}
        self.player, self.typed_bet = tk.StringVar(self), tk.StringVar(self)

        parts = [self.make_table(), self.make_prompt(), self.make_wager(), self.make_moves()]
        self.footnote = Note(self, "footnote", lines=5)
        for part in (*parts, self.footnote, self.make_endings()):
            part.pack(fill="x", pady=6)
        self.controls.listen()
        root.protocol("WM_DELETE_WINDOW", self.close)
        self.player.set(self.game.player or "")
        if self.game is game:
            self.start()
        else:
            self.offer.ask("This game was interrupted.", self.start, self.end_interrupted)
            self.show()
        fill(root, self, "none")
        root.bind("<Configure>", lambda _: self.fit_window())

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
        band = ttk.Frame(self, name="band")
        self.prompt = ttk.Label(band, name="prompt", style="Prompt.TLabel", anchor="center")
        self.prompt.configure(width=1)
        self.prompt.pack(fill="x")
        self.confirmation = Question(band, self.controls, {"No": 0, "Yes": 0})
        end = "End It and Record Its Score"  # its key is S, since E lies next to Resume's R
        self.offer = Question(band, self.controls, {"Resume": 0, end: end.index("S")})
        return band

    def make_wager(self) -> ttk.Frame:
        wager = ttk.Frame(self, name="wager")
        self.bet = ttk.Entry(wager, name="bet", width=9, textvariable=self.typed_bet)
        self.controls.bet_field = self.bet
        self.typed_bet.trace_add("write", lambda *_: self.refuse_pasted_word())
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
        self.admin = ttk.Button(
            panel, name="admin", text="Admin…", underline=0, style="Quiet.TButton"
        )
        if self.house.admin:
            self.admin.pack(side="left", padx=(8, 2))
            self.controls.add(self.admin, self.open_admin)
        ttk.Frame(panel).pack(side="left", expand=True)
        for command, keys in ENDINGS.items():
            self.add_button(panel, command, keys, "Quiet.TButton").pack(side="left", padx=(8, 2))
        return panel

    def add_button(
        self, panel: ttk.Frame, command: Command, keys: list[str], style: str
    ) -> ttk.Button:
        letter, *others = keys
        underline = command.label.index(letter) if letter else -1
        button = self.buttons[command] = ttk.Button(
            panel, name=command.value, text=command.label, style=style, underline=underline
        )
        self.controls.add(button, partial(self.choose, command), *others, is_move=command in MOVES)
        return button

    def fit_window(self) -> None:
        """The cards and the words grow with the window, in steps of a quarter."""
        width, height = self.root.minsize()
        room = min(self.root.winfo_width() / width, self.root.winfo_height() / height)
        scale = min(max(1, int(4 * room) / 4), LARGEST_SCALE)
        if scale != self.scale:
            self.scale = scale
            scale_fonts(scale)
            self.show_cards()

    def refuse_pasted_word(self) -> None:
        if any(map(str.isalpha, self.typed_bet.get())):
            self.typed_bet.set("")
            self.controls.refuse(WORD)

    def open_admin(self) -> None:
        self.close_admin()
        self.show_controls()
        AdminForm(tk.Toplevel(self.root, name="scores"), self.house)

    def close_admin(self) -> None:
        if "scores" in self.root.children:
            self.root.children["scores"].destroy()

    def end_interrupted(self) -> None:
        self.game.release()  # starting the new game ends and records this one
        self.game = self.new_game
        self.player.set(self.game.player or "")
        self.typed_bet.set("")
        self.start()

    def start(self) -> None:
        try:
            self.problem = "\n".join(self.house.start(self.game))
        except CardGamesError as error:
            self.failure = error
            self.quit()
            return
        self.started = True
        self.game.listen(self.hear)
        self.show()

    def close(self) -> None:
        if self.started:
            self.choose(Command.EXIT)
        else:
            self.quit()  # the interrupted game stays for the next start

    def choose(self, command: Command) -> None:
        if command in ENDINGS and self.game.is_running:
            words = f"{command.label}, and end this game?"
            self.confirmation.ask(words, self.show, partial(self.run, command))
            self.show()
        else:
            self.run(command)

    def run(self, command: Command) -> None:
        if not self.game.unsaved:
            self.problem = ""
        try:
            if command is Command.BEGIN:
                self.game.player = self.player.get().strip() or None
            self.game.run(command, self.typed_bet.get())
            if self.game is not self.new_game and self.game.phase is Phase.IDLE:
                self.game.set_rules(self.new_game.rules)  # the settings may have changed since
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
                self.problem = REPEAT if event.repeat else ""
                self.repeated = bool(event.repeat) and self.game.phase is Phase.EXITED
            case EventKind.SAVE_FAILED if not self.problem:
                self.problem = f"This move would not outlive a crash: {event.message}"

    def show(self) -> None:
        game = self.game
        fate = (
            "no score is kept" if self.started and game.repository is None else "it does not count"
        )
        self.root.title(f"{game.title} (practice: {fate})" if game.practice else game.title)
        self.show_cards()
        self.balance["text"] = dollars(game.balance)
        if bet := game.figures["bet"]:
            self.typed_bet.set(str(bet))
        self.news.show(game.say(Topic.PAYS) or game.say(Topic.RESULT))
        self.prompt["text"] = game.prompt
        self.footnote.show(self.problem or game.describe(), warning=bool(self.problem))
        if game.is_running:
            self.close_admin()
        self.show_controls()

    def show_cards(self) -> None:
        for place, card in ((self.left, self.game.left), (self.right, self.game.right)):
            picture = pictures.png(card, round(CARD_HEIGHT * self.scale))
            image = self.images[place] = tk.PhotoImage(master=self, data=picture)
            place.configure(image=image, text="face down" if card is None else card.label)

    def show_controls(self) -> None:
        asked = [question for question in (self.offer, self.confirmation) if question.actions]
        legal = () if asked else self.game.commands
        offered = asked[0].buttons if asked else [self.buttons[command] for command in legal]
        self.controls.offer(offered if self.game.is_running else [*offered, self.admin])
        set_enabled(self.bet, Command.BET in legal)
        set_enabled(self.name, Command.BEGIN in legal)
        self.bet.selection_clear()
        (self.bet if Command.BET in legal else self).focus_set()
        if Command.BET in legal:
            self.bet.selection_range(0, "end")
            self.bet.icursor("end")
