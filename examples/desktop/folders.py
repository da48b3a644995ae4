"""The folders that the forms share with the cardgames program."""

import os
from pathlib import Path


def folder(variable: str, default: str) -> Path:
    base = Path(os.environ.get(variable, ""))
    # The XDG specification says to ignore a relative path.
    return (base if base.is_absolute() else Path.home() / default) / "cardgames"


def config_folder() -> Path:
    return folder("XDG_CONFIG_HOME", ".config")


def data_folder() -> Path:
    return folder("XDG_DATA_HOME", ".local/share")


def state_folder() -> Path:
    return folder("XDG_STATE_HOME", ".local/state")


def made(path: Path) -> Path:
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path
