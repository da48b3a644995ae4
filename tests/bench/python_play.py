"""Games a second from Python, sticking at 17, beside Gymnasium's and OpenSpiel's blackjack.

Needs the extra `bench`. The players take turns in short rounds, and each keeps its best round in
processor time, so that other work on the machine costs them all alike. Both environments come from
gymnasium.make, with its usual wrappers.
"""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass

import cardgames.gym
import gymnasium
import pyspiel

STICK_AT = 17
ROUNDS = 40
ROUND_SECONDS = 0.04

Play = Callable[[int], int]
"""Plays that many games, and returns how many the player won."""


def by_commands() -> Play:
    table = cardgames.StickOrTwist(seed=1)

    def play(games: int) -> int:
        game, stick_at, before = table, STICK_AT, table.wins.player
        for _ in range(games):
            game.start()
            while game.winner is None:
                if game.player_total < stick_at:
                    game.twist()
                else:
                    game.stick()
            game.play_again()
        return table.wins.player - before

    return play


def in_environment(name: str) -> Play:
    """Both environments put the player's total first, and draw a card on action 1."""
    env = gymnasium.make(name)
    env.reset(seed=1)

    def play(games: int) -> int:
        wins = 0
        for _ in range(games):
            observation, _ = env.reset()
            over = False
            while not over:
                action = 1 if observation[0] < STICK_AT else 0
                observation, reward, over, _, _ = env.step(action)
            wins += float(reward) > 0
        return wins

    return play


def in_open_spiel() -> Play:
    game, pick = pyspiel.load_game("blackjack"), random.Random(1).choice
    hit, stand = 0, 1

    def play(games: int) -> int:
        wins = 0
        for _ in range(games):
            state = game.new_initial_state()
            while not state.is_terminal():
                if state.is_chance_node():
                    state.apply_action(pick(state.legal_actions()))
                else:
                    state.apply_action(hit if state.get_best_player_total(0) < STICK_AT else stand)
            wins += state.returns()[0] > 0
        return wins

    return play


@dataclass
class Player:
    name: str
    play: Play
    target: float | None = None
    best_rate: float = 0
    games: int = 0
    wins: int = 0

    def play_round(self) -> None:
        games = max(200, round(self.best_rate * ROUND_SECONDS))
        start = time.process_time()
        self.wins += self.play(games)
        self.best_rate = max(self.best_rate, games / (time.process_time() - start))
        self.games += games


def main() -> None:
    baseline = Player("Gymnasium Blackjack-v1", in_environment("Blackjack-v1"))
    players = [
        baseline,
        Player("OpenSpiel blackjack", in_open_spiel()),
        Player("cardgames/StickOrTwist-v1", in_environment("cardgames/StickOrTwist-v1"), target=5),
        Player("StickOrTwist, by commands", by_commands(), target=40),
    ]
    for _ in range(ROUNDS):
        for player in players:
            player.play_round()

    print(f"{f'Python, sticking at {STICK_AT}':28}{'games/s':>11}{'won':>7}{'ratio':>8}  target")
    for player in players:
        ratio = player.best_rate / baseline.best_rate
        row = f"{player.name:28}{player.best_rate:11,.0f}{player.wins / player.games:7.1%}"
        row += f"{ratio:7.1f}x"
        if player.target is not None:
            row += f"  {player.target:g}x {'met' if ratio >= player.target else 'missed'}"
        print(row)


if __name__ == "__main__":
    main()
