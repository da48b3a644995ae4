"""Deals what `cardgames deal 5 --seed 0` does, by the steps of docs/seeds.md and no library."""

from collections.abc import Iterator

WORD = 1 << 64
DECK = [rank + suit for suit in "CDHS" for rank in [*"23456789", "10", *"JQKA"]]


def rotate(x: int, bits: int) -> int:
    return (x << bits | x >> (64 - bits)) % WORD


def splitmix64(counter: int) -> Iterator[int]:
    while True:
        counter = (counter + 0x9E3779B97F4A7C15) % WORD
        x = (counter ^ counter >> 30) * 0xBF58476D1CE4E5B9 % WORD
        x = (x ^ x >> 27) * 0x94D049BB133111EB % WORD
        yield x ^ x >> 31


def words(seed: int) -> Iterator[int]:
    seeder = splitmix64(seed)
    a, b, c, d = (next(seeder) for _ in range(4))
    while True:
        yield rotate(b * 5 % WORD, 7) * 9 % WORD
        a, b, c, d = a ^ b ^ d, a ^ b ^ c, a ^ c ^ (b << 17) % WORD, rotate(b ^ d, 45)


def draw(stream: Iterator[int], allowed: list[str]) -> str:
    while True:
        place, low = divmod(next(stream) * len(allowed), WORD)
        if low >= WORD % len(allowed):
            return allowed.pop(place)


if __name__ == "__main__":
    stream, deck = words(0), list(DECK)
    print(*(draw(stream, deck) for _ in range(5)))
