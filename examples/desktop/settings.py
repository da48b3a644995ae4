"""The settings file that the cardgames program reads too. See docs/settings.md."""

import configparser
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from cardgames import GAMES, Game, HighOrLow, InvalidArgumentError
from folders import config_folder

GENERAL_KEYS = ("scores", "station", "hints", "admin")
LONGEST_LINE = 197
# The file has the program's names for these, where Python keeps its own.
PROGRAM_NAMES = {"starting_balance": "balance", "computer_opening_cards": "computer-cards"}


class SettingsError(Exception):
    """Its text starts with the path and, where there is one, the line."""


@dataclass
class Settings:
    scores: str | None = None
    station: str | None = None
    admin: bool = True
    rules: dict[str, str] = field(default_factory=dict)
    """High or Low's options, as keywords."""


def is_address(scores: str) -> bool:
    """Whether this names a server. It may then hold a password, so never show it."""
    return any(mark in scores for mark in ("://", "postgres:/", "postgresql:/"))


def key_for(option: str) -> str:
    return PROGRAM_NAMES.get(option, option.replace("_", "-"))


class LineParser(configparser.ConfigParser):
    """It is given a line at a time, since configparser forgets where each value came from."""

    SECTCRE = re.compile(r"\[(?P<header>[^]]*)\]\s*([;#].*)?$")

    def __init__(self) -> None:
        super().__init__(inline_comment_prefixes=";", interpolation=None, default_section="]")

    def parse(self, line: str) -> tuple[str, str | None]:
        """A key and its value, or a section's name and None."""
        self.clear()
        self.read_file([line] if line.startswith("[") else ["[any]", line])
        (section,) = self.sections()
        return (section, None) if line.startswith("[") else self.items(section)[0]


class Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.line = 0
        self.section: str | None = None
        self.games = {name: Game.new(name) for name in GAMES}
        self.given: dict[tuple[str, str], tuple[int, str]] = {}  # each key's line and value
        self.settings = Settings()

    def refusal(self, why: str) -> SettingsError:
        return SettingsError(f"{self.path}:{self.line}: {why}")

    def choose(self, what: str, typed: str, names: Collection[str]) -> str:
        name = re.sub("[_ ]", "-", typed.strip().lower())
        if name not in names:
            raise self.refusal(f'there is no {what} "{typed}"; choose from {", ".join(names)}')
        return name

    def read(self) -> Settings:
        parser = LineParser()
        with self.path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
            while line := file.readline(1 << 16):
                self.line += 1
                line = line.strip()
                if line and not line.startswith((";", "#")):
                    self.take_line(parser, line)
        for name, game in self.games.items():
            self.take_rules(name, game)
        return self.settings

    def take_line(self, parser: LineParser, line: str) -> None:
        if re.search("[\0\udc80-\udcff]", line):
            raise self.refusal("this is not UTF-8 text; save the file as UTF-8")
        if len(line.encode()) > LONGEST_LINE:
            raise self.refusal(f"the line is longer than {LONGEST_LINE} bytes")
        try:
            name, value = parser.parse(line)
        except configparser.Error:
            why = "write [SECTION], KEY = VALUE or a comment that starts with ;"
            raise self.refusal(why) from None
        if value is None:
            self.section = self.choose("section", name, ["general", *GAMES])
        elif self.section is None:
            raise self.refusal("a setting must follow its section's name, such as [general]")
        else:
            self.take_setting(self.section, name, value)

    def take_setting(self, section: str, typed: str, value: str) -> None:
        options = self.games[section].options.values() if section in GAMES else ()
        key = self.choose("key", typed, [key_for(each.name) for each in options] or GENERAL_KEYS)
        pairs = [{key_for(each.name), key_for(each.replaces)} for each in options if each.replaces]
        for rival in {key}.union(*(pair for pair in pairs if key in pair)):
            if earlier := self.given.get((section, rival)):
                raise self.refusal(f"keep either this {key} or the {rival} on line {earlier[0]}")
        if is_address(value) and key != "scores":  # before any message quotes its password
            raise self.refusal("only scores can be an address")
        if value.startswith(("'", '"')):
            raise self.refusal(f"write the value of {key} without quotes")
        if re.search(r"\s# ", value):
            raise self.refusal("start a comment after a value with ; and not #")
        self.given[section, key] = self.line, value
        if section == "general":
            self.take_general(key, value)

    def take_general(self, key: str, value: str) -> None:
        if key == "station":
            try:
                self.settings.station = HighOrLow(station=value).station
            except InvalidArgumentError as error:
                raise self.refusal(f"{error}; give 1 to 64 bytes of UTF-8") from None
        elif key == "scores":
            if not value or value.startswith("~"):
                raise self.refusal(
                    "scores must be a postgresql:// address or a file's path, in full (without ~) "
                    "or from this file's folder"
                )
            self.settings.scores = value if is_address(value) else str(self.path.parent / value)
        elif value.lower() not in LineParser.BOOLEAN_STATES:
            raise self.refusal(f'{key} must be yes or no, not "{value}"')
        elif key == "admin":  # the forms give no hints in any case
            self.settings.admin = LineParser.BOOLEAN_STATES[value.lower()]

    def take_rules(self, section: str, game: Game) -> None:
        """One option can limit another, so they go in the library's order, not the file's."""
        for name in game.options:
            if (section, key_for(name)) not in self.given:
                continue
            self.line, value = self.given[section, key_for(name)]
            try:
                game.set_option(name, value)
            except InvalidArgumentError as error:
                about, quote, typed = str(error).partition('"')
                about = re.sub(r"\w+_\w+", lambda word: key_for(word[0]), about)
                raise self.refusal(about + quote + typed) from None
            if isinstance(game, HighOrLow):
                self.settings.rules[name] = value


def load_settings(path: Path | None) -> Settings:
    """Reads that file, or else the user's own if there is one."""
    chosen = path or config_folder() / "settings.ini"
    try:
        return Reader(chosen).read()
    except OSError as error:
        if path is None and isinstance(error, FileNotFoundError | NotADirectoryError):
            return Settings()
        raise SettingsError(f"{chosen}: cannot read the settings: {error.strerror}") from None
