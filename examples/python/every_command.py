"""Plays every command of both games through one code path, and prints the events of each."""

import json

from cardgames import Event, Game, InvalidBetError, Scores

# Each game's stacked cards, and the lines that a player might type.
SCRIPTS = {
    "high-or-low": (
        "7S KS 3S",
        "begin, bet 15, bet 100, lower, undo, higher, next, bet 50, lower, reset, exit",
    ),
    "stick-or-twist": (
        "5H 4C 6D 6S 8C 2H 3D",
        "start, stick, undo, twist, stick, play_again, scores, exit",
    ),
}


def show(event: Event) -> None:
    print("   ", json.dumps(event.as_dict()))


def play(name: str, cards: str, script: str, scores: Scores) -> None:
    game = Game.new(name, cards=cards.split(), player="Ada", keep_history=True)
    game.listen(show)
    print(game.describe())
    for line in script.split(", "):
        print(line)
        try:
            if line == "undo":
                game.undo()
                game.repository = scores  # a game that is being recorded cannot undo
            else:
                game.run(*line.split())
        except InvalidBetError as error:
            print("    refused:", error)
        else:
            print("   ", f"{game.say('result')} {game.prompt}".strip())
    print()


def main() -> None:
    scores = Scores()
    for name, (cards, script) in SCRIPTS.items():
        play(name, cards, script, scores)
    for best in scores.top(practice=True):  # stacked cards make a game practice
        print(f"Best score: {best.player}, ${best.value}.")
    print(f"Hands won: {scores.wins().player}.")


if __name__ == "__main__":
    main()
